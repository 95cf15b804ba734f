"""What has happened at a table of Palace, in sentences. Names come ready for their medium."""

from collections.abc import Sequence
from itertools import groupby

from bot.games import Card, Rank
from bot.games.palace import (
    Blind,
    Luck,
    PalaceEvent,
    PalaceView,
    PickUp,
    Play,
    Swap,
    rank_to_beat,
)
from bot.games.palace.game import IDLE_MOVES_A_PLAYER
from bot.games.words import both, counted
from bot.render.text import ordinal, shown


def moves_told(view: PalaceView, names: Sequence[str]) -> list[str]:
    """The latest moves, oldest first."""
    return [_told(view, event, names) for event in view.events]


def _told(view: PalaceView, event: PalaceEvent, names: Sequence[str]) -> str:
    deeds = [_deed(event)]
    if event.picked_up and not isinstance(event.move, PickUp):
        deeds.append(f"had to pick up {counted(event.picked_up, 'card')}")
    if event.burnt:
        deeds.append("burnt the pile")
    if event.reversed:
        deeds.append("reversed the direction")
    if event.skipped is not None:
        deeds.append(f"skipped {names[event.skipped]}")
    if event.went_out:
        deeds.append(f"went out {ordinal(view.out.index(event.seat) + 1)}")
    return f"{names[event.seat]} {both(deeds)}."


def _deed(event: PalaceEvent) -> str:
    cards = shown(*event.cards)
    match event.move:
        case Play():
            return f"played {cards}"
        case PickUp():
            own = f", with their own {cards}" if event.cards else ""
            return f"picked up {counted(event.picked_up, 'card')}{own}"
        case Luck():
            return f"tried their luck with {cards}"
        case Blind():
            return f"turned over {cards}"
        case Swap():
            laid, taken = event.cards
            return f"laid {shown(laid)} face up for {shown(taken)}"
    return "is ready"


def top_run(pile: Sequence[Card]) -> list[Card]:
    """The cards of one rank at the very top of the pile, which count towards a burn."""
    return next((list(run)[::-1] for _, run in groupby(pile[::-1], lambda card: card.rank)), [])


def what_fits(view: PalaceView) -> str:
    """Such as "9 or higher", leaving aside the cards that always fit."""
    rank = rank_to_beat(view.pile, view.options)
    if rank in (None, Rank.TWO):
        return "any card"
    if rank is Rank.SEVEN and view.options.low_sevens:
        return "7 or lower"
    return "an ace" if rank is Rank.ACE else f"{rank} or higher"


def pile_told(view: PalaceView) -> str:
    if not view.pile:
        return "The pile is empty."
    return f"Pile of {len(view.pile)}: {shown(*top_run(view.pile))} on top."


def middle_told(view: PalaceView) -> str:
    """The pile, the stock and the direction of play."""
    needs = f" It takes {what_fits(view)}." if view.pile and not view.over else ""
    reversed_ = " Play runs in reverse." if view.direction < 0 else ""
    return f"{pile_told(view)}{needs} Stock: {view.stock}.{reversed_}"


def seat_told(view: PalaceView, seat: int) -> str:
    if seat in view.out:
        return f"out, {ordinal(view.out.index(seat) + 1)}"
    cards = view.seats[seat]
    parts = [
        f"{cards.hand_size} in hand" if cards.hand_size else "",
        f"{shown(*cards.face_up)} face up" if any(cards.face_up) else "",
        f"{len(cards.face_down)} face down" if cards.face_down else "",
    ]
    return ", ".join(filter(None, parts))


def deadlock_told(view: PalaceView) -> str:
    if view.idle_moves < IDLE_MOVES_A_PLAYER * view.players:
        return ""
    return "Play was going round in circles, so those still in are placed by fewest cards."
