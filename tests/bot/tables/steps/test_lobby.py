from dataclasses import replace

import pytest

from bot.durations import DAY
from bot.games import new_game
from bot.games.fair import seed_from
from bot.tables import Pace, Person, Seat, Status, Timing
from bot.tables.model.seat import Role
from bot.tables.steps import lobby
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    DEE,
    EVE,
    NOW,
    OPENED,
    STRANGER,
    away,
    dealt,
    guests,
    lobby_of,
    person,
    refused,
    rules,
    seat,
    who_sits,
)

HOST_IS_QUIET = OPENED + 120


def new_table(**choices):
    usual = {"guild_id": 1, "channel_id": 2, "game_name": "golf", "options": rules()}
    return lobby.new_table(OPENED, Timing(), host=person(ANN), **usual | choices)


def test_a_new_table_seats_its_host_and_waits_15_minutes_or_at_a_slow_pace_a_week():
    table = new_table()
    own = {"id": table.id, "secret": table.secret, "deadline": OPENED + 15 * 60}
    assert table == lobby_of(seat(ANN, host=True), **own)
    assert new_table(pace=Pace.SLOW).deadline == OPENED + 7 * DAY


def test_each_table_has_its_own_secret_of_32_bytes_and_an_id_that_starts_with_the_time():
    tables = [new_table() for _ in range(30)]
    assert {table.id >> 20 for table in tables} == {OPENED * 1000}
    assert {len(bytes.fromhex(table.secret)) for table in tables} == {32}
    assert len({table.secret for table in tables}) == 30


def test_a_new_table_takes_as_many_computers_as_leave_the_host_a_seat():
    assert who_sits(new_table(computers=11, level="hard")) == [ANN, *["hard"] * 11]
    with refused("12 seats, so it takes 11 computers at most"):
        new_table(computers=12)


@pytest.mark.parametrize(("follows_pace", "holes"), [(True, 3), (False, 9)])
def test_a_slow_game_is_shorter_unless_its_length_was_chosen(follows_pace, holes):
    table = new_table(pace=Pace.SLOW, follows_pace=follows_pace)
    assert (table.options.holes, table.follows_pace) == (holes, follows_pace)


def test_a_newcomer_takes_the_last_seat_and_a_held_seat_is_taken_under_the_latest_name():
    table = lobby_of(ANN, away(BO, wins=1), "easy")
    assert lobby.join(table, NOW, person(CY)).seats == (*table.seats, seat(CY))
    joined = lobby.join(replace(table, invited_only=True), NOW, Person(BO, "Bob", "bob"))
    assert joined.seats[1] == Seat("Bob", BO, username="bob", wins=1)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (lobby_of(ANN, BO), "already have a seat"),
        (lobby_of(ANN, guests=guests(Role.BARRED, BO)), "You were removed"),
        (lobby_of(ANN, invited_only=True), "closed this table"),
        (dealt(ANN, CY), "already been dealt"),
        (lobby_of(*range(100, 111), away(CY, invited=True)), "full: Golf seats 12"),
    ],
)
def test_joining_is_refused(table, words):
    with refused(words):
        lobby.join(table, NOW, person(BO))


def test_someone_barred_is_not_welcome():
    table = lobby_of(ANN, guests=guests(Role.BARRED, BO))
    assert [lobby.is_welcome(table, each) for each in (BO, CY)] == [False, True]


def test_at_a_full_table_the_last_seat_held_from_the_game_before_is_given_up():
    table = lobby_of(*range(100, 108), away(ANN), away(EVE), away(CY), away(DEE, invited=True))
    assert who_sits(lobby.join(table, NOW, person(BO)))[8:] == [ANN, EVE, DEE, BO]


def test_leaving_frees_the_seat_and_gives_a_new_host_their_full_time():
    table = lobby_of(ANN, BO, CY)
    assert lobby.leave(table, NOW, BO) == lobby_of(ANN, CY)
    assert lobby.leave(table, NOW, ANN) == lobby_of(BO, CY, touched_at=NOW)
    with refused("you will be placed last"):
        lobby.leave(dealt(ANN, BO), NOW, BO)


def test_a_computer_gets_the_tables_level_and_the_first_name_that_is_free():
    table = lobby.add_computer(lobby_of(seat(ANN, name="Birdie"), level="hard"), NOW, ANN)
    assert table.seats[1] == Seat("Chip", level="hard")
    named = lobby_of(*(seat(ANN + n, name=name) for n, name in enumerate(lobby.COMPUTER_NAMES)))
    assert lobby.add_computer(named, NOW, ANN).seats[-1].name == "Computer 1"


@pytest.mark.parametrize(
    ("step", "args", "words"),
    [
        (lobby.add_computer, (), "add a computer"),
        (lobby.remove, (str(ANN),), "remove players"),
        (lobby.change_rules, (), "change the rules"),
        (lobby.require_rules_host, (), "change the rules"),
        (lobby.deal, ("a salt",), "deal"),
    ],
)
def test_only_the_host_may(step, args, words):
    with refused(f"Only the host can {words}"):
        step(lobby_of(ANN, BO), NOW, BO, *args)


def test_a_person_who_is_removed_is_barred_and_a_computer_just_goes():
    table = lobby_of(ANN, BO, "easy")
    without_bo = lobby.remove(table, NOW, ANN, lobby.seat_key(seat(BO)))
    assert who_sits(without_bo) == [ANN, "easy"] and without_bo.is_barred(BO)
    assert lobby.remove(table, NOW, ANN, "Computer easy") == lobby_of(ANN, BO, touched_at=NOW)


@pytest.mark.parametrize("target", [ANN, STRANGER])
def test_nobody_removes_themselves_or_someone_who_has_no_seat(target):
    with refused("no longer at the table"):
        lobby.remove(lobby_of(ANN, BO), NOW, ANN, str(target))


@pytest.mark.parametrize("moderator", [False, True])
def test_a_quiet_host_who_is_removed_is_barred_only_by_a_moderator(moderator):
    table = lobby.remove(lobby_of(ANN, BO), HOST_IS_QUIET, BO, str(ANN), moderator)
    assert (who_sits(table), table.touched_at) == ([BO], HOST_IS_QUIET)
    assert table.is_barred(ANN) == moderator


def test_a_moderator_needs_no_seat_to_remove_someone_before_the_deal():
    table = lobby.remove(lobby_of(ANN, BO), NOW, STRANGER, str(BO), True)
    assert (who_sits(table), table.touched_at) == ([ANN], OPENED)
    with refused("`/kick` removes"):
        lobby.remove(dealt(ANN, BO), NOW, STRANGER, str(BO), True)


def test_after_50_are_barred_the_table_is_closed_to_all():
    table = lobby.bar(lobby_of(ANN, guests=guests(Role.BARRED, *range(100, 149))), seat(BO))
    assert table.is_barred(BO) and not table.invited_only
    assert lobby.bar(table, seat(CY)) == replace(table, invited_only=True)


def test_a_change_of_rules_changes_only_what_it_names():
    table = lobby_of(ANN, "hard", level="hard", pace=Pace.RELAXED, options=rules(holes=2))
    table = replace(table, touched_at=NOW)
    assert lobby.change_rules(table, NOW, ANN) == table
    for change in ({"pace": Pace.FAST}, {"options": rules(cards=4)}):
        assert lobby.change_rules(table, NOW, ANN, **change) == replace(table, **change)
    easier = lobby.change_rules(table, NOW, ANN, level="easy")
    assert [easier.level, *(each.level for each in easier.seats)] == ["easy", None, "easy"]


def test_someone_acting_for_a_quiet_host_cannot_quicken_the_pace():
    table = lobby_of(ANN, BO)
    for pace in (Pace.LIVE, Pace.RELAXED):
        assert lobby.change_rules(table, HOST_IS_QUIET, BO, pace=pace).pace is pace
    with refused("Only the host can quicken"):
        lobby.change_rules(table, HOST_IS_QUIET, BO, pace=Pace.FAST)


def test_the_holes_follow_the_pace_until_someone_chooses_them():
    table, holes = lobby_of(ANN, follows_pace=True), []
    for change in (
        {"pace": Pace.SLOW, "options": rules(cards=4)},
        {"pace": Pace.LIVE},
        {"options": rules(holes=5)},
        {"pace": Pace.SLOW},
    ):
        table = lobby.change_rules(table, NOW, ANN, **change)
        holes.append(table.options.holes)
    assert holes == [3, 9, 5, 5]


def test_the_holes_are_left_to_the_pace_unless_chosen_by_name_or_by_another_rule():
    assert lobby.left_to_the_pace(rules(), rules(cards=4), {"cards"})
    assert not lobby.left_to_the_pace(rules(), rules(), {"holes"})
    assert not lobby.left_to_the_pace(rules(), rules(play_to=100, holes=18), {"play_to"})


def test_the_deal_is_for_those_present_and_from_the_secret_and_the_salt():
    table = lobby.deal(lobby_of(ANN, away(BO), "easy"), NOW, ANN, "a salt")
    assert table.seats == (seat(ANN, touched=True), seat("easy"))
    assert (table.status, table.salt, table.deal.buttons_valid_from) == (
        Status.PLAYING,
        "a salt",
        (0, 0),
    )
    assert table.game.view(0) == new_game("golf", 2, seed_from("a secret", "a salt")).view(0)


def test_the_deal_adds_the_packs_that_its_players_need():
    table = lobby.start_game(lobby_of(ANN, BO, CY, DEE, EVE, options=rules(packs=1)), NOW, "salt")
    assert (table.options.packs, table.touched_at) == (2, NOW)


def test_a_held_seat_does_not_make_up_the_numbers():
    with refused("Golf needs 2 players"):
        lobby.deal(lobby_of(ANN, away(BO)), NOW, ANN, "a salt")
