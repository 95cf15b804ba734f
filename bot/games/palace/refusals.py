"""Why a move of Palace is illegal, and what would work."""

from bot.games.cards import Card, Rank
from bot.games.game import Move
from bot.games.palace.moves import Blind, Luck, PickUp, Play, Ready, Swap
from bot.games.palace.powers import powers_of, rank_to_beat
from bot.games.palace.view import PalaceView
from bot.games.words import Words, capitalised, either, phrase, sentences


def why_not(view: PalaceView, move: Move) -> Words:
    assert view.seat is not None
    face_up = tuple(filter(None, view.seats[view.seat].face_up))
    if view.opening:
        remedy = phrase(
            "You can swap {hand} from your hand for {table} on the table, or say ready.",
            hand=_ranks(view.hand),
            table=_ranks(face_up),
        )
        return sentences(_opening_cause(view.hand, face_up, move), remedy)
    return sentences(_cause(view, face_up, move), _remedy(view.legal_moves))


def _ranks(cards: tuple[Card, ...]) -> Words:
    return either(sorted({card.rank for card in cards}))


def _count(cards: tuple[Card, ...], rank: Rank) -> int:
    return sum(card.rank == rank for card in cards)


def _not_in_hand(rank: Rank) -> Words:
    return phrase("You don't have {card} in your hand.", card=rank.spoken)


def _not_face_up(rank: Rank) -> Words:
    return phrase("You don't have {card} face up.", card=rank.spoken)


def _opening_cause(hand: tuple[Card, ...], face_up: tuple[Card, ...], move: Move) -> Words:
    if not isinstance(move, Swap):
        return phrase("Play starts when everyone is ready.")
    if not _count(hand, move.hand):
        return _not_in_hand(move.hand)
    if not _count(face_up, move.table):
        return _not_face_up(move.table)
    return phrase("Swapping two cards of one rank changes nothing.")


def _cause(view: PalaceView, face_up: tuple[Card, ...], move: Move) -> Words:
    cards = view.hand or face_up
    match move:
        case Swap() | Ready():
            return phrase("The opening is over.")
        case Blind() if cards:
            return phrase("Your face-down cards come last.")
        case Blind(position):
            return phrase("You have no face-down card at position {position}.", position=position)
        case _ if not cards:
            return phrase("You have only face-down cards left.")
        case Play(rank) if not _count(cards, rank):
            return _not_in_hand(rank) if view.hand else _not_face_up(rank)
        case Play(rank, count) if not 0 < count <= _count(cards, rank):
            held = _count(cards, rank)
            if view.hand:
                return phrase("You have only {number} of that rank in your hand.", number=held)
            return phrase("You have only {number} of that rank face up.", number=held)
        case Play(rank) if top := rank_to_beat(view.pile, view.options):
            return _does_not_fit(view, rank, top)
        case Luck() if not view.stock:
            return phrase("The stock is empty.")
        case Luck() | PickUp() if not view.pile:
            return phrase("The pile is empty, so anything fits.")
        case Luck() | PickUp() if not any(isinstance(m, PickUp) for m in view.legal_moves):
            return phrase("You have a card that fits, so you must play.")
        case PickUp(None):
            return phrase("One of your face-up cards must go with the pile.")
        case PickUp() if view.hand:
            return phrase("No face-up card goes with the pile while you have a hand.")
        case PickUp(Rank() as rank):
            return _not_face_up(rank)
    return phrase("That isn't a move of Palace.")


def _does_not_fit(view: PalaceView, rank: Rank, top: Rank) -> Words:
    """Say that a card does not fit, naming each house rule that is part of the reason."""
    return sentences(
        capitalised(phrase("{card} can't go on {top}.", card=rank.spoken, top=top.spoken)),
        _explain_invisible(view) if view.pile[-1].rank is not top else "",
        _explain_low_card(view, rank, top) if top is powers_of(view.options).low else "",
    )


def _explain_invisible(view: PalaceView) -> Words:
    rank = view.pile[-1].rank
    return phrase("Here {cards} are invisible, so the card beneath counts.", cards=rank.plural)


def _explain_low_card(view: PalaceView, rank: Rank, low: Rank) -> Words:
    if rank is Rank.TEN:
        return phrase("Under the rule Strict low, not even a 10 fits on the low card.")
    return phrase(
        "Here {card} is the low card, and takes {rank} or lower.", card=low.spoken, rank=low
    )


def _remedy(legal: tuple[Move, ...]) -> Words:
    if positions := [move.position for move in legal if isinstance(move, Blind)]:
        return phrase("You can turn over face-down card {positions}.", positions=either(positions))
    fitting = {move.rank for move in legal if isinstance(move, Play)}
    ranks = either(sorted(fitting, key=lambda rank: (rank in (Rank.TWO, Rank.TEN), rank)))
    # A hand is refilled while the stock lasts, so luck is never offered with face-up cards.
    if own := either(move.card for move in legal if isinstance(move, PickUp) and move.card):
        if ranks:
            return phrase(
                "You can play {ranks}, or pick up the pile with your {own}.", ranks=ranks, own=own
            )
        return phrase("You can pick up the pile with your {own}.", own=own)
    if Luck() in legal:
        if ranks:
            return phrase(
                "You can play {ranks}, or pick up the pile, or try your luck.", ranks=ranks
            )
        return phrase("You can pick up the pile, or try your luck.")
    if PickUp() in legal:
        if ranks:
            return phrase("You can play {ranks}, or pick up the pile.", ranks=ranks)
        return phrase("You can pick up the pile.")
    return phrase("You can play {ranks}.", ranks=ranks)
