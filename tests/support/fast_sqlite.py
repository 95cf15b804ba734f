"""Shortcuts that make SQLite cheap for tests that are not about storage itself."""

from functools import cache

import sqlalchemy
from aiosqlite.core import set_exception, set_result

from data.migrations import runner

_known_versions = cache(runner.known_versions)
_dialects, _compiled_statements = [], {}


def use_shortcuts(monkeypatch):
    """Run SQLite on the event loop, and keep what each opening would otherwise work out anew."""
    monkeypatch.setattr("aiosqlite.core.SimpleQueue", _RunAtOnce)
    monkeypatch.setattr("aiosqlite.core.Thread", _NoThread)
    monkeypatch.setattr("data.engine.sqlite.create_engine", _create_engine)
    for module in ("data.database", "data.migrations.runner"):
        monkeypatch.setattr(f"{module}.known_versions", _known_versions)


class _RunAtOnce:
    """Replaces the queue to aiosqlite's thread, so that an idle event loop means an idle bot.

    The caller still gets its answer only in a later turn of the loop.
    """

    def put_nowait(self, job):
        future, function = job
        try:
            settle, outcome = set_result, function()
        except Exception as error:
            settle, outcome = set_exception, error
        if future:
            future.get_loop().call_soon(settle, future, outcome)


class _NoThread:
    def __init__(self, **_):
        pass

    def start(self):
        pass

    join = start


def _create_engine(url, *, creator, **options):
    """An engine that never waits for the disk, and compiles no statement that another has."""
    creator().execute("PRAGMA synchronous = OFF")
    options["execution_options"] = {"compiled_cache": _compiled_statements}
    engine = sqlalchemy.create_engine(url, creator=creator, **options)
    if not _dialects:
        _dialects.append(engine.dialect)
    engine.dialect = _dialects[0]  # It is part of the cache's key.
    return engine
