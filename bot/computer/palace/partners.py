"""Palace's fixed opponent for the arena. It never changes, so that releases can be compared."""

from random import Random

from bot.computer.palace.casual import cheapest
from bot.computer.palace.rules import BY_WORTH
from bot.games import Move, Rank
from bot.games.palace import PalaceView

_WORTH = {rank: worth for worth, rank in enumerate((*BY_WORTH, Rank.JOKER))}


def thumb(view: PalaceView, rng: Random) -> Move:
    """Rules of thumb, which ignore the powers that house rules give."""
    return cheapest(view, _WORTH, singly=(Rank.TWO, Rank.TEN))
