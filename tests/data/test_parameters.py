"""libpq's parameters: each one works, or is refused by its name."""

import asyncio
import os
import socket
import sys

import pytest
from sqlalchemy import make_url

from data.connector import Connector
from data.database import CannotOpen, Database
from data.errors import BadUrl
from data.libpq import VARIABLES, read_parameters
from data.urls import store_at
from tests.data.databases import needs_postgres, opened

URL = "postgresql://me:hunter2@127.0.0.1/db"

REFUSED = [
    *("channel_binding=require", "require_auth=scram-sha-256", "require_auth=!password"),
    *("gssencmode=require", "gssdelegation=1", "requirepeer=postgres", "sslcertmode=require"),
    *("sslsni=0", "min_protocol_version=3.2", "replication=database", "hostaddr=127.0.0.1"),
    *("scram_client_key=hunter2", "scram_server_key=hunter2", "oauth_client_secret=hunter2"),
    *("oauth_issuer=x", "oauth_client_id=x", "oauth_scope=x", "service=nowhere"),
    *("sslmode=yes", "sslnegotiation=direct", "connect_timeout=soon", "port=70000", "port=1,2"),
    *("target_session_attrs=best", "ssl_min_protocol_version=SSLv3", "channel_binding=Require"),
]


@pytest.fixture(autouse=True)
def bare_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for variable in set(os.environ) & set(VARIABLES.values()) - {"PGPASSWORD"}:
        monkeypatch.delenv(variable)


def with_query(url, query):
    return f"{url}{'&' if '?' in url else '?'}{query}"


async def shown(url, setting):
    async with opened(url) as database:
        return await database.read(lambda conn: conn.exec_driver_sql(f"SHOW {setting}").scalar())


@pytest.mark.parametrize("query", REFUSED)
def test_what_cannot_be_honoured_is_refused_by_name_wherever_it_is_asked(query, monkeypatch):
    name, value = query.split("=")
    with pytest.raises(BadUrl, match=f"^`{name}`") as refused:
        store_at(f"{URL}?{query}")
    assert "hunter2" not in str(refused.value)
    if variable := VARIABLES[name]:
        monkeypatch.setenv(variable, value)
        with pytest.raises(BadUrl, match=f"^`{name}`"):
            store_at(URL)


def test_a_refusal_says_where_the_request_is_and_what_to_write_instead(monkeypatch):
    with pytest.raises(BadUrl, match=r"in the database URL.*verify-full.*sslrootcert=system"):
        store_at(f"{URL}?sslmode=require&channel_binding=require")
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(BadUrl, match="in PGCHANNELBINDING"):
        store_at(URL)


def test_a_wish_for_security_that_cannot_be_met_is_logged(caplog):
    store_at(f"{URL}?channel_binding=prefer")
    assert "`channel_binding=prefer`, so it connects without" in caplog.text


@pytest.mark.parametrize("name", ["sslMode", "ssl-mode", "sslaccept", "useSSL", "channelBinding"])
def test_a_misspelt_request_for_security_is_refused_before_a_password_is_sent(name):
    with pytest.raises(BadUrl, match=f"`{name}` in the database URL is no parameter"):
        store_at(f"{URL}?{name}=require")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        (
            "postgres://a%40b:p%40+/?#@h/d%20b",
            {"user": "a@b", "password": "p@+/?#", "dbname": "d b"},
        ),
        ("postgresql+asyncpg://a@b:p@h", {"user": "a@b", "password": "p", "host": "h"}),
        ("postgresql://[::1]:1,b,c:3/d", {"host": "::1,b,c", "port": "1,,3"}),
        ("postgresql://%2Frun%2Fpg/d", {"host": "/run/pg"}),
        ("postgresql:///d?host=/run/pg&user=a@b", {"host": "/run/pg", "user": "a@b"}),
        ("postgresql://h?user=a@b", {"host": "h", "user": "a@b"}),
        ("postgresql://h:1/d?port=2&password=a+b=&", {"port": "2", "password": "a+b="}),
        ("postgresql://h?options=-c+a%3Db&ssl=true", {"options": "-c a=b", "sslmode": "require"}),
    ],
)
def test_a_url_is_taken_apart_as_psql_would(url, expected):
    parameters = read_parameters(url)
    assert {name: parameters[name] for name in expected} == expected


def test_the_url_outranks_its_service_which_outranks_the_environment(tmp_path, monkeypatch):
    services = tmp_path / "services"
    services.write_text("# Ours\n[cards]\nhost=b\nuser=b\npassword=5%\n[bad]\nrequire_auth=md5\n")
    monkeypatch.setenv("PGSERVICEFILE", str(services))
    for variable in ("PGHOST", "PGUSER", "PGDATABASE"):
        monkeypatch.setenv(variable, "c")
    found = read_parameters("postgresql://a?service=cards")
    assert [found[name] for name in ("host", "user", "dbname", "password")] == [*"abc", "5%"]
    monkeypatch.setenv("PGSERVICE", "bad")
    with pytest.raises(BadUrl, match=r"`require_auth` in .*services"):
        store_at("postgresql://")


async def test_connect_timeout_bounds_the_wait_for_a_silent_server(monkeypatch):
    monkeypatch.setattr("data.postgres.ANSWER_WAIT", 3600)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://me@127.0.0.1:{silent.getsockname()[1]}/db?connect_timeout=1"
        with pytest.raises(CannotOpen, match="not answering") as raised:
            await Database.open(url)
    assert not isinstance(raised.value, BadUrl)


@needs_postgres
@pytest.mark.parametrize(
    ("query", "setting", "value"),
    [
        ("connect_timeout=10", "application_name", "tableside"),
        ("application_name=a&fallback_application_name=b", "application_name", "a"),
        ("fallback_application_name=b", "application_name", "b"),
        ("options=-c%20work_mem%3D5MB", "work_mem", "5MB"),
        ("work_mem=6MB", "work_mem", "6MB"),
        (
            "channel_binding=disable&gssencmode=disable&sslcompression=0&sslsni=1&requiressl=0"
            "&sslcertmode=allow&sslnegotiation=postgres&gssdelegation=0&replication=false"
            "&min_protocol_version=3.0&max_protocol_version=latest&krbsrvname=postgres"
            "&target_session_attrs=prefer-standby&connect_timeout=0&client_encoding=auto",
            "client_encoding",
            "UTF8",
        ),
    ],
)
async def test_what_can_be_honoured_reaches_the_server(database_url, query, setting, value):
    assert await shown(with_query(database_url, query), setting) == value


@needs_postgres
@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("pgbouncer=true", "`pgbouncer` in the database URL"),
        ("work_mem=lots", "`work_mem` in the database URL"),
        ("options=-c%20nonsense%3D1", "Check `options`"),
        ("dbname=nowhere", "Check `dbname`"),
        ("user=nobody_at_all", "Check `user`"),
        ("keepalives_count=9999", "`keepalives_count`"),
    ],
)
async def test_what_the_server_refuses_is_named(database_url, query, named):
    with pytest.raises(BadUrl, match=named):
        await Database.open(with_query(database_url, query))


@needs_postgres
@pytest.mark.parametrize("order", ["disable", "random"])
async def test_of_several_hosts_one_that_answers_is_taken(database_url, order):
    server = make_url(database_url)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        ports = f"{unanswered.getsockname()[1]},{server.port or 5432}"
        query = f"host=127.0.0.1,{server.host}&port={ports}&load_balance_hosts={order}"
        url = with_query(database_url, f"{query}&target_session_attrs=read-write")
        assert await shown(url, "in_hot_standby") == "off"


@needs_postgres
@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's options of a socket")
async def test_keepalives_are_set_on_the_socket(database_url):
    query = "keepalives_idle=31&keepalives_interval=7&keepalives_count=4&tcp_user_timeout=9000"
    connector = Connector(read_parameters(with_query(database_url, query)))
    driver = await connector.connect(5)
    await connector.set_up(driver, {})
    own = driver._transport.get_extra_info("socket")
    tcp = (socket.TCP_KEEPIDLE, socket.TCP_KEEPINTVL, socket.TCP_KEEPCNT, socket.TCP_USER_TIMEOUT)
    assert [own.getsockopt(socket.IPPROTO_TCP, option) for option in tcp] == [31, 7, 4, 9000]
    assert own.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
    await driver.close()


async def test_a_server_that_hangs_up_on_direct_tls_may_be_too_old_for_it():
    async with await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0) as server:
        url = f"postgresql://me@127.0.0.1:{server.sockets[0].getsockname()[1]}/db"
        with pytest.raises(CannotOpen, match="`sslnegotiation=direct` needs PostgreSQL 17"):
            await Database.open(f"{url}?sslmode=require&sslnegotiation=direct")
