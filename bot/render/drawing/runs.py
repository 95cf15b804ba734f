"""Splits a line of text into runs, each of one font and one direction, ordered from the left."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from PIL.ImageFont import FreeTypeFont

from bot.render.drawing import fonts

LETTERING = re.compile("[ -~¡-¬®-žƠơƯưȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґẠ-ỹ‘’]")
"""The characters of names that our own font has: Latin, Greek and Cyrillic."""
JOINERS = "\u200c\u200d"
"""Invisible characters that are kept, since emoji and several scripts are spelt with them."""

_BORROWED_SIZE = 0.88
"""Other fonts are scaled by this: most have larger letters, and many scripts reach higher."""
_JOINED_SCRIPTS = ("mongolian", "phags-pa")
_OWN_SCRIPT = ""


class Run(NamedTuple):
    text: str
    face: FreeTypeFont
    direction: str | None = None

    @property
    def width(self) -> float:
        return self.face.getlength(self.text, direction=self.direction)


def is_right_to_left(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL", "AN")


def drawable(text: str) -> bool:
    """Whether this machine can draw every letter, joined and ordered as its script requires."""
    return all(script == _OWN_SCRIPT or _file_for(piece, script) for script, piece in _pieces(text))


def runs(text: str, size: int) -> list[Run]:
    if text.isascii():
        return [Run(text, fonts.font(size))]
    found: list[Run] = []
    for stretch, backwards in _stretches(text):
        inside = [_run(piece, script, size, backwards) for script, piece in _pieces(stretch)]
        found += reversed(inside) if backwards else inside
    return found


def _run(text: str, script: str, size: int, backwards: bool) -> Run:
    direction = "rtl" if backwards else None
    if script != _OWN_SCRIPT and (file := _file_for(text, script)):
        return Run(text, fonts.shaping_font(file, round(size * _BORROWED_SIZE)), direction)
    if backwards:
        return Run(text, fonts.shaping_font(fonts.own_file(), size), direction)
    return Run(text, fonts.font(size))


def _file_for(text: str, script: str) -> str | None:
    if not fonts.can_shape() and (script in _JOINED_SCRIPTS or any(map(_needs_shaping, text))):
        return None
    return fonts.file_with(frozenset(text) - frozenset(JOINERS), script)


def _needs_shaping(char: str) -> bool:
    return _is_combining(char) or is_right_to_left(char) or "\u1100" <= char <= "\u11ff"


def _is_combining(char: str) -> bool:
    return unicodedata.category(char)[0] == "M" or char in JOINERS


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """The text cut wherever its script changes. Marks stay with their letter."""
    letters: list[str] = []
    for char in text:
        if letters and _is_combining(char):
            letters[-1] += char
        else:
            letters.append(char)
    for script, piece in groupby(letters, _script):
        yield script, "".join(piece)


def _script(letter: str) -> str:
    # Punctuation and signs beyond `LETTERING`, such as "…", come only from our own words.
    ours = LETTERING.match(letter) or unicodedata.category(letter[0])[0] in "PSZ"
    return _OWN_SCRIPT if ours and len(letter) == 1 else fonts.script_of(letter[0]) or "unnamed"


def _stretches(text: str) -> Iterator[tuple[str, bool]]:
    """The text cut wherever its direction changes, with whether each part runs backwards."""
    kinds = "".join(map(_kind, text)) if fonts.can_shape() else ""
    at = 0
    # From one right-to-left letter to the last, with the brackets that open inside and an ellipsis.
    for found in re.finditer(r"R(?:[^L(]*\([^L)]*\)|[^L]*?R|m)*(?:[^L]*?…)?", kinds):
        yield text[at : found.start()], False
        yield text[found.start() : found.end()], True
        at = found.end()
    yield text[at:], False


def _kind(char: str) -> str:
    """A character's class for `_stretches`: R and L by direction, m for a mark, or punctuation."""
    if is_right_to_left(char):
        return "R"
    if _is_combining(char):
        return "m"
    if unicodedata.bidirectional(char) == "L":
        return "L"
    return "(" if char in "([{" else ")" if char in ")]}" else "…" if char == "…" else " "
