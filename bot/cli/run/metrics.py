"""Prometheus metrics at /metrics and a health check at /health."""

import errno
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.registry import Collector

if TYPE_CHECKING:
    from bot.client import Vitals


class _VitalsCollector(Collector):
    def __init__(self, vitals: Callable[[], "Vitals"]) -> None:
        self._vitals = vitals

    def collect(self) -> Iterator[Metric]:
        now = self._vitals()
        yield GaugeMetricFamily("tableside_connected", "1 if every shard is online", now.connected)
        yield GaugeMetricFamily("tableside_storing", "1 if the database takes writes", now.storing)
        yield GaugeMetricFamily("tableside_open_tables", "Lobbies and games", now.open_tables)
        for name, count in sorted(now.counters.items()):
            words = name.replace("_", " ").capitalize()
            yield CounterMetricFamily(f"tableside_{name}", f"{words} since the start", count)


@asynccontextmanager
async def serving(vitals: Callable[[], "Vitals"], host: str, port: int) -> AsyncIterator[None]:
    """Serve both pages while the block runs. Raises `OSError` if the address cannot be bound."""
    registry = CollectorRegistry()
    registry.register(_VitalsCollector(vitals))
    ProcessCollector(registry=registry)

    async def metrics(_: web.Request) -> web.Response:
        headers = {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
        return web.Response(body=generate_latest(registry), headers=headers)

    async def health(_: web.Request) -> web.Response:
        now = vitals()
        status = 200 if now.connected and now.storing else 503
        return web.json_response(
            {"connected": now.connected, "storing": now.storing}, status=status
        )

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()


def cannot_serve_message(host: str, port: int, error: OSError) -> str:
    cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
    return (
        f"Cannot serve metrics on {host}, port {port}: {cause}. See METRICS_HOST and METRICS_PORT."
    )
