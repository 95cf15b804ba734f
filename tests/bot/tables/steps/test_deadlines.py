from dataclasses import replace

import pytest

from bot.durations import DAY
from bot.tables import Ending, Status, Timing
from bot.tables.model.location import NO_CHANNEL
from bot.tables.model.seat import Ballot, Motion
from bot.tables.model.sleeper import Sleeper
from bot.tables.model.terms import Terms
from bot.tables.steps import ballots, deadlines, lobby, play, votes_to_end
from bot.tables.steps.deadlines import advance, expire, postpone
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    DEE,
    EVE,
    NOW,
    OPENED,
    PLAYED_THROUGH,
    away,
    dealt,
    finished,
    gone,
    lobby_of,
    person,
    scored,
    seat,
    under_way,
    with_game,
)

DEADLINE = OPENED + 60


def after(table, step, *args):
    return advance(table, step(table, NOW, *args), NOW)


def left_alone(table, now=NOW):
    return advance(table, table, now)


def calls(table):
    return [each.called for each in table.seats]


def test_a_table_that_a_step_has_ended_gets_no_deadline():
    table = scored(ANN, BO)
    assert advance(table, finished(table), NOW) == finished(table)


def test_any_step_in_a_lobby_starts_its_wait_again_and_the_deal_starts_a_turn():
    assert after(lobby_of(ANN), lobby.join, person(BO)).deadline == NOW + 15 * 60
    assert after(lobby_of(ANN, BO), lobby.deal, ANN, "a salt").deadline == NOW + 60


def test_the_clock_starts_again_with_each_turn_and_not_with_each_move():
    drawn = after(under_way(ANN, BO), play.move, ANN, "draw stock")
    assert drawn.deadline == DEADLINE
    assert after(drawn, play.move, ANN, "discard").deadline == NOW + 60


def test_a_game_that_the_rules_have_ended_is_finished():
    table = left_alone(with_game(scored(ANN, BO), to_act=()))
    assert (table.status, table.ending, table.ended_at) == (Status.FINISHED, Ending.PLAYED, NOW)


def test_a_step_at_the_end_of_the_seal_is_void_and_the_table_ends():
    table = dealt(ANN, "easy", event=Terms(7, sealed_until=NOW))
    moved = play.move(table, NOW, ANN, "flip 1 2")
    assert advance(table, moved, NOW - 0.5) == moved
    late = advance(table, moved, NOW)
    assert (late.ending, late.move_count) == (Ending.IDLE, 0)


@pytest.mark.parametrize(("seal", "deadline"), [(NOW + 59, NOW + 59), (NOW + 61, NOW + 60)])
def test_no_wait_outlasts_the_seal(seal, deadline):
    table = dealt(ANN, "easy", event=Terms(7, sealed_until=seal))
    assert deadlines.restart_wait(table, NOW).deadline == deadline
    assert deadlines.cap_deadline_at_seal(finished(table)).deadline is None


@pytest.mark.parametrize(
    ("table", "ending"),
    [
        (lobby_of(away(ANN), "easy"), Ending.DESERTED),
        (under_way(gone(ANN), "easy"), Ending.DESERTED),
        (under_way(away(ANN), gone(BO)), None),
        (under_way(away(ANN), gone(BO), event=PLAYED_THROUGH), Ending.DESERTED),
        (under_way(ANN, gone(BO), event=PLAYED_THROUGH), None),
        (with_game(under_way("easy", away(ANN), "easy", event=PLAYED_THROUGH), out=(1,)), None),
    ],
)
def test_a_table_is_deserted_when_it_has_nobody_to_wait_for(table, ending):
    assert left_alone(table).ending is ending


@pytest.mark.parametrize(("most", "ending"), [(None, None), (2, None), (1, Ending.ENDED)])
def test_a_contests_game_ends_once_it_is_past_its_last_turn(most, ending):
    assert left_alone(under_way(ANN, BO, event=Terms(7, most_turns=most))).ending is ending


def test_someones_going_decides_a_vote_to_end_to_pause_or_to_remove():
    table = scored(ANN, BO, CY, DEE, away(EVE, missed=3))
    to_end = votes_to_end.cast(votes_to_end.cast(table, 0), 1)
    to_pause = ballots.cast(ballots.cast(table, 0, Motion.PAUSE, 300), 1, Motion.PAUSE, 300)
    to_kick = ballots.cast(ballots.cast(table, 0, Motion.KICK, 4), 1, Motion.KICK, 4)
    assert all(left_alone(each) == each for each in (to_end, to_pause, to_kick))
    assert after(to_end, play.leave, DEE).ending is Ending.ENDED
    assert after(to_pause, play.leave, DEE).deadline == NOW + 300
    assert after(to_kick, play.leave, DEE).seats[4].removed


def test_votes_that_have_lapsed_are_dropped_before_the_count():
    table = under_way(seat(ANN, votes_to_end=True, voted_turn=2), away(BO))
    table = left_alone(with_game(replace(table, ballots=(Ballot(0, Motion.PAUSE, 60, 2),)), turn=5))
    assert (table.is_open, table.pause, table.ballots) == (True, None, ())


def test_a_game_with_nobody_present_waits_a_day():
    assert after(under_way(ANN, away(BO)), play.leave, ANN).deadline == NOW + DAY


def test_whoever_comes_back_to_a_paused_game_calls_those_who_are_away_and_still_in_it():
    table = with_game(under_way(away(ANN), away(BO), away(CY), gone(DEE), "easy"), out=(2,))
    back = after(table, play.come_back, ANN)
    assert (calls(back), back.deadline) == ([False, True, False, False, False], NOW + 60)


def test_someone_away_from_a_game_that_was_not_paused_is_not_called():
    assert calls(left_alone(under_way(ANN, away(BO)))) == [False, False]


def test_a_call_keeps_its_deadline_and_the_turn_starts_afresh_when_it_ends():
    table = under_way(ANN, away(BO, called=True), away(CY, called=True))
    one_back = after(table, play.come_back, BO)
    assert (calls(one_back), one_back.deadline) == ([False, False, True], DEADLINE)
    for step in (play.come_back, play.leave):
        all_answered = after(one_back, step, CY)
        assert (any(calls(all_answered)), all_answered.deadline) == (False, NOW + 60)


def test_a_call_is_dropped_when_the_game_pauses_again():
    table = after(under_way(ANN, away(BO, called=True)), play.leave, ANN)
    assert (calls(table), table.wait.deadline) == ([False, False], NOW + DAY)


def test_nothing_happens_before_the_deadline_or_without_one():
    table = under_way(ANN, BO)
    assert expire(table, DEADLINE - 0.5) is table
    assert expire(finished(table), DEADLINE) == finished(table)


def test_at_the_deadline_the_computer_makes_the_turn():
    table = expire(under_way(ANN, BO), DEADLINE)
    assert (table.game.to_act, table.seats[0].missed) == ((1,), 1)


@pytest.mark.parametrize(
    "table",
    [lobby_of(ANN), under_way(away(ANN), "easy"), under_way(ANN, "easy", channel_id=NO_CHANNEL)],
    ids=["a lobby", "a game with nobody present", "a private game"],
)
def test_at_its_deadline_this_ends_as_idle(table):
    assert expire(table, DEADLINE).ending is Ending.IDLE


@pytest.mark.parametrize("channel_id", [2, NO_CHANNEL])
def test_a_computer_that_is_late_is_given_more_time(channel_id):
    table = under_way("easy", ANN, channel_id=channel_id)
    assert expire(table, DEADLINE) == replace(table, deadline=DEADLINE + 30)


def test_a_pause_that_runs_out_calls_the_players_and_a_call_that_runs_out_makes_no_move():
    table = expire(under_way(ANN, BO, pause=60), DEADLINE)
    assert (table.pause, calls(table)) == (None, [True, True])
    assert expire(table, DEADLINE) == replace(table, seats=(seat(ANN), seat(BO)))


@pytest.mark.parametrize(
    ("now", "lost", "deadline", "touched_at", "timed_out_at"),
    [
        (1040, 15, 1075, 1015, 990),
        (1100, 15, 1130, 1015, 990),
        (1010, 40, 1070, 1010, 990),
        (510, -500, 560, 500, 490),
    ],
    ids=["what was lost", "at least 30 s", "at most a turn", "the clock was set back"],
)
def test_the_time_given_back(now, lost, deadline, touched_at, timed_out_at):
    table = under_way(ANN, BO, timed_out_at=990)
    sleeper = Sleeper(5, 1, 2, Status.PLAYING, (ANN, BO), 0, Timing(), 60, DEADLINE, OPENED, 990)
    times = {"deadline": deadline, "touched_at": touched_at, "timed_out_at": timed_out_at}
    for each in (table, sleeper):
        assert postpone(each, now, lost) == replace(each, **times)


def test_a_table_without_a_deadline_is_given_the_time_from_now():
    assert postpone(under_way(ANN, BO, deadline=None), NOW, 40).deadline == NOW + 40


@pytest.mark.parametrize(("seal", "deadline"), [(NOW + 5, NOW + 5), (NOW - 5, NOW + 2)])
def test_time_is_given_back_only_as_far_as_the_seal_or_the_next_retry(seal, deadline):
    table = under_way(ANN, "easy", event=Terms(7, sealed_until=seal))
    assert postpone(table, NOW, 40).deadline == deadline
