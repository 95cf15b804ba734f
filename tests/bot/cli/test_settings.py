import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.config import BadSettings, Settings, load_settings

TOKEN = "MTIz.Gabc-d.e_f"
CLEAN = f"# Café\nDISCORD_TOKEN={TOKEN}\n\nDISCORD_GUILD_ID=42\n"
EXPECTED = Settings(discord_token=TOKEN, discord_guild_id=42)
EXAMPLE = Path(__file__).parents[3] / ".env.example"


def loaded(saved):
    Path(".env").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
    return load_settings()


def test_with_nothing_set_there_is_one_shard_on_sqlite_and_no_metrics():
    found = load_settings()
    assert (found.discord_token, found.database_url) == (None, "sqlite:///tableside.db")
    assert (found.shard_ids, found.metrics_port, found.metrics_host) == ((0,), None, "127.0.0.1")


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1252"), *(("\ufeff", e) for e in ("utf-8", "utf-16-le", "utf-16-be"))],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(mark, encoding, newline):
    assert loaded((mark + CLEAN).replace("\n", newline).encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=<{}>",
        "  DISCORD_TOKEN = {}  ",
        "DISCORD_TOKEN\t=\t{}\u00a0",
        "DISCORD_TOKEN=\u200b{}",
        "\ufeffDISCORD_TOKEN={}",
        "export DISCORD_TOKEN={}",
        "discord_token={}",
        "DISCORD_TOKEN=Bot {}",
        'export DISCORD_TOKEN = " bot  {} " # mine',
        "DISCORD_TOKEN=\nDISCORD_TOKEN={}",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN= # optional\nMETRICS_PORT=\t#9464",
        "OTHER_PROGRAM=1\nDISCORD_TOKEN={}",
    ],
)
def test_a_line_reads_the_same_however_it_was_typed(line):
    assert loaded(f"DISCORD_GUILD_ID=42\n{line.format(TOKEN)}") == EXPECTED


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (TOKEN, "Line 1 of .env is not NAME=value"),
        (f"# mine\n\n\nDISCORD_TOKEN: {TOKEN}", "Line 4 of .env is not NAME=value"),
        (f"set DISCORD_TOKEN={TOKEN}", "Line 1 of .env is not NAME=value"),
        (f'$env:DISCORD_TOKEN="{TOKEN}"', "Line 1 of .env is not NAME=value"),
        (f'DISCORD_TOKEN="{TOKEN}', "or has an open quote"),
        (f"DISCORD_TOKEN={TOKEN} mine", "DISCORD_TOKEN cannot be used: it holds a space"),
        (CLEAN.encode() + "LOG_LEVEL=info\r\n".encode("utf-16-le"), "mixes encodings"),
        (CLEAN.encode("utf-16-le"), "neither UTF-8 nor UTF-16 with a byte-order mark"),
        (CLEAN.encode("utf-32"), "neither UTF-8 nor UTF-16"),
        (CLEAN.encode("utf-16") + b"LOG_LEVEL=info\n\n", "Line 5 of .env is not NAME=value"),
        ("DATABASE_URL=sqlite:///café.db".encode("cp1252"), "Line 1 of .env is not UTF-8"),
        (r'DATABASE_URL="sqlite:///C:\bots\tableside.db"', "In a Windows path, write /"),
        (b"#" * 1_000_001, "over 1 MB"),
        ("DISCORD_GUILD_ID=My server", "DISCORD_GUILD_ID cannot be used: it must be a valid int"),
        ("SHARD_COUNT=0", "SHARD_COUNT cannot be used"),
        ("SHARD_IDS=1", "with SHARD_COUNT=1 the ids run from 0 to 0"),
        ("SHARD_COUNT=4\nSHARD_IDS=3-1", "write them as 0,1 or as 0-3"),
        ("DISCORD_API_URL=localhost:8080", "starts with http:// or https://"),
        ("DISCORD_GATEWAY_URL=http://localhost", "starts with ws:// or wss://"),
        ("LOG_LEVEL=loud", "it must be one of DEBUG, INFO"),
        ("METRICS_PORT=70000", "METRICS_PORT cannot be used"),
        ("BACKUP_KEEP=0", "BACKUP_KEEP cannot be used"),
        ("TIME_SCALE=nan", "TIME_SCALE cannot be used"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_what_cannot_be_used_is_refused_with_the_cause_and_without_the_token(saved, cause):
    with pytest.raises(BadSettings, match=re.escape(cause)) as refused:
        loaded(saved)
    assert TOKEN.lower() not in str(refused.value).lower()


@pytest.mark.parametrize("ids", ["1,2,3", "3, 2, 1", "1-3", "[1, 2, 3]", "1 2 - 3", "1,1-3,"])
def test_shard_ids_may_be_a_list_or_a_range(ids):
    assert loaded(f"SHARD_COUNT=4\nSHARD_IDS={ids}").shard_ids == (1, 2, 3)


def test_a_process_runs_every_shard_unless_some_are_named():
    assert loaded("SHARD_COUNT=3\nSHARD_IDS=").shard_ids == (0, 1, 2)


def test_a_password_keeps_its_dollar_and_hash_signs():
    url = "postgresql://me:a${HOME}#b@db/cards"
    assert loaded(f"DATABASE_URL={url}").database_url == url


def test_the_environment_outranks_the_file_and_is_tidied_in_the_same_way(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f'"Bot {TOKEN}"\r')
    monkeypatch.setenv("DISCORD_GUILD_ID", "")
    monkeypatch.setenv("METRICS_PORT", " # optional")  # as `docker run --env-file` passes it on
    assert loaded("DISCORD_TOKEN=old\nDISCORD_GUILD_ID=42") == EXPECTED


def test_settings_made_by_keyword_read_neither_the_file_nor_the_environment(monkeypatch):
    loaded(CLEAN)
    monkeypatch.setenv("SHARD_COUNT", "8")
    assert (Settings().discord_token, Settings().shard_count) == (None, 1)


def test_a_folder_for_backups_is_a_full_path_that_the_locale_can_spell(folder, monkeypatch):
    assert loaded("BACKUP_DIR=für Zoë").backup_dir == folder.resolve() / "für Zoë"
    with monkeypatch.context() as patch, pytest.raises(BadSettings, match="PYTHONUTF8"):
        patch.setattr("os.fsencode", lambda path: str(path).encode("ascii"))
        load_settings()


def test_a_folder_called_env_is_no_file_of_settings():
    Path(".env").mkdir()
    assert load_settings() == Settings()


def test_printed_settings_hold_no_token_or_password():
    shown = repr(Settings(discord_token=TOKEN, database_url="postgresql://me:hunter2@db/cards"))
    assert TOKEN not in shown
    assert "hunter2" not in shown


def test_the_example_file_names_every_setting_and_changes_none():
    text = EXAMPLE.read_text(encoding="utf-8")
    assert set(re.findall(r"([A-Z_]+)=", text)) == set(map(str.upper, Settings.model_fields))
    assert loaded(text) == Settings()


LINES = st.builds("{}={}".format, st.sampled_from(list(Settings.model_fields)), st.text())


@pytest.mark.long
@settings(
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.binary() | st.lists(LINES).map("\n".join))
def test_whatever_the_file_holds_nothing_but_bad_settings_comes_out(saved):
    try:
        assert loaded(saved).shard_ids
    except BadSettings as refused:
        assert str(refused).endswith(".")
