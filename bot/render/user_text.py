"""Text that users wrote, which may hold anything: cleaned, escaped, measured and cut."""

import re
import unicodedata
from functools import lru_cache

from bot.render.drawing.runs import JOINERS, LETTERING, is_right_to_left

_LONGEST_INPUT = 128
"""Text is cut to this before it is normalised, which is slow for a long run of accents."""
# Letters and symbols by their category, which draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_MARKS_PER_LETTER = 3
_MARKDOWN = re.compile(r"[\\*_~|\[\]<>]|^[-+#]|&(?=#?\w+;)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
# Discord finds mentions, links and emoji codes before it reads escapes, so they are broken up.
_LINKING = re.compile(r"@|:|\.(?=\w)")
# Marks that only make an emoji of a character, or choose between its shapes.
_VARIANTS = re.compile("[\u034f\u20e3\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def visible(text: str) -> str:
    """One line, without control characters or towers of accents. Empty if nothing shows."""
    return _visible(text[:_LONGEST_INPUT])


@lru_cache(maxsize=1024)
def _visible(text: str) -> str:
    kept = []
    marks = 0
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif category[0] == "M" or char in JOINERS:
            marks += 1
            if marks <= _MARKS_PER_LETTER and kept and kept[-1] != " ":
                kept.append(char)
        elif category not in ("Cc", "Cf", "Cs"):
            marks = 0
            kept.append(char)
    return " ".join("".join(kept).split())


def letters(text: str) -> str:
    """Fancy letters made plain, and emoji and ornaments left out. Empty if no letter is left."""
    return _letters(visible(text))


@lru_cache(maxsize=1024)
def _letters(text: str) -> str:
    # NFKC would spell out an ellipsis, which may end a name that was cut.
    parts = (unicodedata.normalize("NFKC", part) for part in _VARIANTS.sub("", text).split("…"))
    kept = visible("".join(map(_letter, "…".join(parts))))
    return kept if any(map(str.isalnum, kept)) else ""


def _letter(char: str) -> str:
    category = unicodedata.category(char)
    if LETTERING.match(char) or category[0] in "LMN" or char in f"{JOINERS}…":
        return "'" if char == "`" else char
    return "-" if category == "Pd" else " "


@lru_cache(maxsize=1024)
def inert(text: str) -> str:
    """Escape `visible` text so that Discord finds no markdown, mention or link in it."""
    # A backtick cannot be escaped once another has opened a span of code.
    text = _MARKDOWN.sub(r"\\\g<0>", text.replace("`", "'"))
    text = _LIST_NUMBER.sub(r"\1\\\2", text)
    return isolated(_LINKING.sub("\\g<0>\u200b", text))


def isolated(text: str) -> str:
    """Wrap right-to-left text in Unicode isolates, or it would reorder the words around it."""
    return f"\u2068{text}\u2069" if any(map(is_right_to_left, text)) else text


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def width_of(text: str) -> int:
    """About how many columns of a code block the text takes."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me", "Cf")
    )


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width_of(text))


def narrowed(text: str, columns: int) -> str:
    cuts = (clipped(text, longest) for longest in range(columns, 0, -1))
    return next((cut for cut in cuts if width_of(cut) <= columns), "…")
