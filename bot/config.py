"""The operator's settings, read from the environment and from `.env`."""

import io
import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import webencodings
from dotenv.parser import parse_stream
from pydantic import BaseModel, Field, SecretStr, ValidationError, ValidationInfo, field_validator

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
LARGEST_ENV_FILE = 1_000_000
_WAYS_TO_SAY_OFF = ("off", "no", "none", "false", "0")

# What comes along when a value is pasted: invisible marks, spaces, quotes and brackets.
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"
_WRAPPING = f" \t\r\n\u00a0{_INVISIBLE}\"'`“”„‘’<>"


class BadSettings(ValueError):
    """A setting, or `.env` itself, cannot be used. The message holds no setting's value."""


class Settings(BaseModel, frozen=True, extra="forbid", hide_input_in_errors=True):
    """What the operator may choose.

    Only `load_settings` reads the environment and `.env`, so the demo and the tests can never
    pick up a live bot's token, database or shards.
    """

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite:///tableside.db", repr=False)
    discord_guild_id: int | None = Field(default=None, gt=0, lt=2**63)
    shard_count: int = Field(default=1, ge=1, le=2**16)
    shard_ids: tuple[int, ...] = Field(default=(), validate_default=True)
    """The shards that this process runs; all of them unless some are named."""
    discord_api_url: str | None = None
    discord_gateway_url: str | None = None
    log_level: str = "INFO"
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    time_scale: float = Field(default=1, gt=0, allow_inf_nan=False)
    """For trials: multiplies the turn clock, pings, idle times and the computer's pauses."""
    backup_dir: Path | Literal["off"] | None = None
    """Where the running bot keeps a backup of each day; by default beside an SQLite file."""
    backup_keep: int = Field(default=7, ge=1)

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, given: SecretStr | None) -> SecretStr | None:
        if given is None:
            return None
        token = re.sub(r"(?i)^bot\s+", "", given.get_secret_value()).strip(_WRAPPING)
        if not re.fullmatch(r"[A-Za-z0-9._=+/-]+", token):
            raise ValueError("it holds a space or a character that no token has; copy it again")
        return SecretStr(token)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_shard_ids(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        ids: list[int] = []
        for part in re.split(r"[\s,;]+", re.sub(r"\s*-\s*", "-", given.strip("[](), "))):
            span = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)
            if span is None or int(span[1]) > int(span[2] or span[1]):
                raise ValueError("write them as 0,1 or as 0-3")
            ids += range(int(span[1]), int(span[2] or span[1]) + 1)
        return ids

    @field_validator("shard_ids")
    @classmethod
    def _within_the_count(cls, ids: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        count = info.data.get("shard_count")
        if count is None:  # SHARD_COUNT is invalid, and is reported by itself.
            return ids
        if not all(0 <= each < count for each in ids):
            raise ValueError(f"with SHARD_COUNT={count} the ids run from 0 to {count - 1}")
        return tuple(sorted(set(ids)) or range(count))

    @field_validator("discord_api_url", "discord_gateway_url")
    @classmethod
    def _whole_url(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None:
            return None
        scheme = "http" if info.field_name == "discord_api_url" else "ws"
        try:
            parts = urlsplit(url)
            whole = parts.scheme in (scheme, f"{scheme}s") and parts.hostname and parts.port != 0
        except ValueError:
            whole = False
        if not whole:
            raise ValueError(f"it must be an address that starts with {scheme}:// or {scheme}s://")
        return url.rstrip("/")

    @field_validator("backup_dir")
    @classmethod
    def _full_path(cls, folder: Path | Literal["off"] | None) -> Path | Literal["off"] | None:
        if folder is None:
            return None
        if not isinstance(folder, Path) or str(folder).lower() in _WAYS_TO_SAY_OFF:
            return "off"
        try:
            os.fsencode(folder)
            return folder.expanduser().absolute()
        except UnicodeError:
            raise ValueError("this locale cannot spell it; set PYTHONUTF8=1") from None
        except RuntimeError:
            raise ValueError("it starts with a ~ that is nobody's home") from None

    @field_validator("log_level")
    @classmethod
    def _known_level(cls, given: str) -> str:
        level = "WARNING" if given.upper() == "WARN" else given.upper()
        if level not in LOG_LEVELS:
            raise ValueError(f"it must be one of {', '.join(LOG_LEVELS)}")
        return level


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """Read the settings, or raise `BadSettings`. A non-empty value in the environment wins."""
    given: dict[str, Any] = {}
    for name, raw in [*read_env_file(env_file).items(), *os.environ.items()]:
        value = raw.strip(_WRAPPING)
        # Docker's --env-file passes on the comment of `NAME= # a comment` as the value.
        if name.lower() in Settings.model_fields and value and not value.startswith("#"):
            given[name.lower()] = value
    try:
        return Settings(**given)
    except ValidationError as error:
        faults = [
            f"{str(each['loc'][0]).upper()} cannot be used: {_as_clause(each['msg'])}."
            for each in error.errors()
        ]
        raise BadSettings("\n".join(faults)) from None


def export_postgres_variables(env_file: Path = Path(".env")) -> None:
    """Copy the file's PGPASSWORD, PGSSLMODE and the like to the environment, for libpq to read."""
    for name, value in read_env_file(env_file).items():
        if name.startswith("PG") and not os.environ.get(name):
            os.environ[name] = value


def hide_env_file(env_file: Path = Path(".env")) -> bool:
    """If every user can read the file, let only its owner. Returns whether that was done."""
    with suppress(OSError):  # There is none, or it is somebody else's.
        if os.name == "posix" and env_file.is_file() and env_file.stat().st_mode & stat.S_IROTH:
            env_file.chmod(0o600)
            return True
    return False


def read_env_file(path: Path) -> dict[str, str]:
    """Return the file's non-empty values by upper-case name. A missing file holds none."""
    values = {}
    for entry in parse_stream(io.StringIO(_read_text(path), newline=None)):
        if entry.key is None and not entry.error:  # A comment, or the blank lines at the end.
            continue
        # The parser counts the blank lines above an entry as part of it.
        written = entry.original.string
        line = entry.original.line + written[: -len(written.lstrip())].count("\n")
        name = (entry.key or "").strip(_WRAPPING).upper()
        if entry.value is None or not re.fullmatch(r"[\w.-]+", name):
            raise BadSettings(f"Line {line} of {path} is not NAME=value, or has an open quote.")
        if name.lower() in Settings.model_fields:
            if "\ufffd" in entry.value:
                raise BadSettings(f"Line {line} of {path} is not UTF-8. Save the file as UTF-8.")
            if not entry.value.strip().replace("\u00a0", " ").isprintable():
                raise BadSettings(
                    f"Line {line} of {path} has a line break or an invisible character in {name}. "
                    "In a Windows path, write / for \\."
                )
        if entry.value.strip():
            values[name] = entry.value
    return values


def _read_text(path: Path) -> str:
    try:
        if not path.is_file():  # Some people call their virtual environment .env.
            return ""
        if path.stat().st_size > LARGEST_ENV_FILE:
            raise BadSettings(f"{path} is over 1 MB, too large to be a file of settings.")
        text, _ = webencodings.decode(path.read_bytes(), "utf-8")
    except OSError as error:
        raise BadSettings(f"Cannot read {path}: {error.strerror}.") from None
    if "\0" in text:
        raise BadSettings(
            f"{path} mixes encodings, as >> in PowerShell does, or is neither UTF-8 nor UTF-16 "
            "with a byte-order mark. Save it as UTF-8."
        )
    return re.sub(f"[{_INVISIBLE}]", "", text)


def _as_clause(message: str) -> str:
    return message.removeprefix("Value error, ").replace("Input should", "it must", 1)
