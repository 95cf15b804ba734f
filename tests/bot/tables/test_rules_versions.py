"""A table keeps the rules that it was opened under, whichever release finds it."""

import json
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random

import pytest

import bot.games.golf
from bot.games import game_type, new_game
from bot.games.golf import Golf, GolfOptions
from bot.games.options import option
from bot.games.record import Record, UnreadableRecord, read_record, replay
from bot.tables import Refusal, Status, Timing
from bot.tables.steps import lobby, play, series
from tests.support.room import PEOPLE, Room, comparable
from tests.support.rows import everything

ANN, BO, _ = PEOPLE


@dataclass(frozen=True, slots=True)
class SecondOptions(GolfOptions):
    holes: int = option(2, "Holes", "A single hole is not offered", range(2, 19))


class SecondGolf(Golf):
    """Deals from the bottom of the pack, so the same moves give another game."""

    rules_version = 2
    options_type = SecondOptions

    def _shuffled_stock(self, cards):
        return super()._shuffled_stock(cards)[::-1]


@contextmanager
def later_release(earlier=(Golf,)):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bot.games.golf, "GAME", SecondGolf)
        patch.setattr(bot.games.golf, "EARLIER_RULES", earlier, raising=False)
        game_type.cache_clear()
        try:
            yield
        finally:
            game_type.cache_clear()


async def restarted(database):
    room = Room(database)
    for sleeper, _ in await room.tables.store.load_sleepers(room.time):
        room.tables.put(sleeper)
        await room.tables.wake(sleeper.id)
    return room


async def played_on(room, table, moves=1000):
    rng = Random(1)
    while table.is_open and table.move_count < moves:
        seat = table.awaited[0]
        move = str(rng.choice(table.game.legal_moves(seat)))
        table = await room.tables.change(table.id, play.move, table.seats[seat].user_id, move)
    return table


async def test_a_game_is_played_saved_reviewed_and_recorded_under_its_own_rules(database):
    room = Room(database)
    table = await played_on(room, await room.deal("golf", [ANN, BO], 0, holes=1), moves=6)
    decisions = await room.tables.store.decisions(table, 0)
    with later_release():
        room = await restarted(database)
        assert comparable(room.tables.get(table.id)) == comparable(table)
        table = await played_on(room, table)
        stored = await room.stored(table)
        assert (stored.status, stored.kind.rules_version) == (Status.FINISHED, 1)
        assert (await room.tables.store.decisions(table, 0))[: len(decisions)] == decisions
        raw = await Room(database).tables.store.game_record(table.id)
        assert "rules_version" not in json.loads(raw)
        assert replay(read_record(raw)).result() == table.game.result()


async def test_a_lobby_is_dealt_under_the_rules_that_it_was_opened_with(database):
    table = await Room(database).open("golf", ANN, 1)
    with later_release():
        room = await restarted(database)
        table = await room.tables.change(table.id, lobby.deal, ANN.id, "a salt", Timing())
        assert type(table.game) is type((await room.stored(table)).game) is Golf


async def test_a_new_table_takes_the_newest_rules_and_its_record_says_so(database):
    with later_release():
        room = Room(database)
        table = await played_on(room, await room.deal("golf", [ANN, BO], 0))
        assert type((await room.stored(table)).game) is SecondGolf
        raw = await Room(database).tables.store.game_record(table.id)
        assert json.loads(raw)["rules_version"] == 2
        assert replay(read_record(raw)).result() == table.game.result()
    with pytest.raises(
        UnreadableRecord, match="Golf has no rules version 2 in this release, only 1"
    ):
        replay(read_record(raw))


async def test_a_rematch_takes_the_newest_rules_with_the_options_that_they_offer(database):
    old = await Room(database).deal("golf", [ANN, BO], 0, holes=1, jokers=True)
    with later_release():
        table = series.rematch(old, 0, ANN)
    assert (table.kind.rules_version, table.options) == (2, SecondOptions(holes=2, jokers=True))


async def test_a_servers_usual_rules_carry_over_to_the_newest(servers):
    await servers.edit_rules(1, "golf", lambda rules: replace(rules, holes=1, jokers=True))
    with later_release():
        assert (await servers.settings(1)).rules("golf") == SecondOptions(holes=2, jokers=True)


async def test_a_table_of_newer_rules_is_left_untouched_for_the_release_that_has_them(database):
    with later_release():
        room = Room(database)
        table = await played_on(room, await room.deal("golf", [ANN, BO], 0), moves=4)
    rows = await everything(database)
    room = await restarted(database)
    with pytest.raises(Refusal):
        await room.tables.find(table.id)
    assert (len(room.tables), await everything(database)) == (0, rows)
    with later_release():
        assert comparable((await restarted(database)).tables.get(table.id)) == comparable(table)


async def test_a_table_whose_rules_were_not_kept_is_closed_and_frees_its_channel(database):
    table = await Room(database).deal("golf", [ANN, BO], 0)
    with later_release(earlier=()):
        room = await restarted(database)
        assert len(room.tables) == 0
        await room.tables.open(series.rematch(table, room.time, ANN))
        assert room.tables.in_channel(table.location.channel_id).kind.rules_version == 2


def test_the_library_deals_by_the_newest_rules_unless_told_otherwise():
    with later_release():
        newest, first = new_game("golf", 2, "a"), new_game("golf", 2, "a", rules_version=1)
    assert (type(newest), type(first)) == (SecondGolf, Golf)
    assert newest.view(0).discards != first.view(0).discards


@pytest.mark.parametrize("version", ["2", True, 1.0, [1]])
def test_a_records_rules_version_must_be_a_whole_number(version):
    stated = json.loads(Record("golf", {}, ("Ann", "Bo"), "a", ()).to_json())
    with pytest.raises(UnreadableRecord, match='"rules_version" must be a whole number'):
        read_record(json.dumps(stated | {"rules_version": version}).encode())
