import socket

import pytest

from data.database import CannotOpen, Database
from data.engine.urls import backend_at


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "not a URL"),
        ("tableside.db", "not a URL"),
        ("sqlite://", "names no file"),
        ("sqlite://tableside.db", "names no file"),
        ("sqlite:///:memory:", "names no file"),
        ("mysql://me:hunter2@127.0.0.1/db", "cannot use a 'mysql' database"),
    ],
)
def test_a_bad_url_is_refused_with_the_cause_and_without_the_password(url, cause):
    with pytest.raises(CannotOpen, match=cause) as raised:
        backend_at(url)
    assert "hunter2" not in str(raised.value)


def test_a_location_is_a_full_path_or_a_url_without_its_password(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert backend_at("sqlite+aiosqlite:///a.db").location == str(tmp_path.resolve() / "a.db")
    url = "postgres://me:hunter2@127.0.0.1:5/db?password=hunter2"
    assert backend_at(url).location == "postgresql://me@127.0.0.1:5/db"


def test_postgresql_without_its_extra_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr("data.engine.urls.find_spec", lambda name: None)
    with pytest.raises(CannotOpen, match=r"tableside\[postgres\]"):
        backend_at("postgresql://127.0.0.1/db")


async def test_a_server_that_is_not_there_is_named():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        port = unanswered.getsockname()[1]
        with pytest.raises(CannotOpen, match=f"127.0.0.1:{port}/db. Cannot connect") as raised:
            await Database.open(f"postgresql://me:hunter2@127.0.0.1:{port}/db")
    assert "hunter2" not in str(raised.value)
