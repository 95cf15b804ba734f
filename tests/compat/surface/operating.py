"""What an operator relies on: the command line and its exit codes, settings and metrics."""

import json
import os
import re
import socket
import tempfile
from contextlib import chdir
from pathlib import Path
from types import NoneType
from typing import get_args, get_origin, get_type_hints
from unittest.mock import patch

import typer.main
from typer.testing import CliRunner

import bot
from bot.cli import app
from bot.client import Vitals
from bot.commands.run.metrics import _VitalsCollector
from bot.config import Settings

RECORD = {"format": 1, "game": "golf", "players": ["Ann", "Bo"], "seed": "any text"}
TOKEN = {"DISCORD_TOKEN": "MTIz.made.up"}

ENDINGS = {
    "the version": ("--version", {}),
    "an unknown command": ("nothing", {}),
    "a true record": ("replay true.json", {}),
    "a false record": ("replay false.json", {}),
    "a missing record": ("replay missing.json", {}),
    "an arena": ("arena golf easy random -n 2 -o holes=1 --workers 1", {}),
    "an arena with a bad option": ("arena golf easy random -o holes=99", {}),
    "a set-up that needs mending": ("doctor", {}),
    "a backup of no database": ("backup copy.db", {}),
    "a copy of no database": ("copy-database sqlite:///none.db sqlite:///copy.db", {}),
    "a run without a token": ("run", {}),
    "a run with a bad setting": ("run", TOKEN | {"SHARD_COUNT": "none"}),
    "a run with Discord out of reach": ("run", TOKEN),
}


def described():
    command_line = _command(typer.main.get_command(app), "tableside")
    return {**command_line, **_settings(), **_metrics(), **_exit_codes()}


def _command(command, name):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    flags = [each for each in command.params if each.param_type_name == "option"]
    surface = {
        name: {
            "takes": [
                [each.name, "positional_only", "required" if each.required else "optional"]
                for each in arguments
            ],
            "requires": [each.opts[0] for each in flags if each.required],
        }
    }
    types = get_type_hints(command.callback)
    for flag in flags:
        bounded = getattr(flag, "type", flag)  # Where the limits lie depends on Typer's version.
        for spelling in (*flag.opts, *flag.secondary_opts):
            surface[f"{name} {spelling}"] = {
                "is": _plain(types[flag.name]),
                "value": flag.default,
                "range": [getattr(bounded, "min", None), getattr(bounded, "max", None)],
            }
    for word, subcommand in getattr(command, "commands", {}).items():
        surface |= _command(subcommand, f"{name} {word}")
    return surface


def _plain(annotation):
    """The name of a flag's type, such as "list" for `list[str] | None`."""
    if NoneType in get_args(annotation):
        annotation = get_args(annotation)[0]
    return (get_origin(annotation) or annotation).__name__


def _settings():
    schema = Settings.model_json_schema()
    surface = {"settings": {"requires": schema.get("required", [])}}
    for name, setting in schema["properties"].items():
        kind = setting.get("anyOf", [setting])[0]
        surface[f"setting {name.upper()}"] = {
            "is": kind.get("type"),
            "value": setting.get("default"),
            "range": [
                kind.get("minimum", kind.get("exclusiveMinimum")),
                kind.get("maximum", kind.get("exclusiveMaximum")),
            ],
        }
    return surface


def _metrics():
    vitals = Vitals(
        connected=True, storing=True, open_tables=0, counters=dict.fromkeys(_counts(), 1)
    )
    return {
        f"metric {sample.name}": {"is": family.type}
        for family in _VitalsCollector(lambda: vitals).collect()
        for sample in family.samples
    }


def _counts():
    top = Path(bot.__file__).parents[1]
    if (top / "bot" / "metrics.py").exists():
        from bot.metrics import Count

        return [each.value for each in Count]
    # The first release has no list of its counters but the one in its docs.
    return re.findall(r"`(\w+)_total`", (top / "docs" / "operating.md").read_text(encoding="utf-8"))


def _exit_codes():
    with tempfile.TemporaryDirectory() as folder, chdir(folder), socket.socket() as deaf:
        Path("true.json").write_text(json.dumps(RECORD | {"moves": [[0, "flip 1 4"]]}))
        Path("false.json").write_text(json.dumps(RECORD | {"moves": [[0, "draw stock"]]}))
        deaf.bind(("127.0.0.1", 0))  # It never listens, and so stands for a Discord that is down.
        nowhere = {"DISCORD_API_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10"}
        return {
            f"exit code of {ending}": {"value": _exit_code(line, nowhere | settings)}
            for ending, (line, settings) in ENDINGS.items()
        }


def _exit_code(line, settings):
    others = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    with patch.dict(os.environ, others | settings, clear=True):
        return CliRunner().invoke(app, line.split(), catch_exceptions=False).exit_code
