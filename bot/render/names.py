"""Makes players' names, which may hold anything, safe for a message or a picture.

`unescaped_names` gives each seat its one name. The other functions only escape it, shorten it, or
replace it where it cannot be drawn.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bot.games.words import ENGLISH, Voice, Words, joined, term
from bot.render.drawing.runs import drawable
from bot.render.user_text import clipped, inert, isolated, letters, narrowed, visible

LONGEST_NAME = 32
FORMER_PLAYER = term("Former player")
"""The name shown for someone who has asked to be forgotten."""

_LONGEST_AT_A_TABLE = 20


@dataclass(frozen=True, slots=True)
class Player:
    """What rendering needs to know about whoever sits in a seat."""

    name: str
    """The name as its owner wrote it, not yet cleaned or escaped."""
    computer: bool = False
    note: str = ""
    """Such as "away" or "left"."""
    stood_in: tuple[bool, ...] = ()
    """For the seat's latest moves, oldest first, whether a stand-in made them. Empty if none."""
    username: str | None = None
    """Stands in for a name that shows nothing, or that a picture cannot draw."""
    champion: bool = False
    """Whether they won the last season, and so are shown with a crown."""
    returning: bool = False
    """Whether they are coming back after a while, and so have not seen the others move."""
    avatar: bytes | None = field(default=None, repr=False)
    """A small PNG. Without one, a picture shows their initial."""


class _Name(NamedTuple):
    text: str
    numbered: bool = False
    """Whether the seat's number follows, to tell it from another."""


def plain(name: str) -> Words:
    """A name escaped so that Discord shows it as text: no markdown, mention, link or emoji code."""
    return Words(_plain, name)


def spoken(name: str) -> str:
    """Any name that a user wrote, cleaned and shortened for text that is not markdown."""
    return unescaped_names([Player(name)])[0]


def unescaped_names(players: Sequence[Player]) -> list[str]:
    """Each seat's short and distinct name, as on every screen. It is not escaped for markdown."""
    if names := _cached_forms(players):
        return list(names.spoken)
    return [Words(_spoken_name, tuple(players), seat) for seat in range(len(players))]


def plain_names(players: Sequence[Player]) -> list[str]:
    """Each seat's name escaped for markdown, with a crown for a champion."""
    return list(map(crowned, map(plain, unescaped_names(players)), players))


def crowned(name: str, player: Player) -> str:
    return joined(" ", ("👑", name)) if player.champion else name


def bold_names(players: Sequence[Player]) -> list[str]:
    """Each seat's name escaped for markdown, in bold."""
    if names := _cached_forms(players):
        return list(names.bold)
    return [
        Words(_bold, name) if isinstance(name, Words) else _bold(ENGLISH, name)
        for name in unescaped_names(players)
    ]


def picture_names(
    players: Sequence[Player], longest: int = LONGEST_NAME, voice: Voice = ENGLISH
) -> list[str]:
    """Each seat's name for a picture. If it cannot be drawn, the username, or else "Player 3".

    The first call with a name may search for a font, so it must not be made on the event loop.
    """
    names = [
        name._replace(text=lettered(name.text) or lettered(player.username or ""))
        for name, player in zip(_seat_names(voice, players), players, strict=True)
    ]
    return _written(voice, names, min(longest, _LONGEST_AT_A_TABLE))


def column_names(players: Sequence[Player], columns: int, voice: Voice = ENGLISH) -> list[str]:
    """Each seat's name for a code block, no wider than `columns`."""
    names = _written(voice, _seat_names(voice, players), columns, narrowed)
    return [isolated(name.replace("`", "'").replace("@", "@\u200b")) for name in names]


@lru_cache(maxsize=4096)
def lettered(text: str) -> str:
    """The text with fancy letters made plain, and without emoji. Empty if it cannot be drawn."""
    kept = letters(text)
    return kept if drawable(kept) else ""


class _Forms(NamedTuple):
    spoken: tuple[str, ...]
    bold: tuple[str, ...]


def _cached_forms(players: Sequence[Player]) -> _Forms | None:
    """The cached names, or None if any, such as "Former player", depends on the language."""
    names = tuple([each.name for each in players])
    return None if Words in map(type, names) else _forms(names)


@lru_cache(maxsize=2048)  # Every screen of a table asks for its names several times.
def _forms(names: tuple[str, ...]) -> _Forms | None:
    if not all(map(visible, names)):
        return None
    spoken = tuple(_spoken_names(ENGLISH, [Player(name) for name in names]))
    return _Forms(spoken, tuple(_bold(ENGLISH, name) for name in spoken))


def _seat_names(voice: Voice, players: Sequence[Player]) -> list[_Name]:
    names = [
        _Name(visible(voice.say(each.name)) or visible(each.username or "")) for each in players
    ]
    return _disambiguated(voice, names, _LONGEST_AT_A_TABLE, clipped)


def _spoken_names(voice: Voice, players: Sequence[Player]) -> list[str]:
    return _with_numbers(voice, _seat_names(voice, players), _LONGEST_AT_A_TABLE, clipped)


def _spoken_name(voice: Voice, players: Sequence[Player], seat: int) -> str:
    return _spoken_names(voice, players)[seat]


_Cut = Callable[[str, int], str]


def _written(voice: Voice, names: list[_Name], longest: int, cut: _Cut = clipped) -> list[str]:
    return _with_numbers(voice, _disambiguated(voice, names, longest, cut), longest, cut)


def _disambiguated(voice: Voice, names: list[_Name], longest: int, cut: _Cut) -> list[_Name]:
    """Number the names that would look alike, and repeat until no two do."""
    while True:
        looks = [
            (letters(name) or name).casefold() for name in _with_numbers(voice, names, longest, cut)
        ]
        uses = Counter(looks)
        apart = [
            name if uses[look] == 1 else name._replace(numbered=True)
            for name, look in zip(names, looks, strict=True)
        ]
        if apart == names:
            return names
        names = apart


def _with_numbers(voice: Voice, names: list[_Name], longest: int, cut: _Cut) -> list[str]:
    """Each name with its number, if it needs one. To fit, the name is cut and never the number."""
    written = []
    for number, (text, numbered) in enumerate(names, 1):
        if not text:
            text = voice.say(term("Player {number}", number=number))
            if numbered := len(text) > longest:
                text = text.replace(str(number), "").strip()
        tail = f" {number}" if numbered else ""
        written.append(cut(text, longest - len(tail)) + tail)
    return written


def _plain(voice: Voice, name: str) -> str:
    return inert(clipped(visible(voice.say(name)), LONGEST_NAME) or voice.say(term("Nameless")))


def _bold(voice: Voice, name: str) -> str:
    return f"**{inert(voice.say(name))}**"
