"""Golf's `hard`: counts the cards, and asks a network how the rest of the hole should go."""

from random import Random

from bot.computer.golf.judge import DRAW, Ending, is_opening
from bot.computer.golf.network_judge import NetworkJudge
from bot.games import Move
from bot.games.golf import GolfView, card_value

PATIENT_ROUNDS = 10
IMPATIENCE = 0.5
"""Points a round, after `PATIENT_ROUNDS`, that it will give up to bring a hole nearer its end."""
LAST_HOLE_WEIGHT, LAST_HOLE_LIMIT = 0.4, 8
"""When going out ends the match: how much a point of lead counts, and the most it adds up to."""


def hard(view: GolfView, rng: Random) -> Move:
    if is_opening(view):
        return view.legal_moves[0]
    return DRAW if is_obvious_draw(view) else Hard(view).best()


def is_obvious_draw(view: GolfView) -> bool:
    """Whether the discard is high and matches nothing, so that drawing needs no thought.

    That is so in half of all turns.
    """
    assert view.seat is not None
    if view.drawn or view.reshuffled or view.options.may_knock:
        return False
    top = view.discards[-1].rank
    matches = any(card and card.rank is top for card in view.known[view.seat])
    return card_value(top, view.options) >= 7 and not matches


class Hard(NetworkJudge):
    """A judge that also weighs winning the whole match, and keeping the game moving."""

    def __init__(self, view: GolfView) -> None:
        super().__init__(view)
        self._hurry = IMPATIENCE * max(0, self.round - PATIENT_ROUNDS)
        self._to_beat = None
        if self._ends_at_once and self._is_last_hole():
            totals = view.totals
            rivals = zip(self.others(), self.theirs, strict=True)
            self._to_beat = min(totals[seat] + score for seat, score in rivals) - totals[self.seat]

    def _is_last_hole(self) -> bool:
        """Whether the match would be over if the hole ended now."""
        view, limit = self.view, self.view.options.play_to
        if view.hole + 1 == view.options.holes:
            return True
        scores = zip(view.totals, map(self.odds.score, self.odds.layouts), strict=True)
        return limit is not None and any(total + score >= limit for total, score in scores)

    def cost(self, ending: Ending, drawn: int) -> float:
        cost = super().cost(ending, drawn)
        if ending.closes and self._to_beat is not None:
            # Going out settles the match, which is worth more the safer the lead.
            behind = LAST_HOLE_WEIGHT * (self.odds.score(ending.layout, drawn) - self._to_beat)
            cost += max(-LAST_HOLE_LIMIT, min(LAST_HOLE_LIMIT, behind))
        return cost - self._hurry * (ending.closes or ending.down < self.down)
