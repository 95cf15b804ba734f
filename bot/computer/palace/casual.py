"""Palace's `normal` and `easy`. Neither takes the pile while it can play, so games move along."""

from random import Random

from bot.computer.palace.partners import thumb
from bot.computer.palace.position import WORTH
from bot.games import Card, Move, Rank
from bot.games.palace import Blind, PalaceSeat, PalaceView, Play, Ready, fitting_ranks


def normal(view: PalaceView, rng: Random) -> Move:
    """Sheds its cheapest cards, but stops a player who is about to go out if it can."""
    if isinstance(view.legal_moves[0], Blind):
        return rng.choice(view.legal_moves)
    plays = _plays(view)
    # Players who always choose alike can hand the same few cards round for ever.
    if plays and view.idle_moves > 8 * view.players and rng.random() < 0.3:
        return rng.choice(plays)
    rival = next_player(view)
    if plays and not view.stock and not rival.hand_size and (ranks := _face_up(rival)):
        for play in plays:
            if play.rank is not Rank.TEN and not ranks & fits_on(play.rank, view):
                return play
    return thumb(view, rng)


def easy(view: PalaceView, rng: Random) -> Move:
    """Often leaves good cards off the table, spends them too soon, and plays a pair singly."""
    if view.opening:
        return Ready() if rng.random() < 0.4 else thumb(view, rng)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if plays and rng.random() < 0.35:
        return rng.choice(plays)
    return thumb(view, rng)


def next_player(view: PalaceView) -> PalaceSeat:
    assert view.seat is not None
    seats = [(view.seat + view.direction * step) % view.players for step in range(1, view.players)]
    return view.seats[next(seat for seat in seats if seat not in view.out)]


def fits_on(rank: Rank, view: PalaceView) -> frozenset[Rank]:
    """The ranks that will fit once this one is played, unless it burns the pile."""
    return fitting_ranks((*view.pile, Card(rank, None)), view.options)


def _face_up(seat: PalaceSeat) -> set[Rank]:
    return {card.rank for card in seat.face_up if card}


def _plays(view: PalaceView) -> list[Play]:
    """The largest play of each rank, cheapest first."""
    largest = {move.rank: move for move in view.legal_moves if isinstance(move, Play)}
    return sorted(largest.values(), key=lambda play: WORTH[play.rank])
