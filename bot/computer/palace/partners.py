"""Palace's sparring partner. It stays as it is, so that releases can be compared."""

from random import Random

from bot.computer.palace.position import WORTH
from bot.games import Move, Rank
from bot.games.palace import Luck, PalaceView, PickUp, Play, Ready, Swap


def thumb(view: PalaceView, rng: Random) -> Move:
    """Rules of thumb: the best cards go on the table, and the cheapest are played first."""
    if view.opening:
        swaps = [move for move in view.legal_moves if isinstance(move, Swap)]
        best = max(swaps, key=_gain, default=None)
        return best if best and _gain(best) > 0 else Ready()
    if plays := [move for move in view.legal_moves if isinstance(move, Play)]:
        rank = min((play.rank for play in plays), key=WORTH.__getitem__)
        of_rank = [play for play in plays if play.rank is rank]
        return of_rank[0] if rank in (Rank.TWO, Rank.TEN) else of_rank[-1]
    if Luck() in view.legal_moves:
        return Luck()
    return min(view.legal_moves, key=_worth_taken)


def _gain(swap: Swap) -> int:
    return WORTH[swap.hand] - WORTH[swap.table]


def _worth_taken(move: Move) -> int:
    return WORTH[move.card] if isinstance(move, PickUp) and move.card else 0
