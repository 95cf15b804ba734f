"""What has happened at a table of Palace, in sentences."""

from collections.abc import Sequence

from bot.games import Rank
from bot.games.palace import PalaceEvent, PalaceView, Ready, Swap, rank_to_beat
from bot.games.palace.game import IDLE_MOVES_PER_PLAYER
from bot.games.palace.powers import powers_of, top_run
from bot.games.words import Words, joined, ordinal, phrase, sentences, term
from bot.render.latest import by_stand_ins, in_small_print, is_returning, movers, since_own_move
from bot.render.names import Player, bold_names
from bot.render.palace.moves import describe_move
from bot.render.text import shown


def describe_moves(view: PalaceView, players: Sequence[Player], most: int) -> list[Words]:
    """The latest moves, oldest first."""
    return _describe_events(view, players, range(len(view.events))[-most:])


def news(view: PalaceView, players: Sequence[Player]) -> str:
    """Leaves out the opening's moves, since the picture shows their outcome."""
    if view.seat in view.out:
        return in_small_print(describe_exits(view, players, only=view.seat))
    plays = [i for i, event in enumerate(view.events) if not isinstance(event.move, Swap | Ready)]
    stood_in = by_stand_ins([(event.seat, 1) for event in view.events], players)
    own = [i for i in plays if view.events[i].seat == view.seat and not stood_in[i]][-1:]
    if view.legal_moves or view.over or is_returning(view.seat, players):
        return in_small_print(
            _describe_events(view, players, [i for i in plays if not own or i >= own[0]])
        )
    return in_small_print(_describe_events(view, players, own))


def events_since_own_turn(view: PalaceView, players: Sequence[Player]) -> list[PalaceEvent]:
    """The plays that a seat's picture marks."""
    stood_in = by_stand_ins([(event.seat, 1) for event in view.events], players)
    first = since_own_move([event.seat for event in view.events], stood_in, view.seat)
    return [event for event in view.events[first:] if not isinstance(event.move, Swap | Ready)]


def describe_exits(
    view: PalaceView, players: Sequence[Player], only: int | None = None
) -> list[Words]:
    """The move with which each player went out, however many moves have followed it."""
    names = bold_names(players)
    exits = [event for event in view.exits if only in (None, event.seat)]
    made_by = movers([(event.seat, 1) for event in exits], players, names)
    return [
        describe_move(view, event, name, names) for event, name in zip(exits, made_by, strict=True)
    ]


def _describe_events(
    view: PalaceView, players: Sequence[Player], indexes: Sequence[int]
) -> list[Words]:
    names = bold_names(players)
    made_by = movers([(event.seat, 1) for event in view.events], players, names)
    return [describe_move(view, view.events[index], made_by[index], names) for index in indexes]


def anything_fits(view: PalaceView) -> bool:
    return rank_to_beat(view.pile, view.options) in (None, Rank.TWO)


def what_fits(view: PalaceView) -> Words:
    """Such as "9 or higher", leaving aside the cards that always fit."""
    if anything_fits(view):
        return term("any card")
    rank = rank_to_beat(view.pile, view.options)
    if rank is powers_of(view.options).low:
        return term("{rank} or lower", rank=rank)
    return Rank.ACE.spoken if rank is Rank.ACE else term("{rank} or higher", rank=rank)


def describe_pile(view: PalaceView) -> Words:
    if not view.pile:
        return phrase("The pile is empty.")
    top = shown(*top_run(view.pile))
    return phrase("Pile of {size}: {cards} on top.", size=len(view.pile), cards=top)


def describe_middle(view: PalaceView) -> Words:
    """The pile, the stock and the direction of play."""
    return sentences(
        describe_pile(view),
        phrase("It takes {cards}.", cards=what_fits(view)) if view.pile and not view.over else "",
        phrase("Stock: {cards}.", cards=view.stock),
        phrase("Play runs in reverse.") if view.direction < 0 else "",
    )


def describe_seat(view: PalaceView, seat: int) -> Words:
    if seat in view.out:
        return phrase("out, {place}", place=ordinal(view.out.index(seat) + 1))
    cards = view.seats[seat]
    parts = [
        in_hand(cards.hand_size) if cards.hand_size else "",
        term("{cards} face up", cards=shown(*cards.face_up)) if any(cards.face_up) else "",
        term("{number} face down", number=len(cards.face_down)) if cards.face_down else "",
    ]
    return joined(", ", parts)


def in_hand(number: int) -> Words:
    return term("{number} in hand", number=number)


def describe_deadlock(view: PalaceView) -> str:
    if view.idle_moves < IDLE_MOVES_PER_PLAYER * view.players:
        return ""
    return phrase("Play was going round in circles, so those still in are placed by fewest cards.")
