# This file has never been run. From the root of a checkout that has a .env:
#   docker compose -f deploy/compose.yaml up -d --build

name: tableside

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Compose expands $NAME in it, so put a value that has a $ in single quotes.
    env_file: ../.env
    environment:
      BACKUP_DIR: /var/backups/tableside
    volumes:
      - database:/var/lib/tableside
      - backups:/var/backups/tableside
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

volumes:
  database:
  backups:
