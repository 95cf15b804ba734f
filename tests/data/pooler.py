"""A real PgBouncer in front of the tests' PostgreSQL server."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.support.databases import POSTGRES

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
PASSWORD = "hunter2"

needs_pgbouncer = pytest.mark.skipif(
    not (POSTGRES and PGBOUNCER),
    reason="needs pgbouncer, and a PostgreSQL server's URL in TABLESIDE_TEST_POSTGRES",
)


@contextmanager
def pooler(url, **settings):
    """Yields the URL of the same database through PgBouncer."""
    server = make_url(url)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "scram-sha-256",
        "auth_file": "users.txt",
        "pool_mode": "session",
    } | settings
    login = f"user={server.username}" + (f" password={server.password}" if server.password else "")
    lines = [
        "[databases]",
        f"* = host={server.host} port={server.port or 5432} {login}",
        "[pgbouncer]",
        *(f"{name} = {value}" for name, value in settings.items()),
    ]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pgbouncer.ini").write_text("\n".join(lines))
        Path(folder, "users.txt").write_text(f'"{server.username}" "{PASSWORD}"\n')
        user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if user:
            shutil.chown(folder, user)
        process = subprocess.Popen([PGBOUNCER, "pgbouncer.ini"], cwd=folder, user=user)
        try:
            _wait_for(process, port)
            pooled = server.set(host="127.0.0.1", port=port, password=PASSWORD, query={})
            yield pooled.render_as_string(hide_password=False)
        finally:
            process.kill()
            process.wait()


def _wait_for(process, port):
    while process.poll() is None:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.01)
    raise AssertionError("PgBouncer stopped as it started.")
