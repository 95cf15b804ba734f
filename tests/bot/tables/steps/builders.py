"""Tables for the tests of pure steps, with the default `Timing`.

A seat is given as a user id, as a computer's level, or as a `Seat`. The first person is the host.
"""

from dataclasses import replace

import pytest

from bot.games import game_type
from bot.tables import Ending, Pace, Person, Presence, Refusal, Seat, Status, Table, Timing
from bot.tables.model.seat import Guest
from bot.tables.model.terms import Terms

ANN, BO, CY, DEE, EVE, STRANGER = 11, 12, 13, 14, 15, 99
OPENED, NOW = 1000, 1010
"""When every table here was opened and last touched, and when most steps are taken."""
CONTEST = Terms(7)
PLAYED_THROUGH = Terms(7, played_through=True)


def person(user_id):
    return Person(user_id, f"Player {user_id}", f"user{user_id}")


def seat(who, **changes):
    if isinstance(who, str):
        who = Seat(f"Computer {who}", level=who)
    elif isinstance(who, int):
        who = Seat(f"Player {who}", who, username=f"user{who}")
    return replace(who, **changes)


def away(who, **changes):
    return seat(who, presence=Presence.AWAY, **changes)


def gone(who, **changes):
    return seat(who, presence=Presence.GONE, **changes)


def excused(who):
    """Removed by a moderator, having missed no turn."""
    return gone(who, removed=True)


def latecomer(who, **changes):
    return seat(who, took_over="easy", **changes)


def guests(role, *user_ids):
    return tuple(Guest(each, f"Player {each}", role) for each in user_ids)


def rules(game="golf", **options):
    return game_type(game).options_type(**options)


def lobby_of(*seats, game="golf", **changes):
    table = Table(
        id=5,
        guild_id=1,
        channel_id=2,
        game_name=game,
        options=rules(game),
        pace=Pace.LIVE,
        level="normal",
        seats=tuple(map(seat, seats)),
        secret="a secret",
        timing=Timing(),
        created_at=OPENED,
        touched_at=OPENED,
        deadline=OPENED + 60,
    )
    return replace(table, **changes)


def dealt(*seats, **changes):
    """Nobody has moved. In Golf nobody has seen a card, and all are to make their opening."""
    table = lobby_of(*seats, **changes)
    game = table.kind(len(seats), "a seed", table.options)
    return replace(table, status=Status.PLAYING, dealt=game, fresh_from=(0,) * len(seats))


def under_way(*seats, **changes):
    """Past the opening, in turn 2, with seat 0 to move. Everybody has taken part."""
    table = dealt(*seats, **changes)
    for index in range(len(seats)):
        table.game.play(index, "flip 1 2" if table.game_name == "golf" else "ready")
    return replace(table, have_played=frozenset(range(len(seats))))


def with_game(table, **public_state):
    """The table with another `turn`, `to_act`, `out` or `rounds`, however they came about."""
    game = table.game.copy()
    vars(game).update(public_state)
    return replace(table, dealt=game)


def scored(*seats, scores=None, **changes):
    """Golf after one hole, in which each seat did better than the next unless `scores` says."""
    return with_game(under_way(*seats, **changes), rounds=(tuple(scores or range(len(seats))),))


def finished(table, ending=Ending.ENDED):
    return replace(table, status=Status.FINISHED, ending=ending, ended_at=NOW, deadline=None)


def played_out(*seats, **changes):
    """`scored`, where that hole was the last."""
    return finished(with_game(scored(*seats, **changes), to_act=()), Ending.PLAYED)


def who_sits(table):
    return [each.user_id or each.level for each in table.seats]


def refused(words):
    return pytest.raises(Refusal, match=words)
