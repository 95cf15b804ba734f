"""Golf's options, and the rules that follow from them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from bot.games.options import Options, hidden_option, option
from bot.games.words import joined, phrase, signed, term, terms

MOST_HOLES = 18
USUAL_JOKER = -5

_SHAPES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3)}
_USUAL_TURNS_PER_HOLE = {4: 5, 6: 10, 8: 10, 9: 12}
_USUAL_WORST_HOLE_SCORE = 16
_JOKER_VALUES, _TWO_VALUES, _PENALTIES = range(USUAL_JOKER, 1), (-2, 2), (0, 5, 10, 20)
# The parts of a stored `scoring`, and what players call them.
_SCORING_TITLES = {
    **{f"{cards} cards": terms("{count} card", "{count} cards", cards) for cards in _SHAPES},
    "jokers": term("jokers"),
    **{f"jokers {n}": term("jokers at {points}", points=signed(n)) for n in _JOKER_VALUES},
    **{f"twos {n}": term("twos at {points}", points=signed(n)) for n in _TWO_VALUES},
    "double pair": term("double pair"),
    "pairs": term("pairs cancel"),
    "lines": term("lines"),
    **{f"penalty {n}": term("out penalty {points}", points=n) for n in _PENALTIES[1:]},
}


def packs_needed(players: int) -> int:
    return -(-players // 4)


@dataclass(frozen=True, slots=True)
class GolfOptions(Options):
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "knock": {"knock": True},
        "to 100": {"play_to": 100, "holes": MOST_HOLES},
    }
    preset_titles: ClassVar[Mapping[str, str]] = {
        "knock": term("Knock"),
        "to 100": term("To 100"),
    }
    slow_defaults: ClassVar[Mapping[str, Any]] = {"holes": 3}

    cards: int = option(
        6, term("Cards"), phrase("Cards in each layout; 4 is the memory game"), (4, 6, 8, 9)
    )
    holes: int = option(
        9, term("Holes"), phrase("How many holes to play"), range(1, MOST_HOLES + 1)
    )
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
        False,
        term("Jokers"),
        phrase("Two jokers a pack. Unless set otherwise, they score −5 and twos +2"),
    )
    double_pair: bool = option(
        False,
        term("Double pair"),
        phrase("Two or three matched columns of one rank score −10, and four −20"),
    )
    joker_value: int = option(
        USUAL_JOKER, term("Joker value"), phrase("What a joker scores"), _JOKER_VALUES
    )
    two_value: int | None = option(
        None,
        term("Two value"),
        phrase("What a two scores. Usually −2, but +2 with jokers or with four cards"),
        _TWO_VALUES,
        unset=term("as usual"),
    )
    knock: bool = option(
        False,
        term("Knock"),
        phrase("A player may knock in place of drawing; each other player has one more turn"),
    )
    out_penalty: int = option(
        0,
        term("Out penalty"),
        phrase("Points added for whoever goes out or knocks first, if another player scores less"),
        _PENALTIES,
    )
    four_pairs: bool = option(
        False, term("Pairs cancel"), phrase("With four cards, a column of one rank scores 0")
    )
    lines: bool = option(
        False,
        term("Lines"),
        phrase("With nine cards, a row or a diagonal of one rank scores 0, as a column does"),
    )
    play_to: int | None = option(
        None,
        term("Play to"),
        phrase("The game also ends after a hole that takes anyone's total this high"),
        range(25, 201),
        unset=term("no limit"),
    )
    same_deals: bool = hidden_option()
    """Each hole gets the same deal whatever the moves, even if an earlier hole reshuffled."""

    @property
    def rows(self) -> int:
        return _SHAPES[self.cards][0]

    @property
    def columns(self) -> int:
        return _SHAPES[self.cards][1]

    @property
    def memory(self) -> bool:
        """Whether this is four-card Golf, in which the cards stay face down."""
        return self.cards == 4

    @property
    def must_flip(self) -> bool:
        """Whether discarding turns a card up: always with eight cards, and never with four."""
        return self.cards == 8 or (self.forced_flip and not self.memory)

    @property
    def may_knock(self) -> bool:
        return self.knock or self.memory

    @property
    def columns_cancel(self) -> bool:
        return self.four_pairs or not self.memory

    @property
    def lines_cancel(self) -> bool:
        """Whether a row or a diagonal of one rank scores 0, as a column does."""
        return self.lines and self.cards == 9

    @property
    def pairs_double(self) -> bool:
        return self.double_pair and not self.memory

    @property
    def two_scores(self) -> int:
        return self.two_value or self._usual_two

    @property
    def _usual_two(self) -> int:
        return 2 if self.jokers or self.memory else -2

    def in_force(self) -> Self:
        """The same rules, with each option that has no effect here reset to its default."""
        return replace(
            self,
            last_turn=self.last_turn and not self.memory,
            forced_flip=self.forced_flip and not self.memory,
            double_pair=self.pairs_double,
            joker_value=self.joker_value if self.jokers else USUAL_JOKER,
            two_value=None if self.two_value == self._usual_two else self.two_value,
            knock=self.knock and not self.memory,
            four_pairs=self.four_pairs and self.memory,
            lines=self.lines_cancel,
        )

    def changed(self, changes: Mapping[str, Any]) -> Self:
        # Someone who sets a total to play to does not expect the holes to run out first.
        if changes.get("play_to") and not self.play_to:
            changes = {"holes": MOST_HOLES, **changes}
        return Options.changed(self, changes)

    def fitted(self, players: int) -> Self:
        if self.packs is None:
            return self
        return replace(self, packs=max(self.packs, packs_needed(players)))

    def usual_turns(self, players: int) -> int:
        holes = self.holes
        if self.play_to:
            holes = min(holes, -(-self.play_to // _USUAL_WORST_HOLE_SCORE))
        return _USUAL_TURNS_PER_HOLE[self.cards] * holes * players

    @property
    def scoring(self) -> str:
        rules = self.in_force()
        jokers = "jokers" if rules.joker_value == USUAL_JOKER else f"jokers {rules.joker_value}"
        parts = {
            f"{rules.cards} cards": True,
            jokers: rules.jokers,
            f"twos {rules.two_value}": rules.two_value,
            "double pair": rules.double_pair,
            "pairs": rules.four_pairs,
            "lines": rules.lines,
            f"penalty {rules.out_penalty}": rules.out_penalty,
        }
        return ", ".join(part for part, applies in parts.items() if applies)

    @classmethod
    def scoring_title(cls, key: str) -> str:
        return joined(", ", (_SCORING_TITLES.get(part, part) for part in key.split(", ")))
