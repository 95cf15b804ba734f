"""Translatable text: `Words` are written in English where they are used, and a `Voice` says them.

>>> why = phrase("There is no position {position}.", position=7)
>>> why
'There is no position 7.'
>>> ENGLISH.say(why)
'There is no position 7.'

Write a whole sentence, heading or label with `phrase` or `plural`. Its blanks take numbers, names,
cards, lists and `term`s, and never part of a sentence, which a translator could not move. Put
phrases together with `joined`: an f-string or a `+` would keep only their English.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, Literal, Self

ListStyle = Literal["and", "or"]
CardStyle = Callable[["Voice", Sequence[object]], str]
"""A function that writes cards, as text or as emojis. None is a card that lies face down."""


class Words(str):
    """A string that can be translated later. Its own text is the English, with cards as text.

    `how(voice, *parts)` gives the text in any voice. `how` must be a module-level function, so that
    the words can be pickled, as a hint is on its way back from a worker process.
    """

    __slots__ = ("how", "parts")
    how: Callable[..., str]
    parts: tuple[Any, ...]

    def __new__(cls, how: Callable[..., str], *parts: Any) -> Self:
        words = super().__new__(cls, how(ENGLISH, *parts))
        words.how, words.parts = how, parts
        return words

    def __reduce__(self) -> tuple[Any, ...]:
        return Words, (self.how, *self.parts)


def bare(voice: "Voice", cards: Sequence[object]) -> str:
    """The card style for text that is not markdown."""
    return " ".join([voice.say(card or "?") for card in cards])


def in_code(voice: "Voice", cards: Sequence[object]) -> str:
    """The card style for markdown: a span of code, where Discord does not make emoji of suits."""
    return f"`{bare(voice, cards)}`"


class Voice:
    """A language and a card style. This class is English; `bot.language.voice` has the others."""

    def __init__(self, card_style: CardStyle = in_code) -> None:
        self.card_style = card_style

    def showing(self, card_style: CardStyle) -> Self:
        """A voice of the same language, with another card style."""
        twin = copy(self)
        twin.card_style = card_style
        return twin

    def say(self, value: object) -> str:
        """Translate `Words`, or whatever fills one of their blanks, to a plain string."""
        if self is ENGLISH or not isinstance(value, Words):
            return str(value)
        # In English only cards can differ from the string itself, where they are spans of code.
        if type(self) is Voice and "`" not in value:
            return str(value)
        return value.how(self, *value.parts)

    def message(self, text: str, context: str | None) -> str:
        """The translation of a message, with its blanks not yet filled."""
        return text

    def counted_message(self, one: str, many: str, count: int, context: str | None) -> str:
        return one if count == 1 else many

    def filled(self, text: str, blanks: Mapping[str, object]) -> str:
        return text.format_map({name: self.say(value) for name, value in blanks.items()})

    def listed(self, items: Sequence[str], style: ListStyle) -> str:
        return f"{', '.join(items[:-1])} {style} {items[-1]}" if len(items) > 1 else "".join(items)

    def ordinal(self, number: int) -> str:
        last = 0 if 11 <= number % 100 <= 13 else number % 10
        return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"

    def cards(self, cards: Sequence[object]) -> str:
        """Write cards in this voice's card style."""
        return self.card_style(self, cards)

    def day(self, day: Any) -> str:
        """Write a `datetime.date`. The rules may not import that module, as it reads the clock."""
        return f"{day.day} {day:%b %Y}"

    def decimal(self, figure: str) -> str:
        """Rewrite a number such as "2.5" with this language's decimal mark."""
        return figure

    def labelled(self, label: str, text: str) -> str:
        return f"{label}: {text}"

    def uncapitalised(self, text: str) -> str:
        """A label as it stands inside a line. Some languages keep their capitals there."""
        return text[:1].lower() + text[1:]


ENGLISH = Voice()

TERM = "term"
"""The gettext context of the messages that fill blanks."""


def phrase(text: str, /, **blanks: object) -> Words:
    """A whole sentence, heading or label, with named blanks."""
    return Words(_message, None, text, blanks) if blanks else _fixed(None, text)


def plural(one: str, many: str, count: int, /, **blanks: object) -> Words:
    """A phrase whose wording depends on its blank `{count}`."""
    return Words(_counted_message, None, one, many, {"count": count, **blanks})


def phrase_as(context: str, text: str, /, **blanks: object) -> Words:
    """A phrase whose English also has another meaning. `context` tells a translator which."""
    return Words(_message, context, text, blanks)


def term(text: str, /, **blanks: object) -> Words:
    """The name of a thing, such as "a king", which may stand alone or fill a blank."""
    return Words(_message, TERM, text, blanks) if blanks else _fixed(TERM, text)


def terms(one: str, many: str, count: int, /, **blanks: object) -> Words:
    """A term for a number of things: `terms("{count} card", "{count} cards", 2)`."""
    return Words(_counted_message, TERM, one, many, {"count": count, **blanks})


def either(items: Iterable[object]) -> Words:
    """`either([4, 6, 8])` is "4, 6 or 8"."""
    return Words(_listed, tuple(items), "or")


def both(items: Iterable[object]) -> Words:
    """`both([4, 6, 8])` is "4, 6 and 8"."""
    return Words(_listed, tuple(items), "and")


def ordinal(number: int) -> Words:
    """`ordinal(2)` is "2nd"."""
    return Words(_ordinal, number)


def decimal(number: float, places: int) -> Words:
    """`decimal(-2.5, 2)` is "−2.50", or "−2,50" in a language that writes it so."""
    return Words(_decimal, f"{number:.{places}f}".replace("-", "−"))


def labelled(label: object, text: object) -> Words:
    """ "Label: text", with the colon spaced as the language requires."""
    return Words(_labelled, label, text)


def joined(separator: str, parts: Iterable[object]) -> Words:
    """The parts that are not None or empty, with punctuation or white space between them."""
    return Words(_joined, separator, tuple(part for part in parts if part not in (None, "")))


def sentences(*parts: str | None) -> Words:
    """Whole sentences, one after another."""
    return joined(" ", parts)


def laid_out(layout: str, /, **blanks: object) -> Words:
    """Markdown, punctuation or a command around blanks, with nothing in it to translate."""
    return Words(_laid_out, layout, blanks)


def capitalised(words: str) -> Words:
    return Words(_capitalised, words)


def uncapitalised(words: str) -> Words:
    return Words(_uncapitalised, words)


def signed(number: int) -> str:
    """A number with a true minus sign in place of a hyphen."""
    return str(number).replace("-", "−")


def counted(count: int, noun: str) -> str:
    """`counted(2, "card")` is "2 cards". Never translated: for logs and the command line."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


@lru_cache(maxsize=4096)
def _fixed(context: str | None, text: str) -> Words:
    return Words(_message, context, text, {})


def _message(voice: Voice, context: str | None, text: str, blanks: dict[str, object]) -> str:
    return voice.filled(voice.message(text, context), blanks)


def _counted_message(
    voice: Voice, context: str | None, one: str, many: str, blanks: dict[str, Any]
) -> str:
    return voice.filled(voice.counted_message(one, many, blanks["count"], context), blanks)


def _listed(voice: Voice, items: tuple[object, ...], style: ListStyle) -> str:
    return voice.listed([voice.say(item) for item in items], style)


def _ordinal(voice: Voice, number: int) -> str:
    return voice.ordinal(number)


def _decimal(voice: Voice, figure: str) -> str:
    return voice.decimal(figure)


def _labelled(voice: Voice, label: object, text: object) -> str:
    return voice.labelled(voice.say(label), voice.say(text))


def _joined(voice: Voice, separator: str, parts: tuple[object, ...]) -> str:
    return separator.join(map(voice.say, parts))


def _laid_out(voice: Voice, layout: str, blanks: dict[str, object]) -> str:
    return layout.format_map({name: voice.say(value) for name, value in blanks.items()})


def _capitalised(voice: Voice, words: str) -> str:
    text = voice.say(words)
    return text[:1].upper() + text[1:]


def _uncapitalised(voice: Voice, words: str) -> str:
    return voice.uncapitalised(voice.say(words))
