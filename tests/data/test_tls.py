"""Requests for TLS, against PgBouncer with certificates of the tests' own."""

import shutil
import subprocess

import pytest

from data.connector import Connector
from data.errors import BadUrl, StorageError
from data.libpq import read_parameters
from tests.data.databases import POSTGRES
from tests.data.pooler import PASSWORD, needs_pgbouncer, pooler

pytestmark = [
    needs_pgbouncer,
    pytest.mark.skipif(not shutil.which("openssl"), reason="needs the openssl program"),
]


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
    openssl(f"{authority} -gencrl -crldays 1 -out none.crl")
    openssl(f"{authority} -revoke server.crt")
    (folder / "revoked").mkdir()
    openssl(f"{authority} -gencrl -crldays 1 -out revoked/server.crl")
    openssl("rehash revoked")
    return folder


@pytest.fixture(autouse=True)
def among_the_certificates(certificates, monkeypatch, tmp_path):
    monkeypatch.chdir(certificates)
    monkeypatch.setenv("HOME", str(tmp_path))


def with_tls(certificates, mode):
    return pooler(
        POSTGRES,
        [certificates / name for name in ("ca.crt", "server.crt", "server.key")],
        client_tls_sslmode=mode,
        client_tls_ca_file="ca.crt",
        client_tls_cert_file="server.crt",
        client_tls_key_file="server.key",
    )


@pytest.fixture(scope="module")
def url(certificates):
    """Of a server that would also talk in the clear."""
    with with_tls(certificates, "allow") as url:
        yield url


async def tls_version(url):
    driver = await Connector(read_parameters(url)).connect(5)
    try:
        tls = driver._transport.get_extra_info("ssl_object")
        return tls and tls.version()
    finally:
        await driver.close()


@pytest.mark.parametrize(
    ("query", "version"),
    [
        ("", "TLSv1.3"),
        ("sslmode=disable", None),
        ("sslmode=allow", None),
        ("sslmode=require", "TLSv1.3"),
        ("sslmode=require&ssl_max_protocol_version=TLSv1.2", "TLSv1.2"),
        ("sslmode=verify-ca&sslrootcert=ca.crt&host=localhost", "TLSv1.3"),
        ("sslmode=verify-full&sslrootcert=ca.crt&sslcrl=none.crl", "TLSv1.3"),
    ],
)
async def test_a_connection_is_as_safe_as_was_asked(url, query, version):
    assert await tls_version(f"{url}?{query}") == version


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=verify-full", "needs `sslrootcert`"),
        ("sslmode=verify-full&sslrootcert=ca.crt&host=localhost", "Hostname mismatch"),
        ("sslmode=verify-ca&sslrootcert=stranger.crt", "verify failed.*`sslrootcert`"),
        ("sslmode=require&sslrootcert=stranger.crt", "verify failed"),
        ("sslrootcert=stranger.crt", "verify failed"),
        ("sslrootcert=system", "verify failed"),
        ("sslrootcert=system&sslmode=require", "must be verify-full"),
        ("sslrootcert=missing.crt", "`sslrootcert`.*No such file"),
        ("sslrootcert=ca.crt&sslcrl=revoked/server.crl", "revoked"),
        ("sslrootcert=ca.crt&sslcrldir=revoked", "revoked"),
        ("sslcrl=none.crl", "`sslcrl`.*needs `sslrootcert`"),
        ("sslcert=client.crt&sslkey=client.key", "`sslpassword`"),
        ("password=wrong", "`password`"),
    ],
)
async def test_a_check_that_fails_is_named_and_never_skipped(url, query, cause):
    with pytest.raises(BadUrl, match=cause) as refused:
        await tls_version(f"{url}?{query}")
    assert PASSWORD not in str(refused.value)


async def test_system_means_the_authorities_that_the_machine_trusts(url, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "ca.crt")
    assert await tls_version(f"{url}?sslmode=verify-full&sslrootcert=system")


async def test_the_usual_files_in_the_home_folder_are_heeded(url, tmp_path):
    (tmp_path / ".postgresql").mkdir()
    shutil.copy("stranger.crt", tmp_path / ".postgresql/root.crt")
    with pytest.raises(BadUrl, match="verify failed"):
        await tls_version(f"{url}?sslmode=require")
    (tmp_path / ".pgpass").touch(0o600)
    (tmp_path / ".pgpass").write_text(f"*:*:*:*:{PASSWORD}")
    assert await tls_version(url.replace(f":{PASSWORD}", ""))


async def test_a_server_may_insist_on_tls_and_on_a_certificate(certificates):
    with with_tls(certificates, "verify-full") as url:
        url += "?sslmode=allow&sslcert=client.crt&sslkey=client.key&sslpassword=sesame"
        assert await tls_version(url)
        with pytest.raises(StorageError):
            await tls_version(f"{url}&sslcertmode=disable")


@pytest.mark.parametrize("request_", ["sslmode=require", "ssl=true", "requiressl=1", "PGSSLMODE"])
async def test_a_server_without_tls_is_refused_if_tls_was_required(request_, monkeypatch):
    with pooler(POSTGRES) as url:
        assert await tls_version(url) is None
        if "=" in request_:
            url += f"?{request_}"
        else:
            monkeypatch.setenv(request_, "require")
        with pytest.raises(BadUrl, match="`sslmode`: the server has no TLS"):
            await tls_version(url)
