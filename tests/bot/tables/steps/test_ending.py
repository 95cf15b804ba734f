from dataclasses import replace

import pytest

from bot.durations import DAY
from bot.tables import Actor, Ending, Stakes, Standing, Status
from bot.tables.model.location import Private
from bot.tables.model.seat import Role
from bot.tables.model.stage import Ballot, Closed, Motion, Pause, Recall
from bot.tables.steps import ballots, ending, seats
from bot.tables.steps.ending import ask_to_end, end, free_channel, stop
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    DEE,
    EVE,
    MODERATOR,
    NOW,
    PLAYED_THROUGH,
    STRANGER,
    after,
    at_deadline,
    away,
    dealt,
    gone,
    guests,
    latecomer,
    lobby_of,
    refused,
    scored,
    substitute,
    taking_part,
    under_way,
    who_sits,
    with_game,
)

FINISHED, CLOSED = Status.FINISHED, Status.CLOSED


def asked(table, *user_ids):
    for user_id in user_ids:
        table = after(table, ask_to_end, Actor(user_id))
    return table


def test_a_table_that_ends_notes_how_and_when():
    table = lobby_of(ANN, BO)
    assert end(table, NOW, Ending.IDLE) == replace(table, stage=Closed(Ending.IDLE, NOW))


@pytest.mark.parametrize(
    ("table", "status"),
    [
        (scored(ANN, BO), FINISHED),
        (under_way(ANN, BO), CLOSED),
        (under_way(ANN, gone(BO)), FINISHED),
        (under_way(ANN, away(BO)), FINISHED),
        (dealt(taking_part(ANN), BO), CLOSED),
    ],
)
def test_with_no_standings_a_game_has_a_result_only_if_someone_left(table, status):
    assert end(table, NOW, Ending.ENDED).status is status


def test_whoever_has_not_taken_part_by_the_end_was_never_there():
    table = end(dealt(gone(ANN), BO), NOW, Ending.ENDED)
    assert (who_sits(table), table.guests) == ([ANN, "normal"], guests(Role.NO_SHOW, BO))


def test_the_host_or_a_moderator_closes_a_lobby():
    table = lobby_of(ANN, BO)
    for actor in (Actor(ANN), MODERATOR):
        assert ask_to_end(table, NOW, actor).stage == Closed(Ending.ENDED, NOW)
    with refused("Only the host or a moderator can close"):
        asked(table, BO)


@pytest.mark.parametrize("table", [dealt(ANN, BO), scored(ANN, BO)])
@pytest.mark.parametrize("actor", [Actor(ANN), Actor(BO, is_moderator=True)])
def test_in_a_rated_game_the_host_or_a_moderator_who_plays_has_one_vote(table, actor):
    table, index = after(table, ask_to_end, actor), table.seat_of(actor.id)
    assert table.ballots == (Ballot(index, Motion.END, 0, table.game.turn),)
    assert table.seats[index].standing is Standing.IN


@pytest.mark.parametrize("actor", [Actor(ANN), Actor(BO, is_moderator=True)])
def test_at_a_friendly_table_either_ends_the_game_as_it_stands(actor):
    table = ask_to_end(scored(ANN, BO, stakes=Stakes.FRIENDLY), NOW, actor)
    assert (table.ending, table.status) == (Ending.ENDED, FINISHED)
    assert table.has_role(actor.id, Role.STOPPER)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (scored(BO, CY), "Only its players, or a moderator"),
        (scored(BO, gone(ANN)), "You left"),
        (scored(BO, latecomer(ANN)), "dealt in"),
        (scored(ANN, BO, terms=PLAYED_THROUGH), "played to its end"),
    ],
)
def test_asking_to_end_is_refused(table, words):
    with refused(words):
        asked(table, ANN)


def test_a_game_ends_when_everyone_present_asks():
    table = asked(scored(ANN, BO, CY, away(DEE), latecomer(EVE)), ANN, CY)
    assert table.is_open
    assert asked(table, BO).ending is Ending.ENDED


@pytest.mark.parametrize("others", [[gone(BO)], [away(BO), latecomer(CY)]])
def test_the_only_one_present_claims_the_win(others):
    table = asked(under_way(ANN, *others), ANN)
    assert (table.ending, table.status) == (Ending.CLAIMED, FINISHED)


def test_nobody_claims_the_win_until_whoever_is_called_back_has_had_their_time():
    table = asked(scored(ANN, away(BO), hold=Recall({1})), ANN)
    assert table.is_open and after(table, seats.come_back, BO).is_open
    assert asked(at_deadline(table), ANN).ending is Ending.CLAIMED


@pytest.mark.parametrize("others", [["easy"], [substitute()], [latecomer(BO)]])
def test_against_computers_alone_ending_is_leaving(others):
    assert ask_to_end(scored(ANN, *others), NOW, Actor(ANN)).seats[0] == gone(ANN, left_turn=2)


@pytest.mark.parametrize(
    ("before", "later"),
    [
        (scored(ANN, BO), with_game(scored(ANN, BO), rounds=((0, 1), (5, 0)))),
        (scored(ANN, BO, scores=(1, 1)), scored(ANN, BO)),
        (scored(ANN, BO), scored(substitute(), BO)),
    ],
    ids=["a hole is finished", "someone has come to lead", "someone is removed"],
)
def test_a_vote_to_end_lapses_when(before, later):
    assert ending.tally_votes(before, ballots.cast(later, 1, Motion.END), NOW) == later


@pytest.mark.parametrize(
    ("second", "status"), [(BO, CLOSED), (away(BO), CLOSED), (gone(BO), FINISHED)]
)
def test_a_stop_has_a_result_only_if_someone_had_left_and_says_who_did_it(second, status):
    table = scored(ANN, second)
    by_moderator, by_deletion = ask_to_end(table, NOW, MODERATOR), stop(table, NOW)
    assert (by_moderator.ending, by_moderator.status) == (Ending.STOPPED, status)
    assert by_moderator.has_role(MODERATOR.id, Role.STOPPER)
    assert (by_deletion.ending, by_deletion.status) == (Ending.REMOVED, status)


@pytest.mark.parametrize(
    "table", [lobby_of(ANN, "easy"), scored(ANN, "easy", terms=PLAYED_THROUGH)]
)
def test_a_lobby_or_a_game_that_others_wait_for_is_stopped_even_with_one_person(table):
    assert stop(table, NOW).status is CLOSED


def test_a_game_that_becomes_private_loses_its_latecomers_requests_and_pause():
    table = scored(ANN, latecomer(BO), guests=guests(Role.ASKING, CY), hold=Pause(60))
    table = stop(table, NOW)
    assert (table.is_private, table.is_solo, table.guests, table.pause) == (True, True, (), None)
    assert stop(table, NOW) is table


def test_it_still_knows_who_removed_a_player():
    remover = guests(Role.REMOVER, STRANGER)
    assert stop(scored(ANN, substitute(), guests=remover), NOW).guests == remover


@pytest.mark.parametrize("first", [ANN, away(ANN)])
def test_a_game_against_computers_frees_its_channel_by_becoming_private(first):
    table = under_way(first, "easy")
    assert free_channel(table, NOW) == replace(table, location=Private())


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (lobby_of(ANN), "You can `/join` it"),
        (under_way(ANN, latecomer(BO)), "Wait for it to end"),
        (under_way(ANN, BO, hold=Pause(60)), "Wait for it to end"),
        (under_way(away(ANN), away(BO)), "Wait for it to end"),
    ],
)
def test_any_other_table_keeps_its_channel_however_long_it_is_idle(table, words):
    with refused(f"already has a table of Golf.*{words}"):
        free_channel(table, NOW + 30 * DAY)
