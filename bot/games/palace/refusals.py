"""Why a move of Palace is illegal, and what would work."""

from bot.games.cards import Card, Rank
from bot.games.game import Move
from bot.games.palace.moves import Blind, Luck, PickUp, Play, Ready, Swap
from bot.games.palace.pile import rank_to_beat
from bot.games.palace.view import PalaceView
from bot.games.words import either


def why_not(view: PalaceView, move: Move) -> str:
    assert view.seat is not None
    face_up = tuple(filter(None, view.seats[view.seat].face_up))
    if view.opening:
        return (
            f"{_opening_cause(view.hand, face_up, move)} You can swap {_ranks(view.hand)} "
            f"from your hand for {_ranks(face_up)} on the table, or say ready."
        )
    return f"{_cause(view, face_up, move)} {_remedy(view.legal_moves)}"


def _ranks(cards: tuple[Card, ...]) -> str:
    return either(sorted({card.rank for card in cards}))


def _count(cards: tuple[Card, ...], rank: Rank) -> int:
    return sum(card.rank == rank for card in cards)


def _opening_cause(hand: tuple[Card, ...], face_up: tuple[Card, ...], move: Move) -> str:
    if not isinstance(move, Swap):
        return "Play starts when everyone is ready."
    if not _count(hand, move.hand):
        return f"You don't have {move.hand.spoken} in your hand."
    if not _count(face_up, move.table):
        return f"You don't have {move.table.spoken} face up."
    return "Swapping two cards of one rank changes nothing."


def _cause(view: PalaceView, face_up: tuple[Card, ...], move: Move) -> str:
    cards = view.hand or face_up
    where = "in your hand" if view.hand else "face up"
    match move:
        case Swap() | Ready():
            return "The opening is over."
        case Blind() if cards:
            return "Your face-down cards come last."
        case Blind(position):
            return f"You have no face-down card at position {position}."
        case _ if not cards:
            return "You have only face-down cards left."
        case Play(rank) if not _count(cards, rank):
            return f"You don't have {rank.spoken} {where}."
        case Play(rank, count) if not 0 < count <= _count(cards, rank):
            return f"You have only {_count(cards, rank)} of that rank {where}."
        case Play(rank) if top := rank_to_beat(view.pile, view.options):
            return f"{rank.spoken.capitalize()} can't go on {top.spoken}."
        case Luck() if not view.stock:
            return "The stock is empty."
        case Luck() | PickUp() if not view.pile:
            return "The pile is empty, so anything fits."
        case Luck() | PickUp() if not any(isinstance(m, PickUp) for m in view.legal_moves):
            return "You have a card that fits, so you must play."
        case PickUp(None):
            return "One of your face-up cards must go with the pile."
        case PickUp() if view.hand:
            return "No face-up card goes with the pile while you have a hand."
        case PickUp(Rank() as rank):
            return f"You don't have {rank.spoken} face up."
    return "That isn't a move of Palace."


def _remedy(legal: tuple[Move, ...]) -> str:
    if positions := [move.position for move in legal if isinstance(move, Blind)]:
        return f"You can turn over face-down card {either(positions)}."
    ways = []
    ranks = {move.rank for move in legal if isinstance(move, Play)}
    if ranks:
        wild_last = sorted(ranks, key=lambda rank: (rank in (Rank.TWO, Rank.TEN), rank))
        ways.append(f"play {either(wild_last)}")
    if PickUp() in legal:
        ways.append("pick up the pile")
    elif cards := [move.card for move in legal if isinstance(move, PickUp)]:
        ways.append(f"pick up the pile with your {either(cards)}")
    if Luck() in legal:
        ways.append("try your luck")
    return f"You can {', or '.join(ways)}."
