# Build from the root of the checkout: docker build -f deploy/Dockerfile -t tableside .

FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN python -m venv /opt/tableside && /opt/tableside/bin/pip install --no-cache-dir ".[postgres]"

FROM python:3.13-slim
# For players' names in scripts that the bot's own font lacks.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk libfribidi0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/tableside /opt/tableside
RUN useradd --system --create-home --home-dir /var/lib/tableside tableside \
    && install -d -m 700 -o tableside /var/backups/tableside
USER tableside
WORKDIR /var/lib/tableside
VOLUME /var/lib/tableside
ENV PATH=/opt/tableside/bin:$PATH METRICS_PORT=9464
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request; urllib.request.urlopen(f\"http://127.0.0.1:{os.environ['METRICS_PORT']}/health\", timeout=5)"]
ENTRYPOINT ["tableside"]
CMD ["run"]
