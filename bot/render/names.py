"""Players' names, which may hold anything, made fit for a message or a picture."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from anyascii import anyascii

from bot.games.words import ENGLISH, Voice, Words, term

LONGEST_NAME = 32
_LONGEST_IN_A_SENTENCE = 20
_LONGEST_READ = 1000

# Letters and symbols by their category, which draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Invisible too, but emoji and several scripts are spelt with them.
_JOINERS = "\u200c\u200d"
_MARKS_A_LETTER = 3
_MARKDOWN = re.compile(r"[\\*_~|\[\]<>]|^[-+#]|&(?=#?\w+;)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
# Discord finds mentions, links and emoji codes before it reads escapes, so they are broken up.
_LINKING = re.compile(r"@|:|\.(?=\w)")
# What the picture's font has and a code block keeps in line: Latin, Greek and Cyrillic.
LETTERING = re.compile("[ -~¡-¬®-žƠơƯưȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґẠ-ỹ‘’]")


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    """As its owner wrote it."""
    computer: bool = False
    note: str = ""
    """Such as "away" or "left"."""
    stood_in: tuple[bool, ...] = ()
    """For the seat's latest moves, oldest first, whether a stand-in made them. Empty if none."""


def plain(name: str) -> Words:
    """A name that is only text in Discord: no markdown, mention, link or emoji code."""
    return Words(_plain, name)


def spoken_names(players: Sequence[Player]) -> list[str]:
    """By seat, short and distinct names for text that is not markdown."""
    names = tuple(player.name for player in players)
    # Only a name of our own making can change with the language.
    if all(_visible(name) and not isinstance(name, Words) for name in names):
        return _spoken_names(ENGLISH, names)
    return [Words(_spoken_name, names, seat) for seat in range(len(names))]


def bold_names(players: Sequence[Player]) -> list[str]:
    """By seat, short and distinct names for markdown."""
    return [
        Words(_bold, name) if isinstance(name, Words) else _bold(ENGLISH, name)
        for name in spoken_names(players)
    ]


def lettered_names(
    players: Sequence[Player], longest: int = LONGEST_NAME, voice: Voice = ENGLISH
) -> list[str]:
    """By seat, distinct names in letters that a picture or a code block can show."""
    return _distinct(voice, [lettered(voice.say(player.name)) for player in players], longest)


@lru_cache(maxsize=1024)
def lettered(text: str) -> str:
    """Fancy letters made plain and other scripts transliterated. Empty if nothing is left."""
    letters = []
    for char in unicodedata.normalize("NFKC", _visible(text)):
        if LETTERING.match(char):
            letters.append(char)
        elif unicodedata.category(char)[0] in "LMNP" or len(anyascii(char)) == 1:
            letters.append(anyascii(char))
        else:
            letters.append(" ")
    found = " ".join("".join(letters).replace("`", "'").replace("@", "").split())
    if any(map(str.isalnum, found)):
        return found
    # An emoji is transliterated as its code, which makes a fair name: ":fox:".
    emoji = re.search(r":(\w+):", anyascii(_visible(text)))
    return emoji[1].replace("_", " ").title() if emoji else ""


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


@lru_cache(maxsize=1024)
def _visible(name: str) -> str:
    """One line, without control characters or towers of accents. Empty if nothing shows."""
    kept = []
    marks = 0
    # Cut first: normalising a run of combining marks takes time by the square of its length.
    for char in unicodedata.normalize("NFC", name[:_LONGEST_READ]):
        category = unicodedata.category(char)
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif category[0] == "M" or char in _JOINERS:
            marks += 1
            if marks <= _MARKS_A_LETTER and kept and kept[-1] != " ":
                kept.append(char)
        elif category not in ("Cc", "Cf", "Cs"):
            marks = 0
            kept.append(char)
    return " ".join("".join(kept).split())


@lru_cache(maxsize=1024)
def _inert(name: str) -> str:
    # A backtick cannot be escaped once another has opened a span of code.
    text = _MARKDOWN.sub(r"\\\g<0>", name.replace("`", "'"))
    text = _LIST_NUMBER.sub(r"\1\\\2", text)
    text = _LINKING.sub("\\g<0>\u200b", text)
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name):
        return f"\u2068{text}\u2069"  # Isolated, or it would reorder the words around it.
    return text


def _plain(voice: Voice, name: str) -> str:
    return _inert(clipped(_visible(voice.say(name)), LONGEST_NAME) or voice.say(term("Nameless")))


def _bold(voice: Voice, name: str) -> str:
    return f"**{_inert(voice.say(name))}**"


def _spoken_names(voice: Voice, names: Sequence[str]) -> list[str]:
    return _distinct(voice, [_visible(voice.say(name)) for name in names], _LONGEST_IN_A_SENTENCE)


def _spoken_name(voice: Voice, names: Sequence[str], seat: int) -> str:
    return _spoken_names(voice, names)[seat]


def _distinct(voice: Voice, names: Sequence[str], longest: int) -> list[str]:
    """Names that would look alike, or like nothing, get the number of their seat."""
    short = [clipped(name, longest) for name in names]
    uses = Counter(short)
    distinct = []
    for number, name in enumerate(short, 1):
        if not name:
            distinct.append(_stand_in(voice, number, longest))
        else:
            distinct.append(name if uses[name] == 1 else _numbered(name, number, longest))
    return distinct


def _stand_in(voice: Voice, number: int, longest: int) -> str:
    """Such as "Player 3". Where room is short, it is the word that is cut, not the number."""
    name = voice.say(term("Player {number}", number=number))
    if len(name) <= longest:
        return name
    return _numbered(name.replace(str(number), "").strip(), number, longest)


def _numbered(name: str, number: int, longest: int) -> str:
    return f"{clipped(name, longest - len(f' {number}'))} {number}"
