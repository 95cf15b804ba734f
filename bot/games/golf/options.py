"""Golf's options, and what follows from them."""

from dataclasses import dataclass, replace
from typing import Self

from bot.games.options import Options, option
from bot.games.words import joined, phrase, term, terms

_SHAPES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3)}
_USUAL_TURNS_A_HOLE = {4: 5, 6: 10, 8: 10, 9: 12}
# The parts of a stored `scoring`, and what players call them.
_SCORING_TITLES = {
    **{f"{cards} cards": terms("{count} card", "{count} cards", cards) for cards in _SHAPES},
    "jokers": term("jokers"),
    "double pair": term("double pair"),
}


def packs_needed(players: int) -> int:
    return -(-players // 4)


@dataclass(frozen=True, slots=True)
class GolfOptions(Options):
    cards: int = option(
        6, term("Cards"), phrase("Cards in each layout; 4 is the memory game"), (4, 6, 8, 9)
    )
    holes: int = option(9, term("Holes"), phrase("How many holes to play"), range(1, 19))
    packs: int | None = option(
        None, term("Packs"), phrase("At least one for every four players"), range(1, 5)
    )
    last_turn: bool = option(
        False,
        term("Last turn"),
        phrase("After a player goes out, each other player has one more turn"),
    )
    forced_flip: bool = option(
        False,
        term("Forced flip"),
        phrase("A player who discards the drawn card must turn a card up"),
    )
    jokers: bool = option(
        False, term("Jokers"), phrase("Two jokers a pack, worth −5; twos then count +2")
    )
    double_pair: bool = option(
        False,
        term("Double pair"),
        phrase("Two or three matched columns of one rank score −10, and four −20"),
    )

    @property
    def rows(self) -> int:
        return _SHAPES[self.cards][0]

    @property
    def columns(self) -> int:
        return _SHAPES[self.cards][1]

    @property
    def memory(self) -> bool:
        """Four-card Golf, in which the cards stay face down."""
        return self.cards == 4

    @property
    def must_flip(self) -> bool:
        """Whether a discard turns a card up, once the layout has had its say."""
        return self.cards == 8 or (self.forced_flip and not self.memory)

    def fitted(self, players: int) -> Self:
        if self.packs is None:
            return self
        return replace(self, packs=max(self.packs, packs_needed(players)))

    def usual_turns(self, players: int) -> int:
        return _USUAL_TURNS_A_HOLE[self.cards] * self.holes * players

    @property
    def scoring(self) -> str:
        rules = [f"{self.cards} cards"]
        if self.jokers:
            rules.append("jokers")
        if self.double_pair and not self.memory:
            rules.append("double pair")
        return ", ".join(rules)

    @classmethod
    def scoring_title(cls, key: str) -> str:
        return joined(", ", (_SCORING_TITLES.get(part, part) for part in key.split(", ")))
