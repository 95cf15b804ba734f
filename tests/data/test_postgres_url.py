"""A PostgreSQL URL is read as libpq reads it, or is refused with the cause."""

import os
import socket
import traceback

import pytest
from sqlalchemy import make_url

from data.database import CannotOpen, Database
from data.engine.urls import backend_at
from data.errors import BadUrl
from tests.support.databases import needs_postgres, on_server, opened

URL = "postgresql://me:hunter2@127.0.0.1/db"


@pytest.fixture(autouse=True)
def bare_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for variable in [name for name in os.environ if name.startswith("PG") and name != "PGPASSWORD"]:
        monkeypatch.delenv(variable)


@pytest.fixture
def closed_port():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield unanswered.getsockname()[1]


def with_query(url, query):
    return f"{url}{'&' if '?' in url else '?'}{query}"


async def shown(url, setting):
    async with opened(url) as database:
        return await database.read(lambda conn: conn.exec_driver_sql(f"SHOW {setting}").scalar())


@pytest.mark.parametrize(
    ("url", "location"),
    [
        ("postgresql://db.example:5432/cards?user=bot&password=p@ss", "bot@db.example:5432/cards"),
        ("postgresql+asyncpg://me:p%40%2F@h/d", "me@h/d"),
        ("postgresql+psycopg://me:a?b=#c@h/d", "me@h/d"),
        ("postgres://[::1]:1,b,c:3/d", "[::1]:1,b,c:3/d"),
        ("postgresql://a,b/d?port=7", "a:7,b:7/d"),
        ("postgresql:///d?host=/run/pg&user=a@b", "a@b@%2Frun%2Fpg/d"),
        ("postgresql://?service=cards", "?service=cards"),
    ],
)
def test_the_location_is_what_libpq_reads_less_the_password(url, location):
    assert backend_at(url).location == f"postgresql://{location}"


def test_the_environment_fills_in_what_the_url_leaves_out(monkeypatch):
    monkeypatch.setenv("PGHOST", "theirs")
    monkeypatch.setenv("PGDATABASE", "cards")
    assert backend_at("postgresql://ours").location == "postgresql://ours/cards"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (f"{URL}?password=x&search_path=cards", "`search_path`.*options=-c%20search_path%3D"),
        (f"{URL}?work_mem=5MB", "`work_mem`.*options=-c%20work_mem%3D"),
        (f"{URL}?ssl=1", "`ssl`.*sslmode=require"),
        (f"{URL}?database=cards", "`database`.*`dbname`"),
        (f"{URL}?servicefile=services", "`servicefile`.*PGSERVICEFILE"),
        (f"{URL}?sslMode=require", "`sslMode`"),
        (f"{URL}?options=-c+geqo%3Doff", r"\+ in `options`.*%20"),
        (f"{URL}?options=-c%20geqo=off", "%3D"),
        (f"{URL}?sslmode", "name=value"),
        ("postgresql://me:hunter2/x@h/db", "%2F"),
        ("postgresql://me:1/hunter2@h/db", "%2F"),
        ("postgresql://me:1/x?hunter2@h/db", "%2F"),
        ("postgresql://me:1/x?hunter2=x@h/db", "%2F"),
        ("postgresql://me:x@hunter2@h/db", "%40"),
        ("postgresql://me:x@hunter2/x@h/db", "%40"),
        ("postgresql://me@azure:hunter2@h/db", "%40"),
        ("postgresql://h?password=x@hunter2", "a / before its ?"),
        ("postgresql://h:5?user=me&password=x@hunter2", "a / before its ?"),
        ("postgresql://me:hunter2%zz@h/db", "%25"),
        ("postgresql://me:hunter2 x@h/db", "%20"),
        ("postgresql://me:hunter2%ff@h/db", "not a URL"),
        ("postgresql://me:hunter2@[::1/db", "IPv6"),
        ("postgresql://me:hunter2/db", "port"),
        ("postgresql://h/db?password=x&hunter2", "%26"),
        ("postgresql://h/db?password=x&hunter2=x", "%26"),
    ],
)
def test_a_url_that_would_be_misread_is_refused_without_its_password(url, cause):
    with pytest.raises(BadUrl, match=cause) as refused:
        backend_at(url)
    assert "hunter2" not in "".join(traceback.format_exception(refused.value))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=yes", "invalid sslmode"),
        ("sslnegotiation=direct", "weak sslmode"),
        ("connect_timeout=soon", "connect_timeout"),
        ("keepalives_idle=soon", "keepalives_idle"),
        ("port=70000", "invalid port"),
        ("port=1,2", "2 port numbers"),
        ("service=nowhere", "service"),
        ("scram_client_key=hunter2", "SCRAM client key"),
    ],
)
async def test_a_bad_value_is_refused_even_while_the_server_is_away(closed_port, query, cause):
    with pytest.raises(BadUrl, match=cause) as refused:
        await Database.open(f"{URL}?port={closed_port}&{query}")
    assert "hunter2" not in "".join(traceback.format_exception(refused.value))


@pytest.mark.parametrize(
    "given_by",
    [
        "the default",
        *(pytest.param(by, marks=pytest.mark.long) for by in ("the URL", "the environment")),
    ],
)
async def test_the_wait_for_a_silent_server_is_bounded(monkeypatch, given_by):
    monkeypatch.setattr(
        "data.engine.postgres.ANSWER_WAIT", 1 if given_by == "the default" else 3600
    )
    if given_by == "the environment":
        monkeypatch.setenv("PGCONNECT_TIMEOUT", "1")
    query = "&connect_timeout=1" if given_by == "the URL" else ""
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        pytest.raises(CannotOpen, match="not answering") as raised,
    ):
        await Database.open(f"{URL}?port={silent.getsockname()[1]}{query}")
    assert not isinstance(raised.value, BadUrl)


@needs_postgres
@pytest.mark.parametrize(
    ("query", "setting", "value"),
    [
        ("connect_timeout=10", "application_name", "tableside"),
        ("fallback_application_name=b", "application_name", "b"),
        ("options=-c%20work_mem%3D5MB", "work_mem", "5MB"),
        ("client_encoding=LATIN1", "client_encoding", "UTF8"),
    ],
)
async def test_parameters_reach_the_server(database_url, query, setting, value):
    assert await shown(with_query(database_url, query), setting) == value


@needs_postgres
@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("options=-c%20nonsense%3D1", "Check `options`"),
        ("options=-c%20work_mem%3Dlots", "Check `options`"),
        ("options=-c%20work_mem%3D1", "Check `options`"),
        ("options=-c%20port%3D1", "Check `options`"),
        ("options=nonsense", "Check `options`"),
        ("dbname=nowhere", "Check `dbname`"),
        ("user=nobody_at_all", "Check `user`"),
        ("replication=database", "replication"),
        ("sslmode=disable&channel_binding=require", "channel binding"),
    ],
)
async def test_what_the_server_refuses_is_named(database_url, query, named):
    with pytest.raises(BadUrl, match=named):
        await Database.open(with_query(database_url, query))


@needs_postgres
async def test_a_server_that_is_full_is_worth_trying_again(database_url):
    user = make_url(database_url).database
    on_server(f"CREATE USER {user} PASSWORD 'hunter2' CONNECTION LIMIT 0")
    try:
        with pytest.raises(CannotOpen, match="too many connections") as raised:
            await Database.open(with_query(database_url, f"user={user}&password=hunter2"))
    finally:
        on_server(f"DROP USER {user}")
    assert not isinstance(raised.value, BadUrl)


@needs_postgres
async def test_of_several_hosts_one_that_is_away_may_yet_be_the_right_one(
    database_url, closed_port
):
    server = make_url(database_url)
    query = f"host=127.0.0.1,{server.host}&port={closed_port},{server.port or 5432}"
    url = with_query(database_url, query)
    assert await shown(url, "in_hot_standby") == "off"
    with pytest.raises(CannotOpen, match="nowhere") as raised:
        await Database.open(f"{url}&dbname=nowhere")
    assert not isinstance(raised.value, BadUrl)


@needs_postgres
async def test_a_refusal_at_one_address_of_a_host_is_final(database_url, monkeypatch):
    """So it is with `localhost`, when the server listens on only one of its two addresses."""
    server = make_url(database_url)
    found = socket.getaddrinfo(server.host, None, socket.AF_INET, socket.SOCK_STREAM)
    found.append((socket.AF_INET6, socket.SOCK_STREAM, 0, "", ("::1", 0, 0, 0)))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
    with pytest.raises(BadUrl, match="Check `dbname`"):
        await Database.open(with_query(database_url, "host=localhost&dbname=nowhere"))


@needs_postgres
async def test_a_service_is_used_and_never_outranked_by_pghost(database_url, tmp_path, monkeypatch):
    server = make_url(database_url)
    entry = server.translate_connect_args(username="user", database="dbname")
    lines = ["[cards]", "application_name=ours", *(f"{name}={entry[name]}" for name in entry)]
    (tmp_path / ".pg_service.conf").write_text("\n".join(lines) + "\n")
    assert await shown("postgresql://?service=cards", "application_name") == "ours"
    monkeypatch.setenv("PGHOST", server.host)
    with pytest.raises(BadUrl, match="PGHOST"):
        await Database.open("postgresql://?service=cards")
