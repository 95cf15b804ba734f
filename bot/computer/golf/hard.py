"""Golf's `hard`: counts the cards, and asks a network how the rest of the hole should go."""

from operator import add
from random import Random

from bot.computer.golf.features import (
    DOWN,
    MOST_OUTS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_STILL_TO_PLAY,
    TURNED,
    USUAL_CARD,
)
from bot.computer.golf.judge import DRAW, Ending, Judge, is_opening
from bot.computer.golf.network import network_for
from bot.computer.golf.odds import Column, face_down, with_card
from bot.computer.network import UNITS, Units, output, times, total
from bot.games import Move
from bot.games.golf import GolfView, card_value

PATIENT_ROUNDS = 10
IMPATIENCE = 0.5
"""Points a round, after `PATIENT_ROUNDS`, that it will give up to bring a hole nearer its end."""
LAST_HOLE_WEIGHT, LAST_HOLE_LIMIT = 0.4, 8

_NOTHING: Units = [0] * UNITS


def hard(view: GolfView, rng: Random) -> Move:
    if is_opening(view):
        return view.legal_moves[0]
    return DRAW if plainly_draws(view) else Hard(view).best()


def plainly_draws(view: GolfView) -> bool:
    """Half of all turns need no thought: the discard is high, and matches nothing."""
    assert view.seat is not None
    if view.drawn or view.reshuffled or view.options.memory:
        return False
    top = view.discards[-1].rank
    matches = any(card and card.rank is top for card in view.known[view.seat])
    return card_value(top, view.options) >= 7 and not matches


class Foresight(Judge):
    """Prices a turn by how far behind the others' average the player should finish the hole."""

    def __init__(self, view: GolfView) -> None:
        super().__init__(view)
        self._network = network_for(view.options.cards)
        self.theirs = self.others_scores()
        self._their_average = sum(self.theirs) / len(self.theirs)
        self._ends_at_once = not (view.options.last_turn or view.options.memory)
        self._next = self.others()[0]
        self._outs = [self._outs_of(count) for count in self.odds.in_stock]
        self._context = total(self._context_parts())
        self._rests: dict[tuple[int, int], Units] = {}
        self._gifts: dict[int, Units] = {}

    def cost(self, ending: Ending, drawn: int) -> float:
        behind = self.odds.score(ending.layout, drawn) - self._their_average
        if ending.closes and self._ends_at_once:
            return behind
        gift = self._gift(ending.discarded)
        if ending.closes or self.view.ended_by is not None:
            closer = self._network.rows["closing mine"] if ending.closes else _NOTHING
            return behind + _answer(self._context, closer, gift)
        column = self._column("mine", ending.layout[ending.changed], drawn)
        return behind + _answer(self._rest(ending.changed, ending.down), column, gift)

    def gains(self, rank: int) -> tuple[int, int]:
        """What a card would save the next player, over a face-down card and over a face-up."""
        score = self.odds.column_score
        gains = [0, 0]
        for column in self.odds.layouts[self._next]:
            before = score(column)
            for row, old in enumerate(column):
                gain = round(before - score(with_card(column, row, rank)))
                gains[old != DOWN] = max(gains[old != DOWN], gain)
        return gains[0], gains[1]

    def _context_parts(self) -> list[Units]:
        """The inputs that no move of this turn changes."""
        view, rows, layouts = self.view, self._network.rows, self.odds.layouts
        options = view.options
        rules = {
            "last_turn": options.last_turn and not options.memory,
            "must_flip": options.must_flip,
            "jokers": options.jokers,
            "double_pair": options.double_pair and not options.memory,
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

    def _column(self, role: str, column: Column, drawn: int = DOWN) -> Units:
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
        return min(round(52 * max(count, 0) / self.odds.stock_total), MOST_OUTS)

    def _rest(self, changed: int, down: int) -> Units:
        if (changed, down) not in self._rests:
            kept = [self._column("mine", c) for i, c in enumerate(self.layout) if i != changed]
            count = self._network.rows[f"down mine {down}"]
            self._rests[changed, down] = total([self._context, count, *kept])
        return self._rests[changed, down]

    def _gift(self, rank: int) -> Units:
        if self._next == self.view.ended_by:
            return _NOTHING
        if rank == DOWN:
            return self._network.rows["gift unknown"]
        if rank not in self._gifts:
            self._gifts[rank] = self._network.gift(self.odds.values[rank], *self.gains(rank))
        return self._gifts[rank]


class Hard(Foresight):
    """Adds what lies beyond the hole's score: winning the match, and keeping the game moving."""

    def __init__(self, view: GolfView) -> None:
        super().__init__(view)
        self._hurry = IMPATIENCE * max(0, self.round - PATIENT_ROUNDS)
        self._to_beat = None
        if view.hole + 1 == view.options.holes and self._ends_at_once:
            totals = view.totals
            rivals = zip(self.others(), self.theirs, strict=True)
            self._to_beat = min(totals[seat] + score for seat, score in rivals) - totals[self.seat]

    def cost(self, ending: Ending, drawn: int) -> float:
        cost = super().cost(ending, drawn)
        if ending.closes and self._to_beat is not None:
            # Going out settles the match, which is worth more the safer the lead.
            behind = LAST_HOLE_WEIGHT * (self.odds.score(ending.layout, drawn) - self._to_beat)
            cost += max(-LAST_HOLE_LIMIT, min(LAST_HOLE_LIMIT, behind))
        return cost - self._hurry * (ending.closes or ending.down < self.down)


def _answer(first: Units, second: Units, third: Units) -> float:
    return output(map(add, map(add, first, second), third))
