"""Palace's sparring partner. It stays as it is, so that releases can be compared."""

from random import Random

from bot.games import Move, Rank
from bot.games.palace import Luck, PalaceView, Play, Ready, Swap


def thumb(view: PalaceView, rng: Random) -> Move:
    """Rules of thumb: the best cards go on the table, and the cheapest are played first."""
    if view.opening:
        swaps = [move for move in view.legal_moves if isinstance(move, Swap)]
        best = max(swaps, key=_gain, default=None)
        return best if best and _gain(best) > 0 else Ready()
    if plays := [move for move in view.legal_moves if isinstance(move, Play)]:
        rank = min((play.rank for play in plays), key=_worth)
        of_rank = [play for play in plays if play.rank is rank]
        return of_rank[0] if rank in (Rank.TWO, Rank.TEN) else of_rank[-1]
    if Luck() in view.legal_moves:
        return Luck()
    return view.legal_moves[0]


def _worth(rank: Rank) -> int:
    return {Rank.TWO: 15, Rank.TEN: 16}.get(rank, int(rank))


def _gain(swap: Swap) -> int:
    return _worth(swap.hand) - _worth(swap.table)
