"""What has happened at a table of Golf, in sentences. Names come ready for their medium."""

from collections.abc import Sequence

from bot.games.golf import (
    Discard,
    FinishedHole,
    Flip,
    GolfEvent,
    GolfView,
    Knock,
    Ready,
    Replace,
    Source,
)
from bot.games.words import both
from bot.render.text import shown, signed


def moves_told(view: GolfView, names: Sequence[str]) -> list[str]:
    """The latest moves of this hole, oldest first. An opening is news only until the next move."""
    events = [event for event in view.events if event.hole == view.hole]
    turns = [event for event in events[:-1] if not isinstance(event.move, Flip | Ready)]
    return [f"{names[event.seat]} {_deed(view, event)}." for event in (*turns, *events[-1:])]


def _deed(view: GolfView, event: GolfEvent) -> str:
    laid, discarded = shown(*event.shown), shown(event.discarded)
    match event.move:
        case Flip():
            return f"turned up {laid}"
        case Replace(position):
            verb = "took" if event.source is Source.DISCARD else "drew"
            card = laid if event.shown else "a card"
            # Elsewhere the new card lies face up, for all to see where it went.
            where = f" at {position}" if view.options.memory else ""
            return f"{verb} {card}, replacing {discarded}{where}"
        case Discard(None):
            return f"drew and discarded {discarded}"
        case Discard():
            return f"discarded {discarded} and turned up {laid}"
        case Knock():
            return "knocked"
    return "is ready"


def ending(view: GolfView) -> str:
    return "knocked" if view.options.memory else "went out"


def hole_told(view: GolfView, hole: FinishedHole, names: Sequence[str]) -> str:
    """Who ended a hole and who did best in it."""
    best = min(hole.scores)
    winners = [names[seat] for seat, score in enumerate(hole.scores) if score == best]
    who = both(winners) if len(winners) <= 3 else f"{len(winners)} players"
    if hole.ended_by is None:
        how = f"the turns ran out, and {who}"
    elif winners == [names[hole.ended_by]]:
        how = f"{who} {ending(view)} and"
    else:
        how = f"{names[hole.ended_by]} {ending(view)}, and {who}"
    return f"Hole {hole.number + 1} is over: {how} scored best with {signed(best)}."


def last_round(view: GolfView, names: Sequence[str]) -> str:
    if view.ended_by is None or view.over:
        return ""
    return f"{names[view.ended_by]} {ending(view)}: the others have one last turn."


def piles_told(view: GolfView) -> str:
    top = shown(view.discards[-1]) if view.discards else "empty"
    return f"Discard pile: {top}. Stock: {view.stock}."


def holding(view: GolfView, names: Sequence[str]) -> str:
    """What the player in the middle of a turn is seen to hold."""
    if view.drawn_from is None or view.over:
        return ""
    name = names[view.to_act[0]]
    if view.drawn_from is Source.STOCK:
        return f"{name} has drawn from the stock."
    return f"{name} has taken {shown(view.drawn)}."


def hole_on_show(view: GolfView) -> FinishedHole | None:
    """The finished hole that the picture shows: the next is dealt at once, and would hide it."""
    # With eight cards there is no common opening: the first turn begins with its own flip.
    untouched = view.options.cards == 8 and not any(map(any, view.layouts))
    last = len(view.holes) == view.options.holes
    return view.last_hole if last or view.opening or untouched else None
