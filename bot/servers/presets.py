"""The sets of rules that a server has saved under names of its own."""

from typing import Any

from bot.games.words import phrase
from bot.tables.model.errors import Refusal
from data.database import Connection
from data.queries import servers

LONGEST_NAME = 20
MOST_PRESETS = 20
"""The limit for each game. Together with the game's built-in presets they fill one menu."""


def save(conn: Connection, guild_id: int, game: str, name: str) -> None:
    """Save the server's present rules for a game. A preset of the same name is replaced."""
    name = " ".join(name.split())[:LONGEST_NAME].strip()
    if not any(map(str.isalnum, name)) or not name.isprintable():
        raise Refusal(phrase("A preset's name needs a letter or a digit, and no hidden marks."))
    row = servers.load(conn, guild_id)
    saved = (row.presets or {}).get(game, {})
    others = {each: rules for each, rules in saved.items() if each.casefold() != name.casefold()}
    if len(others) >= MOST_PRESETS:
        raise Refusal(
            phrase("A server keeps {most} presets for a game. Delete one first.", most=MOST_PRESETS)
        )
    _store(conn, row, game, others | {name: row.options.get(game, {})})


def delete(conn: Connection, guild_id: int, game: str, name: str) -> None:
    row = servers.load(conn, guild_id)
    saved = (row.presets or {}).get(game, {})
    _store(conn, row, game, {each: rules for each, rules in saved.items() if each != name})


def _store(conn: Connection, row: servers.ServerRow, game: str, saved: dict[str, Any]) -> None:
    servers.change(conn, row.guild_id, presets=(row.presets or {}) | {game: saved})
