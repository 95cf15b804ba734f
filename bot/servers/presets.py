"""Named sets of rules: a game's built-in ones, and those that a server has saved."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from bot.games import Options, game_type
from bot.games.words import phrase
from bot.language.catalogues import languages, voice_of
from bot.render.user_text import visible
from bot.tables.model.errors import Refusal
from data.database import Connection
from data.queries import servers

OptionsT = TypeVar("OptionsT", bound=Options)

LONGEST_NAME = 20
MOST_PRESETS = 20
"""The limit for each game. Together with the game's built-in presets they fill one menu."""

_OWN = "saved:"
# Joiners, variation selectors and the tags of flags: unseen, but part of emojis and of scripts.
_SHAPING = re.compile("[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")


class Preset(NamedTuple):
    key: str
    """What a menu or an autocomplete sends. It is unique even where two titles are alike."""
    title: str
    rules: Mapping[str, Any]

    @property
    def is_servers_own(self) -> bool:
        return self.key.startswith(_OWN)

    def in_place_of(self, options: OptionsT) -> OptionsT:
        """Replace the rules. A built-in preset is a set of house rules, for a game of any size."""
        if self.is_servers_own:
            return options.read_leniently(self.rules)
        return options.read(_size(options) | dict(self.rules))


def offered(options: Options, saved: Mapping[str, Options]) -> list[Preset]:
    """A game's presets: the built-in ones, and then those that the server has `saved`."""
    return [
        Preset("usual", phrase("Usual"), {}),
        *(Preset(key, options.preset_title(key), rules) for key, rules in options.presets.items()),
        *(Preset(f"{_OWN}{name}", name, rules.as_dict()) for name, rules in saved.items()),
    ]


def _size(options: Options) -> dict[str, Any]:
    """Return the game's size, such as Golf's cards and holes.

    These are the options that a game declares before its first on/off option, except any that a
    preset now in force has set.
    """
    given = options.as_dict()
    in_force = [preset for preset in options.presets.values() if preset.items() <= given.items()]
    sizes = (each.name for each in takewhile(lambda each: each.choices, options.declared()))
    return {n: given[n] for n in sizes if n in given and not any(n in each for each in in_force)}


def folded(name: str) -> str:
    """A name as it is compared: the same in any case, spacing or Unicode form."""
    plain = unicodedata.normalize("NFKC", _SHAPING.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", plain).split())


def checked_name(game: str, typed: str) -> str:
    """Return a new preset's name as it is stored, or refuse it. This may read every catalogue."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > LONGEST_NAME:
        raise Refusal(phrase("A preset's name has at most {most} characters.", most=LONGEST_NAME))
    is_hiding = any(unicodedata.category(c) in ("Cc", "Cf", "Cs") for c in _SHAPING.sub("", name))
    if is_hiding or not visible(name):
        raise Refusal(phrase("A preset's name needs a letter or an emoji, and no hidden marks."))
    for preset in offered(game_type(game).options_type(), {}):
        titles = (voice_of(language).say(preset.title) for language in languages())
        if folded(name) in map(folded, (preset.key, preset.title, *titles)):
            raise Refusal(phrase("A built-in preset has that name. Choose another."))
    return name


def save(
    conn: Connection, guild_id: int, game: str, name: str, rules: Options, *, may_replace: bool
) -> str | None:
    """Save rules under a `checked_name`. If another preset is in the way, return its name."""
    row = servers.load(conn, guild_id)
    saved = (row.presets or {}).get(game, {})
    alike = (each for each in sorted(saved) if folded(each) == folded(name))
    taken = name if name in saved else next(alike, None)
    if taken and not may_replace:
        return taken
    others = {each: kept for each, kept in saved.items() if each != taken}
    if len(others) >= MOST_PRESETS:
        raise Refusal(
            phrase(
                "A server keeps {most} presets for a game. Delete one first, in `/settings`.",
                most=MOST_PRESETS,
            )
        )
    _store(conn, row, game, others | {name: rules.non_default()})
    return None


def delete(conn: Connection, guild_id: int, game: str, name: str) -> None:
    row = servers.load(conn, guild_id)
    saved = (row.presets or {}).get(game, {})
    _store(conn, row, game, {each: rules for each, rules in saved.items() if each != name})


def _store(conn: Connection, row: servers.ServerRow, game: str, saved: dict[str, Any]) -> None:
    servers.change(conn, row.guild_id, presets=(row.presets or {}) | {game: saved})
