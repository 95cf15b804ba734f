"""What one player of Golf is told in private."""

from collections.abc import Sequence

from bot.games import Card, Move
from bot.games.game import places_by
from bot.games.golf import (
    Discard,
    Draw,
    Flip,
    GolfView,
    Knock,
    Ready,
    Replace,
    Source,
    card_value,
    score,
)
from bot.games.words import both
from bot.render.golf.grids import rows_of
from bot.render.golf.story import last_round
from bot.render.names import Player, bold_names
from bot.render.text import lines, ordinal, shown, signed


def panel_text(view: GolfView, players: Sequence[Player]) -> str:
    assert view.seat is not None
    return lines(
        _last_hole(view, view.seat),
        _own_cards(view, view.seat),
        last_round(view, bold_names(players)) if view.legal_moves else "",
        _prompt(view),
    )


def _last_hole(view: GolfView, seat: int) -> str:
    """How the last hole went, until the player has had a turn in this one."""
    turns_before_mine = (seat - view.hole) % view.players
    if view.last_hole is None or (view.turns > turns_before_mine and not view.over):
        return ""
    hole, place = view.last_hole, places_by(view.totals)[seat]
    return (
        f"Hole {hole.number + 1}: you scored **{signed(hole.scores[seat])}**. "
        f"You are {ordinal(place)}, with {signed(view.totals[seat])} in all."
    )


def _own_cards(view: GolfView, seat: int) -> str:
    layout = view.layouts[seat]
    if not any(layout):
        return f"Your {view.options.cards} cards are face down."
    rows = " / ".join(
        f"`{' '.join(str(card or '?') for card in row)}`" for row in rows_of(layout, view.options)
    )
    return f"Your cards show {signed(score(layout, view.options))} so far:\n{rows}"


def _priced(view: GolfView, card: Card) -> str:
    return f"{shown(card)} (worth {signed(card_value(card.rank, view.options))})"


def _prompt(view: GolfView) -> str:
    if view.over:
        return "The game is over."
    if not view.legal_moves:
        return "Waiting for the others." if view.opening else "Waiting for your turn."
    match view.legal_moves[0]:
        case Ready():
            return "**Remember your bottom two cards**, then tap Ready. You won't see them again."
        case Flip() if view.options.cards == 8:
            return "**Your turn.** First pick a column to turn up."
        case Flip(positions):
            return f"**Pick any {'two' if len(positions) == 2 else 'three'} cards** to turn up."
        case Draw():
            top = _priced(view, view.discards[-1])
            knock = " Or knock, if you think you are lowest." if Knock() in view.legal_moves else ""
            return f"**Your turn.** Draw from the stock, or take {top}.{knock}"
    assert view.drawn is not None
    if view.drawn_from is Source.DISCARD:
        return f"**You took** {_priced(view, view.drawn)}. Pick the card it replaces."
    otherwise = "discard it" if Discard() in view.legal_moves else "discard it and turn a card up"
    return f"**You drew** {_priced(view, view.drawn)}. Pick the card it replaces, or {otherwise}."


def tip(view: GolfView) -> str:
    if view.options.memory:
        return (
            "Lowest score wins, and your cards stay face down. "
            "Swap high cards for low ones (a king is 0), then knock."
        )
    best = "jokers are −5" if view.options.jokers else "twos are −2"
    return (
        f"Lowest score wins: swap high cards for low ones. Kings are 0, {best}, "
        "and a column of one rank scores 0."
    )


def move_label(view: GolfView, move: Move) -> str:
    match move:
        case Flip(positions):
            return f"Turn up {both(positions)}"
        case Draw(Source.STOCK):
            return "Draw from the stock"
        case Draw():
            return f"Take {view.discards[-1]}"
        case Replace(position):
            assert view.seat is not None
            return f"Replace {position} ({view.layouts[view.seat][position - 1] or 'face down'})"
        case Discard(None):
            return f"Discard {view.drawn}"
        case Discard(position):
            return f"Discard {view.drawn} and turn up {position}"
    return str(move).capitalize()
