"""Golf's `normal` and `easy`: they look at the table as it is, and count no discards."""

from random import Random

from bot.computer.golf.features import DOWN
from bot.computer.golf.judge import DRAW, KNOCK, TAKE, Ending, Judge, is_opening
from bot.computer.golf.odds import is_matched
from bot.games import Move
from bot.games.golf import GolfView, Source

WORTH_TAKING = 2.5
"""It takes a discard that saves this many points, without weighing every possible draw."""
PROGRESS = 0.5
"""What turning up one more card is worth, in points."""
CAUTION = 5
"""The cost, in points, of going out while behind. Growing eagerness outweighs it, so holes end."""
KNOCKS_AT = 9
SAFE_LEAD = 8
"""Where it can see the others' cards, it knocks only when it is this far ahead."""


def normal(view: GolfView, rng: Random) -> Move:
    """Lowers its score, keeps turning cards up, and would rather not go out while behind."""
    if is_opening(view):
        return view.legal_moves[0]
    return _Normal(view).move()


def easy(view: GolfView, rng: Random) -> Move:
    """Misjudges close choices, overlooks pairs and discards, and goes out whatever the score."""
    if is_opening(view):
        return rng.choice(view.legal_moves)
    move = _Easy(view, rng).move()
    return DRAW if move == TAKE and rng.random() < 0.4 else move


class _Casual(Judge):
    knocks_at: float = KNOCKS_AT

    def __init__(self, view: GolfView) -> None:
        super().__init__(view, counting=False)

    def move(self) -> Move:
        view = self.view
        if view.drawn:
            return self.best()
        now = self.odds.score(self.layout)
        if KNOCK in view.legal_moves and self.would_knock(now):
            return KNOCK
        endings = self.endings(int(view.discards[-1].rank), from_stock=False)
        saved = now - min(self.cost(ending, DOWN) for ending in endings)
        return TAKE if saved >= WORTH_TAKING else DRAW

    def would_knock(self, score: float) -> bool:
        return score <= self.knocks_at + self.round / 2


class _Normal(_Casual):
    def would_knock(self, score: float) -> bool:
        options = self.view.options
        score += options.out_penalty / 5
        if options.memory:
            return super().would_knock(score)
        return score + SAFE_LEAD <= min(self.others_scores())

    def cost(self, ending: Ending, drawn: int) -> float:
        cost = super().cost(ending, drawn)
        if ending.closes and cost > min(self.others_scores()):
            cost += CAUTION + self.view.options.out_penalty
        eagerness = PROGRESS + max(0, self.round - self.view.options.cards) / 2
        return cost - eagerness * (ending.down < self.down)


class _Easy(_Casual):
    knocks_at = 15

    def __init__(self, view: GolfView, rng: Random) -> None:
        super().__init__(view)
        self._rng = rng
        self._overlooks_match = view.drawn_from is Source.STOCK and rng.random() < 0.5

    def cost(self, ending: Ending, drawn: int) -> float:
        cost = super().cost(ending, drawn) - (ending.down < self.down)
        if not self.view.drawn:
            return cost
        column = ending.layout[ending.changed]
        if self._overlooks_match and column != self.layout[ending.changed] and is_matched(column):
            cost += len(column) * self.odds.values[column[0]]
        return cost + self._rng.uniform(-3, 3)
