"""Helpers for telling the latest moves of any game: who made them, and how many fit."""

from collections.abc import Sequence

from bot.games.words import Voice, Words, laid_out, term
from bot.render.names import Player
from bot.render.text import length

NEWS_LIMIT = 2000


def movers(
    events: Sequence[tuple[int, int]], players: Sequence[Player], names: Sequence[str]
) -> list[str]:
    """Who made each of the latest events: the seat's player, or their stand-in.

    An event is given as its seat and the number of moves that it took, oldest first.
    """
    return [
        term("{name}’s stand-in", name=names[seat]) if stood_in else names[seat]
        for (seat, _), stood_in in zip(events, by_stand_ins(events, players), strict=True)
    ]


def by_stand_ins(events: Sequence[tuple[int, int]], players: Sequence[Player]) -> list[bool]:
    """Whether a stand-in made each of the events, which are given as for `movers`."""
    later = [0] * len(players)
    found = []
    for seat, taken in reversed(events):
        stood_in = players[seat].stood_in
        found.append(later[seat] < len(stood_in) and stood_in[-1 - later[seat]])
        later[seat] += taken
    return found[::-1]


def since_own_move(seats: Sequence[int], stood_in: Sequence[bool], seat: int | None) -> int:
    """Where the events after a seat's own last one begin; if there are none, that one's index."""
    own = [index for index, each in enumerate(seats) if each == seat and not stood_in[index]]
    return min(own[-1] + 1, len(seats) - 1) if own else 0


def last_lines(voice: Voice, text: str, most: int) -> str:
    return "\n".join(voice.say(text).split("\n")[-most:])


def is_returning(seat: int | None, players: Sequence[Player]) -> bool:
    return seat is not None and players[seat].returning


def in_small_print(sentences: Sequence[str]) -> Words:
    """The sentences in small print, one a line. The oldest are left out if they do not all fit."""
    return Words(_latest_that_fit, tuple(laid_out("-# {news}", news=each) for each in sentences))


def _latest_that_fit(voice: Voice, lines: Sequence[str]) -> str:
    said = [voice.say(line) for line in lines]
    while length("\n".join(said)) > NEWS_LIMIT:
        del said[0]
    return "\n".join(said)
