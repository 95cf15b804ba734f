"""TLS and logins, against a PostgreSQL server with certificates of the tests' own."""

import asyncio
import os
import shutil
import ssl
import subprocess
from unittest.mock import patch

import pytest

from data.engine.backend import closed_after
from data.engine.urls import backend_at
from data.errors import BadUrl
from tests.support.databases import needs_postgres, on_server
from tests.trials.postgres import Cluster

pytestmark = [
    needs_postgres,
    pytest.mark.skipif(not shutil.which("openssl"), reason="needs the openssl program"),
]

LOGINS = """
host all tableside 127.0.0.1/32 trust
host all bot 127.0.0.1/32 scram-sha-256
hostssl all client 127.0.0.1/32 cert
"""


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")

    def openssl(words):
        subprocess.run(["openssl", *words.split()], cwd=folder, check=True, capture_output=True)

    def issue(name, more):
        key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
        openssl(f"req -x509 {key} -subj /CN={name} -keyout {name}.key -out {name}.crt {more}")

    signed = "-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE"
    issue("ca", "-nodes")
    issue("stranger", "-nodes")
    issue("server", f"-nodes {signed} -addext subjectAltName=IP:127.0.0.1")
    issue("client", f"-passout pass:sesame {signed}")
    (folder / "index").touch()
    (folder / "ca.conf").write_text("[ca]\ndefault_ca=own\n[own]\ndatabase=index\n")
    authority = "ca -config ca.conf -cert ca.crt -keyfile ca.key -md sha256"
    openssl(f"{authority} -revoke server.crt")
    openssl(f"{authority} -gencrl -crldays 1 -out revoked.crl")
    return folder


@pytest.fixture(autouse=True)
def among_the_certificates(certificates, monkeypatch, tmp_path):
    monkeypatch.chdir(certificates)
    monkeypatch.setenv("HOME", str(tmp_path))
    with patch.dict(os.environ):
        yield


@pytest.fixture(scope="module")
def url(certificates):
    """Of a server that would also talk in the clear. It ends in its parameters."""
    (certificates / "pg_hba.conf").write_text(LOGINS)
    (certificates / "postgresql.auto.conf").write_text("ssl = on\nssl_ca_file = 'ca.crt'\n")
    names = ("ca.crt", "server.crt", "server.key", "pg_hba.conf", "postgresql.auto.conf")
    cluster = Cluster([certificates / name for name in names])
    with asyncio.Runner() as runner:
        runner.run(cluster.__aenter__())
        try:
            url = runner.run(cluster.new_database("cards"))
            on_server("CREATE USER bot PASSWORD 'p@ss'; CREATE USER client", url)
            yield url.replace("tableside@", "") + "?user=bot&password=p%40ss"
        finally:
            runner.run(cluster.__aexit__())


async def is_encrypted(url):
    query = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
    async with closed_after(await backend_at(url).reader()) as connection:
        return await connection.transact(lambda conn: conn.exec_driver_sql(query).scalar_one())


@pytest.mark.parametrize(
    ("query", "encrypted"),
    [
        ("sslmode=disable", False),
        ("ssl=true", True),
        ("sslrootcert=ca.crt", True),
        ("sslmode=require&channel_binding=require", True),
        ("sslmode=verify-full&sslrootcert=ca.crt&require_auth=scram-sha-256", True),
        ("user=client&sslcert=client.crt&sslkey=client.key&sslpassword=sesame", True),
    ],
)
async def test_a_connection_is_as_safe_as_was_asked(url, query, encrypted):
    assert await is_encrypted(f"{url}&{query}") is encrypted


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=disable&channel_binding=require", "channel binding required"),
        ("require_auth=md5", "authentication method requirement"),
        ("sslmode=verify-full", "root certificate file"),
        ("sslmode=verify-full&sslrootcert=ca.crt&host=localhost", "does not match host name"),
        ("sslmode=require&sslrootcert=stranger.crt", "verify failed.*`sslrootcert`"),
        ("sslmode=require&sslrootcert=ca.crt&sslcrl=revoked.crl", "verify failed"),
        ("sslrootcert=stranger.crt", "verify failed"),
        ("sslrootcert=system", "verify failed"),
        ("sslmode=require&sslrootcert=missing.crt", "`sslrootcert` names a file"),
        ("sslmode=require&sslrootcert=ca.crt&sslcrl=missing.crl", "`sslcrl` names a file"),
        ("sslmode=require&sslcert=client.crt&sslkey=client.key&sslpassword=hunter2", "private key"),
        ("sslmode=require&sslcert=stranger.crt&sslkey=stranger.key", "unknown ca"),
        ("user=client", "requires a valid client certificate"),
        ("user=client&sslmode=disable", "no pg_hba.conf entry"),
        ("password=hunter2", "`password`"),
        ("password=", "`password`"),
    ],
)
async def test_a_check_that_fails_is_named_and_never_skipped(url, query, cause):
    with pytest.raises(BadUrl, match=cause) as refused:
        await is_encrypted(f"{url}&{query}")
    assert "p@ss" not in str(refused.value)
    assert "hunter2" not in str(refused.value)


async def test_a_password_among_the_parameters_may_hold_a_bare_at_sign(url):
    bare = url.replace("%40", "@")
    assert backend_at(bare).location == backend_at(url).location
    assert await is_encrypted(bare)


async def test_system_means_the_authorities_that_python_trusts(url, monkeypatch):
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(variable, raising=False)
    paths = ssl.get_default_verify_paths()._replace(cafile="ca.crt", capath=None)
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    assert await is_encrypted(f"{url}&sslmode=verify-full&sslrootcert=system")
