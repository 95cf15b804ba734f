"""The seven rules, told from the steps to what they do to a career, with the ways to cheat them."""

import pytest

from bot.durations import DAY
from bot.results.careers import Career
from bot.tables import Actor, Pace, Stakes, Status
from bot.tables.model.seat import Role
from bot.tables.steps import (
    counting,
    invitations,
    kicks,
    latecomers,
    lobby,
    play,
    seats,
    series,
)
from bot.tables.steps.deadlines import advance
from bot.tables.steps.ending import ask_to_end, free_channel, stop
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    MODERATOR,
    NOW,
    OPENED,
    PLAYED_THROUGH,
    TIMING,
    after,
    at_deadline,
    away,
    dealt,
    finished,
    gone,
    guests,
    lobby_of,
    person,
    refused,
    scored,
    seat,
    taking_part,
    under_way,
    who_sits,
    with_game,
)


def careers(table):
    """What this game alone makes of the career of each person for whom it has a result."""
    if table.status is Status.CLOSED:
        return {}
    outcome = counting.outcome(table)
    by_seat = {each.seat: Career() for each in outcome.people}
    outcome.add_to(by_seat, rate=True)
    return {each.user_id: by_seat[each.seat] for each in outcome.people}


def gains(table):
    """By person: 1 if their rating rose, -1 if it fell, and 0 if it stayed."""
    changes = {
        who: each.rating.shown - Career().rating.shown for who, each in careers(table).items()
    }
    return {who: (change > 0) - (change < 0) for who, change in changes.items()}


def solo_record(table):
    solo = careers(table)[ANN].solo
    return solo.games, solo.wins


def play_out(table, *scores):
    return advance(table, with_game(table, to_act=(), rounds=(scores,)), NOW, TIMING)


def without_bo(game="golf"):
    """Ann and Cy have made their openings, and Bo's time has run out before he did anything."""
    table = dealt(ANN, BO, CY, game=game)
    for user_id in (ANN, CY):
        table = after(table, play.move, user_id, "flip 1 2" if game == "golf" else "ready")
    return at_deadline(table)


# 1. You know before the deal whether it counts.


@pytest.mark.parametrize("terms", [{"stakes": Stakes.FRIENDLY}, {"unrated_pairs": ((0, 1),)}])
def test_a_friendly_game_or_one_dealt_over_the_daily_limit_touches_no_career(terms):
    assert careers(play_out(under_way(ANN, BO, **terms), 0, 1)) == {ANN: Career(), BO: Career()}


# 2. You are in once you have taken part.


@pytest.mark.parametrize("game", ["golf", "palace"])
def test_nobody_watches_the_stand_in_and_then_takes_their_seat_back(game):
    table = without_bo(game)
    assert who_sits(table) == [ANN, "normal", CY]
    assert seats.take_part(table, NOW, BO) is seats.come_back(table, NOW, BO) is table
    with refused("counts neither for you nor against you"):
        table.seat_of(BO)


def test_the_game_is_nothing_to_someone_who_never_came_even_if_they_win_as_a_latecomer():
    table = after(without_bo(), latecomers.ask_to_play, person(BO))
    table = after(table, latecomers.admit, ANN, BO)
    assert table.is_seated(BO)
    assert gains(play_out(table, 1, 0, 2)) == {ANN: 1, CY: -1}


def test_whoever_has_seen_their_cards_cannot_get_out_of_the_game_for_nothing():
    table = dealt(taking_part(ANN), BO, game="palace")
    unseen, seen = table, after(table, seats.take_part, BO)
    for table, expected in ((unseen, {ANN: 0}), (seen, {ANN: 1, BO: -1})):
        assert gains(after(after(table, play.leave, BO), ask_to_end, Actor(ANN))) == expected


# 3. Leaving is losing.


@pytest.mark.parametrize(
    "table",
    [
        after(under_way(ANN, BO), play.leave, ANN),
        at_deadline(under_way(seat(ANN, missed=2), BO)),
        after(under_way(seat(ANN, missed=2), BO), kicks.kick, Actor(BO), 0),
    ],
    ids=["left", "is away", "was voted out"],
)
def test_the_best_cards_lose_for_someone_who(table):
    assert gains(play_out(table, 0, 1)) == {ANN: -1, BO: 1}


@pytest.mark.parametrize(
    ("step", "args"), [(play.leave, [ANN]), (ask_to_end, [Actor(ANN, is_moderator=True)])]
)
def test_against_computers_breaking_off_is_a_loss_from_the_deal_on(step, args):
    table = after(lobby_of(ANN, "easy"), lobby.deal, ANN, "a salt", TIMING)
    assert solo_record(after(table, step, *args)) == (1, 0)


@pytest.mark.parametrize(
    ("step", "args"),
    [(ask_to_end, [MODERATOR]), (kicks.kick, [MODERATOR, 0]), (free_channel, []), (stop, [])],
    ids=["ending it", "removing its player", "starting another", "deleting the channel"],
)
def test_no_second_account_erases_a_loss_to_computers_by(step, args):
    table = after(scored(ANN, "easy", scores=(30, 0)), step, *args)
    assert (table.is_private, table.is_open) == (True, True)
    assert solo_record(at_deadline(table)) == (1, 0)


# 4. Where you play, you are just a player.


@pytest.mark.parametrize(("step", "args"), [(ask_to_end, []), (kicks.kick, [1])])
def test_a_moderator_who_leaves_a_game_gains_no_power_over_it(step, args):
    table = after(scored(ANN, BO, CY), play.leave, ANN)
    with refused("You left|Only its players"):
        step(table, NOW, Actor(ANN, is_moderator=True), *args)


# 5. Nobody else can make you lose.


def test_a_troll_whom_a_moderator_removes_wins_nothing_and_takes_nobodys_rating():
    table = play_out(after(under_way(ANN, BO, CY), kicks.kick, MODERATOR, 1), 1, 0, 2)
    assert (table.seats[1].name, gains(table)) == ("Birdie", {ANN: 1, CY: -1})


@pytest.mark.parametrize(("step", "args"), [(ask_to_end, [MODERATOR]), (stop, [])])
def test_a_stop_counts_only_against_those_who_had_left(step, args):
    table = after(scored(gone(ANN), BO, away(CY)), step, *args)
    assert gains(table) == {ANN: -1, BO: 0, CY: 0}


# 6. A game that its players agree to end counts as it stands.


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (scored(ANN, BO), {ANN: 1, BO: -1}),
        (under_way(ANN, BO), {}),
        (under_way(ANN, BO, gone(CY)), {ANN: 0, BO: 0, CY: -1}),
    ],
)
def test_an_agreed_end_counts_by_finished_holes_or_else_only_against_leavers(table, expected):
    table = after(after(table, ask_to_end, Actor(ANN)), ask_to_end, Actor(BO))
    assert gains(table) == expected


# 7. Help costs the win.


@pytest.mark.parametrize(
    ("step", "args"), [(play.take_hint, [ANN, 0]), (latecomers.admit, [ANN, BO])]
)
def test_with_help_a_game_against_computers_can_be_lost_but_not_won(step, args):
    table = under_way(ANN, "easy", guests=guests(Role.ASKING, BO))
    assert solo_record(play_out(table, 0, 1)) == (1, 1)
    table = after(table, step, *args)
    assert solo_record(play_out(table, 0, 1)) == (0, 0)
    assert solo_record(play_out(table, 1, 0)) == (1, 0)


# What follows.


@pytest.mark.parametrize("second", ["easy", gone(BO)])
def test_no_bystander_ends_a_slow_tournament_game_by_starting_another_in_its_thread(second):
    table = under_way(ANN, second, terms=PLAYED_THROUGH, pace=Pace.SLOW)
    with refused("Wait for it to end"):
        free_channel(table, OPENED + DAY)


@pytest.mark.parametrize(
    ("step", "args"),
    [
        (lobby.remove, [str(ANN)]),
        (lobby.remove, [str(CY)]),
        (lobby.add_computer, []),
        (lobby.change_rules, []),
        (lobby.set_friendly, [True]),
        (invitations.close_to_others, [True]),
        (ask_to_end, []),
    ],
)
def test_nobody_but_a_moderator_takes_over_the_lobby_of_a_quiet_host(step, args):
    table = lobby_of(ANN, BO, CY, touched_at=NOW - DAY)
    with refused("Only the host or a moderator can"):
        step(table, NOW, Actor(BO), *args)
    assert step(table, NOW, MODERATOR, *args) is not table


def test_a_removed_player_can_neither_open_nor_join_any_rematch_of_the_series():
    table = play_out(after(under_way(ANN, BO, CY), kicks.kick, MODERATOR, 1), 0, 1, 2)
    for _ in range(2):
        with refused("You were removed"):
            series.rematch(table, NOW, person(BO))
        table = series.rematch(table, NOW, person(ANN))
        with refused("You were removed"):
            lobby.join(table, NOW, person(BO))
        table = lobby.join(table, NOW, person(CY))
        table = finished(lobby.deal(table, NOW, ANN, "a salt", TIMING))


def test_a_refused_latecomer_cannot_become_host_by_opening_the_rematch():
    table = after(under_way(ANN, "easy"), latecomers.ask_to_play, person(BO))
    table = after(after(table, latecomers.decline, ANN, BO), latecomers.ask_for_next, person(BO))
    with refused("Only someone who was dealt in"):
        series.rematch(play_out(table, 0, 1), NOW, person(BO))


def test_palace_that_is_ended_before_a_card_is_played_counts_for_nothing():
    table = after(under_way(ANN, BO, game="palace"), ask_to_end, Actor(ANN))
    assert after(table, ask_to_end, Actor(BO)).status is Status.CLOSED


def test_whoever_leaves_first_loses_though_the_other_leaves_in_the_same_turn():
    table = after(after(scored(ANN, BO), play.leave, ANN), play.leave, BO)
    assert gains(table) == {ANN: -1, BO: 0}


def test_a_vote_to_end_never_turns_into_a_claim():
    table = after(after(scored(ANN, BO), ask_to_end, Actor(ANN)), play.leave, BO)
    assert table.is_open and not table.ballots


def test_a_rematch_keeps_its_host_though_any_of_its_players_may_deal():
    old = finished(scored(ANN, gone(BO), "easy"))
    table = series.rematch(old, NOW, person(BO))
    with refused("host"):
        lobby.remove(table, NOW, Actor(BO), str(ANN))
    assert lobby.deal(table, NOW, BO, "salt", TIMING).is_host(BO)


def test_stepping_out_of_a_lobby_dodges_no_removal():
    table = lobby.remove(after(lobby_of(ANN, BO), play.leave, BO), NOW, Actor(ANN), str(BO))
    with refused("were removed"):
        lobby.join(table, NOW, person(BO))
