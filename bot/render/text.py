"""Building blocks for the text of every screen. Each takes `Words` or plain strings."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from bot.games import Card, Options, words
from bot.games.words import (
    Voice,
    Words,
    bare,
    both,
    joined,
    laid_out,
    phrase,
    plural,
    term,
    uncapitalised,
)
from bot.render.names import Player, crowned

PHONE_COLUMNS = 26
"""How much of a code block a phone shows, inside the table's frame, before it wraps."""
ALT_TEXT_LIMIT = 1024
RESULT_LIMIT = 2000
MOVES_SHOWN = 3
_BARE_SUIT = re.compile("[♠♥♦♣](?![\ufe0e\ufe0f])")


def length(text: str) -> int:
    """The length in UTF-16 units: the strictest way in which Discord might count it."""
    return len(text.encode("utf-16-le")) // 2


def lines(*parts: str) -> Words:
    """The parts that are not empty, one under another."""
    return joined("\n", parts)


def paragraphs(*parts: str) -> Words:
    return joined("\n\n", parts)


def bold(text: str) -> Words:
    return laid_out("**{text}**", text=text)


def bullets(*items: str | Literal[False]) -> Words:
    """A list, in which an item may be conditional: `options.jokers and phrase("Joker: −5")`."""
    return lines(*(laid_out("- {item}", item=item) for item in items if item))


def block(rows: Iterable[str]) -> Words:
    """The rows as a code block."""
    return Words(_block, tuple(rows))


@lru_cache(maxsize=1024)
def shown(*cards: Card | None) -> Words:
    """Cards in the voice's card style, as code or as emojis. None is left out."""
    return Words(_shown, tuple(filter(None, cards)))


def text_suits(text: str) -> Words:
    """Mark suits to be shown as text. Fonts prefer emoji, whose black is lost on a dark theme."""
    return Words(_text_suits, text)


def noted(name: str, player: Player) -> str:
    """A name with its player's crown and note, such as "Ann (away)"."""
    name = crowned(name, player)
    return laid_out("{name} ({note})", name=name, note=player.note) if player.note else name


def last_moves(sentences: Sequence[str]) -> Words:
    """The last few moves, all but one in small print. More would push the panel off the screen."""
    older = (laid_out("-# {move}", move=move) for move in sentences[-MOVES_SHOWN:-1])
    return lines(*older, *sentences[-1:])


def whose_turn(to_act: Sequence[int], names: Sequence[str]) -> Words:
    if not to_act:
        return phrase("The game is over.")
    if len(to_act) == 1:
        return phrase("It is {name}'s turn.", name=names[to_act[0]])
    if len(to_act) > 3:
        return plural("Waiting for {count} player.", "Waiting for {count} players.", len(to_act))
    return phrase("Waiting for {names}.", names=both(names[seat] for seat in to_act))


def your_turn(*what_to_do: str) -> Words:
    return words.sentences(bold(phrase("Your turn.")), *what_to_do)


def waiting(*, opening: bool) -> Words:
    return phrase("Waiting for the others.") if opening else phrase("Waiting for your turn.")


def as_alt_text(sentences: Sequence[str]) -> Words:
    """Join as many whole sentences as fit in alt text, so give the most important first."""
    return Words(_alt_text, tuple(filter(None, sentences)))


def switches_changed(options: Options) -> list[str]:
    """The on-or-off options that differ from their defaults, by their labels."""
    changed = options.non_default()
    switches = [each for each in options.declared() if not each.choices and each.name in changed]
    return [
        term("{rule} off", rule=uncapitalised(each.label))
        if each.default
        else uncapitalised(each.label)
        for each in switches
    ]


def _block(voice: Voice, rows: Sequence[str]) -> str:
    return "\n".join(["```", *(voice.say(row).rstrip() for row in rows), "```"])


def _shown(voice: Voice, cards: Sequence[Card | None]) -> str:
    return voice.cards(cards)


def _text_suits(voice: Voice, text: str) -> str:
    return _BARE_SUIT.sub(lambda suit: f"{suit[0]}\ufe0e", voice.say(text))


def _alt_text(voice: Voice, sentences: Sequence[str]) -> str:
    voice = voice.showing(bare)
    # Alt text is not markdown, and a plain string may already hold spans of code.
    said = [voice.say(sentence).replace("`", "") for sentence in sentences]
    text = " ".join(said)
    while said and length(text) > ALT_TEXT_LIMIT:
        said.pop()
        text = " ".join([*said, voice.say(phrase("Details has the rest."))])
    return text
