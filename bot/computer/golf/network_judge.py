"""Pricing a turn of Golf by counting cards, and asking the network how the hole should go on."""

from functools import cache, lru_cache
from math import erf, sqrt
from operator import add

from bot.computer.golf.features import (
    DOWN,
    MOST_OUTS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_STILL_TO_PLAY,
    TURNED,
    USUAL_CARD,
    USUAL_GAIN,
    USUAL_OUTS,
    card_name,
)
from bot.computer.golf.judge import KNOCK, Ending, Judge
from bot.computer.golf.odds import Column, face_down, in_lines, is_matched
from bot.computer.network import UNITS, Units, output, read_weights, times, total
from bot.games import Rank
from bot.games.golf import GolfView

CARD_VARIANCE, LAST_TURN_VARIANCE = 14, 9
"""How much a score may differ from what is expected: for each unknown card, and for a last turn."""

_NOTHING: Units = [0] * UNITS
_KING = int(Rank.KING)


class Network:
    """The weights, and cached sums of the rows that are often used together."""

    def __init__(self, cards: int) -> None:
        self.rows: dict[str, Units] = read_weights(f"golf-{cards}")
        names = (name.split() for name in self.rows if "alike" in name)
        self._values = sorted({int(name[1]) for name in names}, reverse=True)
        """The values of the cards that it was trained with."""
        self.column = lru_cache(maxsize=4096)(self._column)
        self.gift = cache(self._gift)

    def _column(
        self, role: str, column: Column, outs: tuple[int | None, ...], values: tuple[int, ...]
    ) -> Units:
        """A column's inputs. A card's `outs` are how many in 52 of the stock's cards match it."""
        parts = []
        for row, count in enumerate(outs):
            name = self._nearest(role, card_name(column, row, values))
            parts.append(self.rows[name])
            if count is not None:
                parts.append(times(self.rows[f"{name} outs"], count / USUAL_OUTS - 1))
        return total(parts)

    def _nearest(self, role: str, card: str) -> str:
        """The name of a card's input. A value not seen in training counts as the nearest one.

        That affects only how the hole is expected to go on. Scores use the true values.
        """
        if f"{role} {card}" in self.rows:
            return f"{role} {card}"
        value, standing = card.split(" ", 1)
        by_nearness = sorted(self._values, key=lambda met: abs(met - int(value)))
        names = (f"{role} {met} {standing}" for met in by_nearness)
        return next(name for name in names if name in self.rows)

    def _gift(self, value: int, over_face_down: int, over_face_up: int) -> Units:
        """The inputs for a discard, and for the points that the next player could save with it."""
        return total(
            [
                self.rows[f"gift {min(self._values, key=lambda met: abs(met - value))}"],
                times(self.rows["gift gain down"], over_face_down / USUAL_GAIN),
                times(self.rows["gift gain up"], over_face_up / USUAL_GAIN),
            ]
        )


@cache
def network_for(cards: int) -> Network:
    return Network(cards)


class NetworkJudge(Judge):
    """A judge whose cost is how far behind the others' average the player should end the hole."""

    def __init__(self, view: GolfView) -> None:
        super().__init__(view)
        self._network = network_for(view.options.cards)
        self.theirs = self.others_scores()
        self._their_average = sum(self.theirs) / len(self.theirs)
        self._ends_at_once = not (view.options.last_turn or view.options.memory)
        self._next = self.others()[0]
        self._outs = [self._outs_of(count) for count in self.odds.in_stock]
        self._context = total(self._context_parts())
        self._unchanged_sums: dict[tuple[int, tuple[Column, ...]], Units] = {}
        self._gifts: dict[int, Units] = {}

    def cost(self, ending: Ending, drawn: int) -> float:
        score = self.odds.score(ending.layout, drawn)
        behind = score - self._their_average
        if ending.closes:
            theirs_fall = self._last_round(ending)
            return behind + theirs_fall + self._penalty(score + theirs_fall, ending)
        gift = self._gift(ending.discarded)
        if self.view.ended_by is not None:
            return behind + _network_output(self._context, _NOTHING, gift)
        layout = self._as_trained(ending.layout)
        column = self._column("mine", layout[ending.changed], drawn)
        return behind + _network_output(
            self._unchanged_units(layout, ending.changed, ending.down), column, gift
        )

    def _last_round(self, ending: Ending) -> float:
        """What the others should gain after the player goes out or knocks."""
        if ending.move == KNOCK and not self.view.options.memory:
            # The network has never seen such a knock, but here the others' cards are in sight.
            gains = [self._last_turn(seat, ending.discarded) for seat in self.others()]
            return sum(gains) / len(gains)
        if self._ends_at_once:
            return 0
        closer = self._network.rows["closing mine"]
        return _network_output(self._context, closer, self._gift(ending.discarded))

    def _last_turn(self, seat: int, top: int) -> float:
        """What a player should save with one turn. Only the next is sure of the `top` discard."""
        odds, layout = self.odds, self.odds.layouts[seat]
        positions = [(at, row) for at, column in enumerate(layout) for row in range(len(column))]

        def most(rank: int) -> float:
            return max(0, *[odds.saving(layout, at, row, rank) for at, row in positions])

        drawn = sum([chance * most(rank) for rank, chance in odds.draws()])
        return max(drawn, most(top)) if seat == self._next else drawn

    def _penalty(self, score: float, ending: Ending) -> float:
        """The `out_penalty`, times the chance that somebody scores less."""
        if not (penalty := self.view.options.out_penalty):
            return 0
        own = ending.down + sum([column.count(TURNED) for column in ending.layout])
        goes_on = ending.move == KNOCK or not self._ends_at_once
        safe = 1.0
        for seat, theirs in zip(self.others(), self.theirs, strict=True):
            unknown = own + face_down(self.odds.layouts[seat])
            variance = CARD_VARIANCE * unknown + LAST_TURN_VARIANCE * goes_on
            # Scores are whole, and a tie is free.
            safe *= (1 + erf((theirs - score + 0.5) / sqrt(2 * variance + 0.01))) / 2
        return penalty * (1 - safe)

    def gains(self, rank: int) -> tuple[int, int]:
        """What a card would save the next player, over a face-down card and over a face-up."""
        layout, gains = self.odds.layouts[self._next], [0, 0]
        for index, column in enumerate(layout):
            for row, old in enumerate(column):
                gain = round(self.odds.saving(layout, index, row, rank))
                gains[old != DOWN] = max(gains[old != DOWN], gain)
        return gains[0], gains[1]

    def _context_parts(self) -> list[Units]:
        """The inputs that no move of this turn changes."""
        view, rows = self.view, self._network.rows
        layouts = [self._as_trained(layout) for layout in self.odds.layouts]
        options = view.options
        rules = {
            "last_turn": (options.last_turn or view.knocked) and not options.memory,
            "must_flip": options.must_flip,
            "jokers": options.jokers,
            "double_pair": options.pairs_double,
        }
        parts = [
            rows[f"players {min(view.players, MOST_PLAYERS)}"],
            rows[f"round {min(self.round, MOST_ROUNDS)}"],
            *(rows[f"rule {name}"] for name, on in rules.items() if on),
            times(rows["unseen value"], self.odds.mean - USUAL_CARD),
            rows[f"down next {face_down(layouts[self._next])}"],
            *(self._column("next", column) for column in layouts[self._next]),
        ]
        if view.ended_by is not None:
            still_to_play = (view.ended_by - self.seat - 1) % view.players
            parts.append(rows[f"closing {min(still_to_play, MOST_STILL_TO_PLAY)}"])
        if others := [layouts[seat] for seat in self.others()[1:]]:
            columns = total(self._column("others", each) for layout in others for each in layout)
            parts.append(times(columns, 1 / len(others)))
            parts.append(rows[f"down others {min(map(face_down, others))}"])
        return parts

    def _as_trained(self, layout: list[Column]) -> list[Column]:
        """Replace with kings any cards cancelled by a rule that the network never trained under."""
        options = self.view.options
        if options.memory and options.four_pairs:
            return [(_KING, _KING) if is_matched(column) else column for column in layout]
        if options.lines_cancel and (cancelled := in_lines(layout)):
            return [
                tuple(
                    _KING if 3 * row + at in cancelled else rank for row, rank in enumerate(column)
                )
                for at, column in enumerate(layout)
            ]
        return layout

    def _column(self, role: str, column: Column, drawn: int = DOWN) -> Units:
        if self.view.options.memory and len(column) > 1:  # That network knows only single cards.
            return total([self._column(role, (rank,)) for rank in column])
        outs = [
            None
            if rank <= TURNED or len(column) == 1
            else self._outs_of(self.odds.in_stock[rank] - 1)
            if rank == drawn
            else self._outs[rank]
            for rank in column
        ]
        return self._network.column(role, column, tuple(outs), self.odds.values)

    def _outs_of(self, count: float) -> int:
        """How many in 52 of the stock's cards are of a rank, if `count` of them are left."""
        return min(round(52 * max(count, 0) / self.odds.stock_total), MOST_OUTS)

    def _unchanged_units(self, layout: list[Column], changed: int, down: int) -> Units:
        """The sum of the inputs that do not depend on the `changed` column."""
        kept = (*layout[:changed], *layout[changed + 1 :])
        if (down, kept) not in self._unchanged_sums:
            count = self._network.rows[f"down mine {down}"]
            columns = [self._column("mine", column) for column in kept]
            self._unchanged_sums[down, kept] = total([self._context, count, *columns])
        return self._unchanged_sums[down, kept]

    def _gift(self, rank: int) -> Units:
        """The inputs for the "gift": the discard that is left for the next player."""
        if self._next == self.view.ended_by:
            return _NOTHING
        if rank == DOWN:
            return self._network.rows["gift unknown"]
        if rank not in self._gifts:
            self._gifts[rank] = self._network.gift(self.odds.values[rank], *self.gains(rank))
        return self._gifts[rank]


def _network_output(first: Units, second: Units, third: Units) -> float:
    return output(map(add, map(add, first, second), third))
