from dataclasses import replace

import pytest

from bot.contests.tournament import steps
from bot.contests.tournament.parts import CancelReason, Entrant, Stage
from bot.contests.tournament.steps import Asker
from bot.durations import DAY, HOUR
from bot.games.golf import Golf
from bot.tables import Pace, Timing
from tests.bot.contests.tournament.builders import (
    MODERATOR,
    NOW,
    ORGANISER,
    after_a_round,
    first_round,
    in_play,
    in_round,
    out,
    removed,
    signing_up,
    to_be_shown,
    won,
)
from tests.bot.tables.steps.builders import refused, rules


def new_tournament(**choices):
    usual = {"game_name": "golf", "options": rules(holes=1), "pace": Pace.LIVE, "size": 2}
    return steps.new_tournament(
        NOW, Timing(), 1, guild_id=1, channel_id=2, rounds=3, **usual | choices
    )


def test_a_new_tournament_has_its_organiser_and_its_computers():
    tournament = new_tournament(computers=2, language="de")
    assert (tournament.playing, tournament.language) == ([1, -1, -2], "de")
    assert (tournament.options, tournament.stage) == (rules(holes=1), Stage.SIGN_UP)
    assert new_tournament().playing == [1]


@pytest.mark.parametrize(
    ("choices", "next_at", "break_length", "timed"),
    [
        ({}, NOW + HOUR, 60, False),
        ({"pace": Pace.SLOW}, NOW + DAY, HOUR, False),
        ({"starts_at": 5000}, 5000, 60, True),
    ],
)
def test_sign_up_lasts_an_hour_at_least_and_a_break_an_hour_at_most(
    choices, next_at, break_length, timed
):
    made = new_tournament(**choices)
    assert (made.next_at, made.break_length, made.timed) == (next_at, break_length, timed)


@pytest.mark.parametrize(
    ("players", "size", "allowed"),
    [
        (range(2, 5), 4, True),
        (range(2, 5), 5, False),
        (range(2, 4), 2, True),
        (range(2, 3), 2, False),
        (range(3, 9), 4, False),
    ],
)
def test_a_game_must_take_every_smaller_table_and_a_three(monkeypatch, players, size, allowed):
    monkeypatch.setattr(Golf, "player_range", players)
    if allowed:
        assert new_tournament(size=size).size == size
    else:
        with refused("tables of that size"):
            new_tournament(size=size)


def test_joining_notes_the_round_in_which_one_asked_to_play():
    assert steps.join(signing_up(1), NOW, 2) == to_be_shown(signing_up(1, 2))
    tournament = first_round(entrants=(out(1), 2))
    tournament = steps.join(steps.join(tournament, NOW, 5), NOW, 1)
    assert tournament.entrants == (Entrant(1, asked_in=1), Entrant(2), Entrant(5, asked_in=1))


@pytest.mark.parametrize(
    ("tournament", "words"),
    [
        (signing_up(1, stage=Stage.OVER), "is over"),
        (signing_up(1, stage=Stage.CALLED_OFF), "is over"),
        (signing_up(1, removed(500)), "You were removed"),
        (first_round(round_count=1), "last round has begun"),
        (signing_up(*range(1, 100), out(100)), "it takes 100 players"),
    ],
)
def test_joining_is_refused(tournament, words):
    with refused(words):
        steps.join(tournament, NOW, 500)


def test_someone_removed_leaves_room_for_another():
    assert len(steps.join(signing_up(*range(1, 100), removed(100)), NOW, 500).playing) == 100


def test_dropping_out_leaves_no_trace_only_of_someone_who_has_not_been_seated():
    tournament = first_round(entrants=(1, 2, 5))
    assert steps.drop_out(tournament, NOW, 5) == to_be_shown(first_round(entrants=(1, 2)))
    assert steps.drop_out(tournament, NOW, 1) == to_be_shown(first_round(entrants=(out(1), 2, 5)))


@pytest.mark.parametrize(
    ("stage", "player", "words"),
    [(Stage.BREAK, None, "aren't playing"), (Stage.BREAK, 2, "aren't"), (Stage.OVER, 1, "is over")],
)
def test_dropping_out_is_refused(stage, player, words):
    with refused(words):
        steps.drop_out(signing_up(1, out(2), stage=stage), NOW, player)


@pytest.mark.parametrize(
    ("players", "added"),
    [((1,), [-1, -2, -3]), ((1, -2), [-1, -3]), ((1, 2, 3, 4), [-1]), (range(-10, 0), [-11])],
)
def test_one_computer_is_added_or_as_many_as_it_takes_to_begin(players, added):
    tournament = steps.add_computer(signing_up(*players), NOW, MODERATOR)
    assert tournament == to_be_shown(signing_up(*players, *added))


@pytest.mark.parametrize("players", [range(-11, 0), range(1, 101)])
def test_there_is_room_for_11_computers_among_100_players(players):
    with refused("no room"):
        steps.add_computer(signing_up(*players), NOW, MODERATOR)


def test_the_rules_are_edited_from_what_they_are():
    edited = steps.change_rules(signing_up(1), NOW, ORGANISER, lambda old: replace(old, cards=4))
    assert (edited.options, edited.version) == (rules(holes=1, cards=4), 2)


def test_it_begins_at_once_if_four_are_playing():
    assert steps.begin(signing_up(1, 2, 3, -1), NOW, ORGANISER).next_at == NOW
    with refused("needs 1 more player"):
        steps.begin(signing_up(1, 2, 3, removed(4)), NOW, ORGANISER)


@pytest.mark.parametrize(
    ("step", "args"), [(steps.add_computer, ()), (steps.change_rules, (None,)), (steps.begin, ())]
)
def test_what_belongs_to_the_sign_up_is_refused_after_it(step, args):
    with refused("already begun"):
        step(first_round(), NOW, ORGANISER, *args)


@pytest.mark.parametrize(
    ("step", "args"),
    [(steps.begin, ()), (steps.remove, (3,)), (steps.end_round, (1,)), (steps.ask_to_call_off, ())],
)
def test_only_the_organiser_or_a_moderator_manages_it_and_only_while_it_is_open(step, args):
    with refused("Only its organiser"):
        step(first_round(), NOW, Asker(2), *args)
    with refused("is over"):
        step(first_round(stage=Stage.OVER), NOW, MODERATOR, *args)


def test_an_organiser_stays_in_charge_after_dropping_out_but_not_after_being_removed():
    for entrants in ((2,), (out(1), 2)):
        assert not steps.ask_to_call_off(signing_up(*entrants), NOW, ORGANISER).is_open
    with refused("Only its organiser"):
        steps.ask_to_call_off(signing_up(removed(1), 2), NOW, ORGANISER)


def test_in_the_sign_up_a_removed_person_is_kept_out_and_a_computer_just_goes():
    tournament = signing_up(1, -1)
    assert steps.remove(tournament, NOW, MODERATOR, 1) == to_be_shown(signing_up(removed(1), -1))
    assert steps.remove(tournament, NOW, MODERATOR, -1) == to_be_shown(signing_up(1))


def test_in_a_round_a_removed_person_must_leave_their_table_and_a_computer_plays_on():
    tournament = in_round(in_play(1, 1, 2, -1), in_play(2, 3, 4))
    for player in (2, 1, -1):
        tournament = steps.remove(tournament, NOW, MODERATOR, player)
    assert [match.leaving for match in tournament.matches] == [(2, 1), ()]
    assert tournament.entrants[:3] == (removed(-1), removed(1), removed(2))


@pytest.mark.parametrize("player", [2, 3])
def test_nobody_is_removed_twice_or_without_having_joined(player):
    with refused("isn't in this tournament"):
        steps.remove(signing_up(1, removed(2)), NOW, ORGANISER, player)


def test_ending_a_round_stops_the_games_that_are_unfinished():
    tournament = steps.end_round(in_round(won(1, 1, 2), in_play(2, 3, 4)), NOW, ORGANISER, 1)
    assert tournament == in_round(won(1, 1, 2), in_play(2, 3, 4, stopping=True))


@pytest.mark.parametrize("tournament", [after_a_round(), first_round(earlier=[()])])
def test_a_late_tap_does_not_end_another_round(tournament):
    with refused("already over"):
        steps.end_round(tournament, NOW, ORGANISER, 1)


def test_calling_off_stops_the_games_and_keeps_its_first_reason():
    tournament = steps.ask_to_call_off(in_round(in_play(1, 1, 2)), NOW, ORGANISER)
    stopping = in_round(in_play(1, 1, 2, stopping=True))
    assert tournament == to_be_shown(
        stopping, stage=Stage.CALLED_OFF, cause=CancelReason.ASKED, next_at=NOW
    )
    assert steps.call_off(tournament, NOW + 1, CancelReason.NO_CHANNEL) is tournament
