from dataclasses import replace

import pytest

from bot.contests.tournament import steps
from bot.contests.tournament.parts import CancelReason, Entrant, Match, Power, Ruling, Stage
from bot.contests.tournament.steps import Asker
from bot.durations import DAY, HOUR
from bot.games.golf import Golf, GolfOptions
from bot.tables import Pace, Timing
from data.marks import mark_of
from tests.bot.contests.tournament.builders import (
    MODERATOR,
    NOW,
    ORGANISER,
    after_a_round,
    barred,
    first_round,
    in_play,
    in_round,
    out,
    refused,
    removed,
    signing_up,
    to_be_shown,
    won,
)


def new_tournament(**choices):
    usual = {"game_name": "golf", "options": GolfOptions(holes=1), "pace": Pace.LIVE, "size": 2}
    return steps.new_tournament(
        NOW, Timing(), 1, guild_id=1, channel_id=2, rounds=3, **usual | choices
    )


def test_a_new_tournament_has_its_organiser_and_its_computers():
    tournament = new_tournament(computers=2, language="de")
    assert (tournament.playing, tournament.language) == ([1, -1, -2], "de")
    assert (tournament.options, tournament.stage) == (GolfOptions(holes=1), Stage.SIGN_UP)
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
    assert steps.join(signing_up(1), NOW, 2, 12) == to_be_shown(signing_up(1, 2))
    tournament = first_round(entrants=(out(1), 2))
    tournament = steps.join(steps.join(tournament, NOW, 5, 15), NOW, 1, 11)
    assert tournament.entrants == (Entrant(1, asked_in=1), Entrant(2), Entrant(5, asked_in=1))


@pytest.mark.parametrize(
    ("tournament", "words"),
    [
        (signing_up(1, stage=Stage.OVER), "is over"),
        (signing_up(1, stage=Stage.CALLED_OFF), "is over"),
        (signing_up(1, removed(500)), "You were removed"),
        (signing_up(1, barred(500)), "You were removed"),
        (signing_up(1, removal_marks=(mark_of(510, "key"),)), "You were removed"),
        (first_round(rulings=(Ruling(Power.END_ROUND, 500, 1),)), "can't play in it"),
        (first_round(round_count=1), "last round has begun"),
        (signing_up(*range(1, 100), out(100)), "it takes 100 players"),
    ],
)
def test_joining_is_refused(tournament, words):
    with refused(words):
        steps.join(tournament, NOW, 500, 510)


def test_someone_removed_leaves_room_for_another():
    assert len(steps.join(signing_up(*range(1, 100), removed(100)), NOW, 500, 510).playing) == 100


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
    assert (edited.options, edited.version) == (GolfOptions(holes=1, cards=4), 2)


def test_it_begins_at_once_if_four_are_playing():
    assert steps.begin(signing_up(1, 2, 3, -1), NOW, ORGANISER).next_at == NOW
    with refused("needs 1 more player"):
        steps.begin(signing_up(1, 2, 3, removed(4)), NOW, ORGANISER)


@pytest.mark.parametrize(
    ("step", "args"), [(steps.add_computer, ()), (steps.change_rules, (None,)), (steps.begin, ())]
)
def test_what_belongs_to_the_sign_up_is_refused_after_it(step, args):
    with refused("already begun"):
        step(first_round(), NOW, MODERATOR, *args)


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


@pytest.mark.parametrize(
    ("step", "args"), [(steps.remove, (3,)), (steps.end_round, (1,)), (steps.ask_to_call_off, ())]
)
def test_once_it_has_begun_only_someone_who_does_not_play_in_it_has_power(step, args):
    tournament = first_round(entrants=(1, out(2), 3, barred(4), 5))
    for asker in (ORGANISER, *(Asker(player, moderator=True) for player in (2, 4, 5))):
        with refused("You play in this tournament"):
            step(tournament, NOW, asker, *args)
    (ruling,) = step(replace(tournament, organiser=6), NOW, Asker(6), *args).rulings
    assert (ruling.by, ruling.round) == (6, 1)


def test_in_the_sign_up_a_removed_person_is_kept_out_and_a_computer_just_goes():
    tournament = signing_up(1, -1)
    after = steps.remove(tournament, NOW, MODERATOR, 1, mark_of(11, "key"))
    assert (after.entrants[0], after.rulings) == (removed(1), (Ruling(Power.REMOVE, 900, 0, 1),))
    with refused("You were removed"):
        steps.join(after, NOW, 2, 11)
    assert steps.join(after, NOW, 900, 12).playing == [-1, 900]
    assert steps.remove(tournament, NOW, MODERATOR, -1) == to_be_shown(signing_up(1))


def test_removing_the_leaders_changes_no_game_under_way_and_no_place():
    before = after = in_round(in_play(2, 1, 2, 3, 4), earlier=[(won(1, 2, 3, 4, 1),)])
    for player in (2, 3, 4):
        after = steps.remove(after, NOW, MODERATOR, player)
    assert (after.rounds, after.standings) == (before.rounds, before.standings)
    assert (after.playing, after.winners) == ([1], [2])


@pytest.mark.parametrize("player", [2, -3, 4])
def test_nobody_is_removed_twice_nor_a_computer_that_has_gone(player):
    with refused("isn't in this tournament"):
        steps.remove(signing_up(1, removed(2), barred(4)), NOW, ORGANISER, player)


def test_stepping_out_dodges_no_removal():
    tournament = steps.remove(signing_up(1), NOW, ORGANISER, 3)
    with refused("were removed"):
        steps.join(tournament, NOW, 3, user_id=33)


def test_ending_a_round_stops_the_games_that_are_unfinished():
    tournament = steps.end_round(in_round(won(1, 1, 2), in_play(2, 3, 4)), NOW, MODERATOR, 1)
    assert tournament.matches == (won(1, 1, 2), in_play(2, 3, 4, stopping=True))


@pytest.mark.parametrize(
    "tournament",
    [after_a_round(), first_round(earlier=[()]), in_round(in_play(1, 1, 2, stopping=True))],
)
def test_a_late_tap_does_not_end_another_round_or_the_same_one_twice(tournament):
    with refused("already over"):
        steps.end_round(tournament, NOW, MODERATOR, 1)


def test_calling_off_stops_only_games_not_yet_dealt_and_erases_the_marks():
    before = in_round(in_play(1, 1, 2), Match(2, (3, 4)), removal_marks=("key:hash",))
    after = steps.ask_to_call_off(before, NOW, MODERATOR)
    assert [match.stopping for match in after.matches] == [False, True]
    assert (after.stage, after.next_at, after.removal_marks) == (Stage.CALLED_OFF, NOW, ())
    assert steps.call_off(after, NOW + 1, CancelReason.NO_CHANNEL).cause is CancelReason.ASKED
