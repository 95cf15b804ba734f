"""The pieces that every game's text is made of."""

import re
from collections.abc import Iterable, Sequence

from bot.games import Card, Options
from bot.games.words import both
from bot.render.names import Player

PHONE_COLUMNS = 26
"""How much of a code block a phone shows, inside the table's frame, before it wraps."""
ALT_TEXT_LIMIT = 1024
RESULT_LIMIT = 2000
_MOVES_SHOWN = 3
_BARE_SUIT = re.compile("[♠♥♦♣](?![\ufe0e\ufe0f])")


def length(text: str) -> int:
    """The length in UTF-16 units: the strictest way in which Discord might count it."""
    return len(text.encode("utf-16-le")) // 2


def lines(*parts: str) -> str:
    """The parts that are not empty, one under another."""
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def block(rows: Iterable[str]) -> str:
    return "\n".join(["```", *(row.rstrip() for row in rows), "```"])


def shown(*cards: Card | None) -> str:
    """Cards in a span of code, where Discord does not turn their suits into emoji."""
    return f"`{' '.join(str(card) for card in cards if card)}`"


def text_suits(text: str) -> str:
    """Ask for suits as letters. Fonts prefer them as emoji, whose black is lost on a dark theme."""
    return _BARE_SUIT.sub(lambda suit: f"{suit[0]}\ufe0e", text)


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def noted(name: str, player: Player) -> str:
    return f"{name} ({player.note})" if player.note else name


def last_moves(sentences: Sequence[str]) -> str:
    """Few, so that the picture and the panel share a screen. Older ones are in small print."""
    return lines(*(f"-# {older}" for older in sentences[-_MOVES_SHOWN:-1]), *sentences[-1:])


def whose_turn(to_act: Sequence[int], names: Sequence[str]) -> str:
    if not to_act:
        return "The game is over."
    if len(to_act) == 1:
        return f"It is {names[to_act[0]]}'s turn."
    if len(to_act) > 3:
        return f"Waiting for {len(to_act)} players."
    return f"Waiting for {both(names[seat] for seat in to_act)}."


def as_alt_text(sentences: Sequence[str]) -> str:
    """As many whole sentences as fit, so the most needed come first."""
    text = " ".join(filter(None, sentences)).replace("`", "")
    if length(text) <= ALT_TEXT_LIMIT:
        return text
    more = "Details has the rest."
    return as_alt_text([*sentences[: -2 if sentences[-1] == more else -1], more])


def switches_changed(options: Options) -> list[str]:
    """The on-or-off options that differ from their defaults, by their labels."""
    return [
        f"{each.label.lower()}{' off' if each.default else ''}"
        for each in options.declared()
        if not each.choices and getattr(options, each.name) != each.default
    ]
