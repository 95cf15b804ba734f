"""The voice in which messages are said just now, with cards as emojis once Discord has them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.games.words import Voice
from bot.render.drawing.emojis import Pictured


class Emoji(NamedTuple):
    id: int
    name: str

    @property
    def markup(self) -> str:
        """The emoji as it stands in a message's text."""
        return f"<:{self.name}:{self.id}>"


EmojiSet = Mapping[Pictured, Emoji]


@dataclass(frozen=True, slots=True)
class AsEmojis:
    """A voice's way of showing cards."""

    emojis: EmojiSet

    def __call__(self, voice: Voice, cards: Sequence[Any]) -> str:
        return "".join([self.emojis[card].markup for card in cards])


class Voices:
    def __init__(self, language: Voice) -> None:
        self.language = language
        """With cards as text: for pictures, and wherever else Discord shows no emoji."""
        self.current = language
        """For messages."""
        self.on_refusal: list[Callable[[], None]] = []

    @property
    def shows_emojis(self) -> bool:
        return self.current is not self.language

    def use(self, emojis: EmojiSet | None) -> None:
        self.current = self.language.showing(AsEmojis(emojis)) if emojis else self.language

    def emoji_refused(self) -> None:
        """Discord took no message with one of our emojis, as after somebody has deleted it."""
        self.current = self.language
        for listener in self.on_refusal:
            listener()
