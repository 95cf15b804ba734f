"""What one player of Palace is told in private."""

from collections.abc import Sequence
from itertools import groupby

from bot.games import Move
from bot.games.palace import Blind, Luck, PalaceView, PickUp, Play, Swap
from bot.games.words import counted
from bot.render.names import Player
from bot.render.palace.story import pile_told, what_fits
from bot.render.text import lines, ordinal, shown


def panel_text(view: PalaceView, players: Sequence[Player]) -> str:
    assert view.seat is not None
    if view.seat in view.out:
        return f"**You are out, in {ordinal(view.out.index(view.seat) + 1)} place.**"
    own = view.seats[view.seat]
    hand = " ".join(shown(*cards) for _, cards in groupby(view.hand, lambda card: card.rank))
    face_up = " ".join(shown(card) for card in own.face_up if card)
    return lines(
        f"Your hand: {hand}" if hand else "Your hand is empty.",
        f"Face up: {face_up}" if face_up else f"Face down: {counted(len(own.face_down), 'card')}",
        pile_told(view) if view.legal_moves and not view.opening else "",
        _prompt(view),
    )


def _prompt(view: PalaceView) -> str:
    if view.over:
        return "The game is over."
    if not view.legal_moves:
        return "Waiting for the others." if view.opening else "Waiting for your turn."
    if view.opening:
        return (
            "**Swap cards if you like, then tap Ready.** "
            "Face-up cards are played late, so put 2s, 10s and high cards there."
        )
    match view.legal_moves[0]:
        case Blind():
            return "**Your turn.** Turn over a face-down card, and hope that it fits."
        case Play():
            source = "" if view.hand else " from your face-up cards"
            return f"**Your turn.** Play {what_fits(view)}{_or_wild(view)}{source}."
    luck = ", or try your luck with the top card of the stock" * (Luck() in view.legal_moves)
    along = "" if view.hand else " with one of your face-up cards"
    return f"**Your turn, and nothing fits.** Pick up the pile{along}{luck}."


def _or_wild(view: PalaceView) -> str:
    if what_fits(view) == "any card":
        return ""
    return " (or a 2, 3 or 10)" if view.options.invisible_threes else " (or a 2 or 10)"


def tip(view: PalaceView) -> str:
    return (
        "Get rid of all your cards: match or beat the top of the pile, or pick it up. "
        "A 2 fits on anything, and a 10 burns the pile."
    )


def move_label(view: PalaceView, move: Move) -> str:
    match move:
        case Play(rank, count):
            return "Play" + f" {rank}" * count
        case Swap(hand, table):
            return f"Lay {hand}, take {table}"
        case PickUp(None):
            return f"Pick up {counted(len(view.pile), 'card')}"
        case PickUp(rank):
            return f"Pick up with your {rank}"
        case Luck():
            return "Try your luck"
        case Blind(position):
            return f"Turn over {position}"
    return str(move).capitalize()
