"""Every kind of seat and table that release 1.1 stored, and what it is after the upgrade."""

import asyncio
import json
from contextlib import closing, nullcontext
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from sqlalchemy import MetaData

from bot.games import new_game
from bot.games.fair import seed_from
from bot.games.record import TableResult, read_record, replay
from bot.tables import Ending, Person, Status
from bot.tables.model.location import InChannel, InThread, Private, ThreadToCome
from bot.tables.model.seat import Computer, Forgotten, Guest, Latecomer, Role, Seat, Standing
from bot.tables.model.stage import Ballot, Motion, Pause, Recall
from bot.tables.model.table import Series
from bot.tables.model.terms import Stakes, Terms
from bot.tables.steps import placing, play, seats
from data.engine.backend import closed_after
from data.engine.urls import backend_at
from data.migrations.runner import migrate
from tests.support.databases import POSTGRES, fresh_postgres, opened
from tests.support.room import Room, comparable

# Ids as large as Discord's, which a column or a parameter of 32 bits would not hold.
ANN, BO, CY = (Person(7 * 10**17 + n, name) for n, name in enumerate(("Ann", "Bo", "Cy")))
GUILD, CONTEST_ID, FIRST_ID = 9 * 10**17, 8 * 10**17, 10**18
NOW, SEED = 1000.0, seed_from("a secret", "a salt")
FORGOTTEN = Person(None, "Former player")


def person(who, **columns):
    return {"user_id": who.id, "name": who.name, "touched": True} | columns


def untouched(who, **columns):
    return person(who, touched=False, **columns)


def game(*its_seats, moves=(), guests=(), results=None, **columns):
    """One hole of Golf. `results` is its kind, and each seat's place, forfeit and caveat."""
    dealt = {"status": "playing", "salt": "a salt", "seed": SEED}
    return SimpleNamespace(
        seats=its_seats, moves=moves, guests=guests, results=results, columns=dealt | columns
    )


def lobby(*its_seats, **columns):
    return game(*its_seats, **{"status": "lobby", "salt": None, "seed": None} | columns)


def over(*its_seats, ending="ended", status="finished", **columns):
    return game(*its_seats, status=status, ending=ending, ended_at=NOW, deadline=None, **columns)


def event(**terms):
    usual = {"id": CONTEST_ID, "thought": None, "sealed_until": None, "on_the_record": True}
    return json.dumps(usual | {"played_through": False, "most_turns": None} | terms)


def whole_game(players):
    golf, rng, moves = new_game("golf", players, SEED, {"holes": 1}), Random(1), []
    while not golf.over:
        seat = golf.to_act[0]
        moves.append((seat, str(rng.choice(golf.legal_moves(seat))), True))
        golf.play(*moves[-1][:2])
    return moves


CHIP = {"name": "Chip", "level": "easy"}
GONE = {"presence": "gone", "left_turn": 0}
AWAY = {"presence": "away", "left_turn": 0, "missed": 3, "timeouts": 3}
VOTED_OUT = GONE | {"removed": True, "missed": 2, "timeouts": 2}
SUBSTITUTE = Seat(Computer("Computer 3", "normal"), left_turn=0)

# The third seat of a game between Ann and Bo: its columns, and the seat that it becomes.
SEATS = {
    "computer": (CHIP | {"wins": 2}, Seat(Computer("Chip", "easy"), wins=2)),
    "touched": (
        person(CY, username="cy", missed=1, timeouts=2, wins=3),
        Seat(CY._replace(username="cy"), Standing.IN, missed=1, timeouts=2, wins=3),
    ),
    "untouched": (untouched(CY), Seat(CY)),
    "untouched and away": (untouched(CY, **AWAY), Seat(CY, missed=3, timeouts=3)),
    "away": (person(CY, **AWAY), Seat(CY, Standing.AWAY, False, 0, 3, 3)),
    "left": (person(CY, **GONE), Seat(CY, Standing.LEFT, left_turn=0)),
    "voted out": (person(CY, **VOTED_OUT), Seat(CY, Standing.LEFT, False, 0, 2, 2)),
    "voted out, and never came": (untouched(CY, **VOTED_OUT), SUBSTITUTE),
    "removed after a missed turn": (
        person(CY, **GONE, removed=True, timeouts=1),
        Seat(CY, Standing.LEFT, left_turn=0, timeouts=1),
    ),
    "removed with no missed turn": (
        person(CY, **GONE, removed=True, username="cy", host=True, wins=2),
        SUBSTITUTE,
    ),
    "late-comer": (person(CY, took_over="easy"), Seat(Latecomer(CY, "easy"), Standing.IN)),
    "late-comer who was removed": (
        person(CY, **GONE, took_over="easy", removed=True),
        Seat(Latecomer(CY, "easy"), Standing.LEFT, left_turn=0),
    ),
    "late-comer who was forgotten": (
        person(FORGOTTEN, **GONE, took_over="easy"),
        Seat(Latecomer(Forgotten(), "easy"), Standing.LEFT, left_turn=0),
    ),
    "forgotten": (person(FORGOTTEN, **GONE), Seat(Forgotten(), Standing.LEFT, left_turn=0)),
    "forgotten, and never came": (untouched(FORGOTTEN, presence="gone"), SUBSTITUTE),
}
TWO = person(ANN, host=True), person(BO)
PRIVATE = {"channel_id": 0}

TABLES = {name: game(*TWO, columns) for name, (columns, _) in SEATS.items()} | {
    "moved": game(
        untouched(ANN), untouched(BO), moves=[(0, "flip 1 2", True), (1, "flip 1 2", False)]
    ),
    "moved and left": game(*TWO, untouched(CY, **GONE), moves=[(2, "flip 1 2", True)]),
    "solo": game(untouched(ANN), CHIP, **PRIVATE),
    "solo and away": game(untouched(ANN, presence="away", left_turn=0), CHIP),
    "hinted": game(person(ANN), CHIP, hinted=True),
    "helped by a late-comer": game(person(ANN), person(BO, took_over="easy"), hinted=True),
    "opponent removed": game(person(ANN), person(BO, **GONE, removed=True)),
    "daily": game(
        untouched(ANN),
        CHIP,
        event=event(thought="daily:1", sealed_until=9e9, on_the_record=False),
        **PRIVATE,
    ),
    "tournament": game(
        *TWO, event=event(played_through=True, most_turns=50), parent_id=5, card_id=6, channel_id=6
    ),
    "awaiting a thread": lobby(
        untouched(ANN, host=True), channel_id=0, parent_id=5, card_id=7, thread_name="Golf"
    ),
    "a vote to end": game(*TWO, person(CY, votes_to_end=True, voted_turn=1)),
    "several votes": game(
        person(ANN, votes_to_end=True, voted_turn=0),
        person(BO, votes_to_end=True),
        person(CY, missed=1, timeouts=1),
        ballots=json.dumps([[0, "kick", 2, 0], [1, "pause", 900, 0]]),
    ),
    "paused": game(*TWO, pause=900.0, pauses=2, ballots=json.dumps([[1, "resume", 0, 0]])),
    "recall": game(person(ANN), person(BO, **AWAY, called=True), pauses=1),
    "guests": game(*TWO, CHIP, guests=[(1, "barred"), (2, "asking"), (3, "barred"), (4, "next")]),
    "invited": lobby(
        untouched(ANN, host=True),
        untouched(BO, invited=True),
        untouched(CY, invited=True, presence="away"),
        untouched(FORGOTTEN, presence="gone"),
        invited_only=True,
    ),
    "rematch": lobby(
        untouched(BO, presence="away", wins=2),
        CHIP,
        untouched(ANN, host=True, wins=1),
        guests=[(CY.id, "barred")],
        rematch_of=FIRST_ID - 1,
        earlier_games=3,
    ),
    "played out": over(
        *TWO,
        untouched(CY),
        ending="played",
        moves=whole_game(3),
        results=("rated", [(2, False, None), (3, False, None), (1, False, "untouched")]),
    ),
    "won by giving way": over(
        person(ANN, **AWAY),
        person(BO, **GONE),
        ending="gave way",
        results=("rated", [(1, False, None), (2, True, None)]),
    ),
    "ended with someone excused": over(
        person(ANN, votes_to_end=True, voted_turn=0),
        person(BO, **GONE, removed=True),
        person(CY, **GONE),
        results=("rated", [(1, False, "stayed"), (1, False, "excused"), (3, True, None)]),
    ),
    "daily, given up": over(person(ANN), CHIP, event=event(on_the_record=False), **PRIVATE),
    "closed by giving way": over(person(ANN, **AWAY), CHIP, ending="gave way", status="closed"),
    "closed lobby": lobby(
        untouched(ANN), untouched(BO, presence="away"), status="closed", ending="idle", ended_at=NOW
    ),
}
IDS = dict(zip(TABLES, count(FIRST_ID)))
OPEN = [name for name, old in TABLES.items() if old.columns["status"] == "playing"]
OF_RESULTS = "games", "results", "moves"


def reflected(conn):
    found = MetaData()
    found.reflect(conn)
    return found.tables


def store_as_released(conn):
    schema = reflected(conn)

    def add(table_name, /, **row):
        required = (c for c in schema[table_name].c if not (c.nullable or c.server_default))
        blank = {c.name: c.type.python_type() for c in required if c.name not in row}
        conn.execute(schema[table_name].insert(), blank | row)

    add("servers", guild_id=GUILD, season=1, options={}, channels=[])
    for number, who in enumerate((ANN, BO, CY), start=1):
        add("players", guild_id=GUILD, player=number, user_id=who.id, name=who.name)
    usual = {"guild_id": GUILD, "game": "golf", "rules_version": 1, "options": '{"holes": 1}'}
    usual |= {"pace": "live", "level": "easy", "secret": "a secret", "deadline": NOW + 60}
    for number, (name, old) in enumerate(TABLES.items(), start=1):
        at = {"table_id": IDS[name]}
        add("tables", id=IDS[name], **usual | {"channel_id": IDS[name]} | old.columns)
        for index, seat in enumerate(old.seats):
            add("seats", **at, seat=index, **{"presence": "present"} | seat)
        for index, (seat, move, own) in enumerate(old.moves, start=1):
            add("moves", **at, number=index, seat=seat, move=move, own=own)
        for index, (user_id, role) in enumerate(old.guests):
            add("guests", **at, number=index, user_id=user_id, name="Guest", role=role)
        if old.results:
            kind, finishers = old.results
            key = {"guild_id": GUILD, "number": number}
            add("games", **key, **at, game="golf", season=1, kind=kind)
            for seat, (place, forfeit, caveat) in enumerate(finishers):
                how = {"place": place, "forfeit": forfeit, "caveat": caveat, "scores": []}
                add("results", **key, seat=seat, player=seat + 1, **how)
    return results_and_moves(conn)


def results_and_moves(conn):
    schema = reflected(conn)
    rows = {name: conn.execute(schema[name].select()).all() for name in OF_RESULTS}
    return {name: sorted(map(tuple, found), key=repr) for name, found in rows.items()}


async def release(url):
    """Fill a database of schema 0009, and return the rows that no upgrade may change."""
    backend = backend_at(url)
    await migrate(backend, to="0009")
    async with closed_after(await backend.migrator()) as migrator:
        return await migrator.transact(store_as_released)


async def play_out(room, table):
    """Those who are in come back and play. The clock sees to everyone else."""
    rng = Random(1)
    for user_id in (ANN.id, BO.id):
        table = await room.tables.change(table.id, seats.come_back, user_id)
    while table.is_open:
        if playing := [i for i in table.awaited if table.seats[i].standing is Standing.IN]:
            move = str(rng.choice(table.game.legal_moves(playing[0])))
            user_id = table.seats[playing[0]].user_id
            table = await room.tables.change(table.id, play.move, user_id, move, table.move_count)
        else:
            table = await room.wait_for_the_clock(table)
    return table


async def upgrade(url):
    found = SimpleNamespace(before=await release(url), tables={}, records={}, played={})
    async with opened(url) as database:
        room = Room(database)
        found.after = await database.read(results_and_moves)
        found.sleepers = {s.id: s for s, _ in await room.tables.store.load_sleepers(NOW)}
        for name, table_id in IDS.items():
            found.tables[name] = await room.tables.store.load(table_id, NOW)
            found.records[name] = await room.tables.store.game_record(table_id)
        for name in OPEN:
            room.time = NOW
            room.tables.put(found.tables[name])
            ended = await play_out(room, found.tables[name])
            found.played[name] = ended, await room.stored(ended)
    return found


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Each table as it loads after the upgrade, and each game once it is played on to its end."""
    file = tmp_path_factory.mktemp("released") / "tableside.db"
    file.touch()
    with (
        fresh_postgres() if POSTGRES else nullcontext(f"sqlite:///{file}") as url,
        closing(asyncio.new_event_loop()) as loop,
    ):
        return loop.run_until_complete(upgrade(url))


@pytest.fixture
def tables(upgraded):
    return upgraded.tables


@pytest.mark.parametrize("name", SEATS)
def test_a_seat_in_a_game(tables, name):
    others = Seat(ANN, Standing.IN, is_host=True), Seat(BO, Standing.IN)
    assert tables[name].seats == (*others, SEATS[name][1])
    assert tables[name].terms == Terms()


@pytest.mark.parametrize(
    ("name", "standings"),
    [
        ("moved", ["in", "seated"]),
        ("moved and left", ["in", "in", "left"]),
        ("solo", ["in", "seated"]),
        ("solo and away", ["away", "seated"]),
        ("invited", ["seated", "seated", "invited"]),
        ("rematch", ["held", "seated", "seated"]),
        ("closed lobby", ["seated", "held"]),
    ],
)
def test_standings(tables, name, standings):
    assert [seat.standing for seat in tables[name].seats] == standings


def test_stakes(tables):
    assert {n: t.terms.stakes for n, t in tables.items() if t.terms.stakes != Stakes.RATED} == {
        **dict.fromkeys(["solo", "solo and away", "daily", "closed by giving way"], Stakes.SOLO),
        "daily, given up": Stakes.SOLO,
        **dict.fromkeys(["hinted", "helped by a late-comer"], Stakes.HELPED),
    }


def test_a_contests_terms(tables):
    shared = dict.fromkeys(["hints", "pauses", "rematch", "latecomers"], False)
    shared["contest_id"] = CONTEST_ID
    assert tables["tournament"].terms == Terms(**shared, played_through=True, most_turns=50)
    assert tables["daily"].terms == Terms(
        **shared, stakes=Stakes.SOLO, computer_seed="daily:1", sealed_until=9e9, in_history=False
    )


def test_locations(tables):
    names = "hinted", "solo", "tournament", "awaiting a thread"
    places = [InChannel(IDS["hinted"]), Private(), InThread(6, 5), ThreadToCome(5, 7)]
    assert [tables[name].location for name in names] == places


def test_votes_to_end_become_ballots_beside_the_others(tables):
    assert tables["a vote to end"].ballots == (Ballot(2, Motion.END, 0, 1),)
    assert sorted(tables["several votes"].ballots) == [
        Ballot(0, Motion.END, 0, 0),
        Ballot(0, Motion.KICK, 2, 0),
        Ballot(1, Motion.END, 0, 0),
        Ballot(1, Motion.PAUSE, 900, 0),
    ]


def test_a_pause_and_a_recall_still_hold(tables):
    paused, recall = tables["paused"].stage, tables["recall"].stage
    assert (paused.hold, paused.pauses, paused.wait) == (Pause(900), 2, (NOW + 60, 900))
    assert paused.ballots == (Ballot(1, Motion.RESUME, 0, 0),)
    assert (recall.hold, recall.pauses) == (Recall(frozenset({1})), 1)


def test_the_barred_stay_barred_at_their_own_table_and_are_guests_no_more(tables):
    table = tables["guests"]
    assert table.guests == (Guest(2, "Guest", Role.ASKING), Guest(4, "Guest", Role.NEXT))
    assert [each for each in (1, 2, 3, 4, CY.id) if table.is_barred(each)] == [1, 3]
    assert tables["rematch"].is_barred(CY.id) and not tables["rematch"].is_barred(1)


def test_a_lobby_keeps_its_host_its_series_and_its_lock(tables):
    rematch = tables["rematch"]
    assert (rematch.host.who, rematch.series) == (ANN, Series(FIRST_ID - 1, 3))
    assert [seat.wins for seat in rematch.seats] == [2, 0, 1]
    assert tables["invited"].terms.invited_only


def test_a_start_finds_every_open_table_with_its_people_and_its_wait(upgraded):
    expected = {
        table.id: ({s.user_id for s in table.seats if s.is_occupied and not s.is_held}, table.wait)
        for table in upgraded.tables.values()
        if table.is_open
    }
    assert {s.id: (set(s.people), s.wait) for s in upgraded.sleepers.values()} == expected


def test_no_stored_result_or_move_changes(upgraded):
    assert all(upgraded.before.values()) and upgraded.after == upgraded.before


@pytest.mark.parametrize(
    ("name", "places", "left"),
    [
        ("played out", (2, 3, 1), ()),
        ("won by giving way", (1, 2), (1,)),
        ("ended with someone excused", (1, 1, 3), (2,)),
    ],
)
def test_a_finished_game_keeps_its_people_its_places_and_its_record(upgraded, name, places, left):
    table, record = upgraded.tables[name], read_record(upgraded.records[name])
    assert tuple(placing.places(table)) == places
    assert tuple(index for index in table.dealt_in if placing.forfeits(table, index)) == left
    assert placing.only_against_leavers(table) == ("excused" in name)
    assert record.players == ("Ann", "Bo", "Cy")[: len(places)]
    assert record.table_result == (TableResult(places, left) if left else None)
    assert replay(record).over == (name == "played out")


def test_a_daily_deal_that_was_given_up_is_still_lost_though_it_has_no_stored_places(tables):
    assert placing.places(tables["daily, given up"]) == [2, 1]


def test_a_game_that_gave_way_ended_as_an_idle_one(tables):
    ends = [(t.status, t.ending) for name, t in tables.items() if "giving way" in name]
    assert ends == [(Status.FINISHED, Ending.IDLE), (Status.CLOSED, Ending.IDLE)]


RATED_FOR_CY = ["touched", "away", "left", "voted out", "removed after a missed turn"]
RATED_FOR_CY += ["moved and left", "a vote to end", "several votes"]
NOT_RATED = ["moved", "solo", "solo and away", "hinted", "helped by a late-comer"]
NOT_RATED += ["opponent removed", "daily"]


@pytest.mark.parametrize("name", OPEN)
def test_a_game_in_progress_is_played_to_its_end_and_rated_for_those_who_are_in(upgraded, name):
    table, stored = upgraded.played[name]
    assert table.ending is Ending.PLAYED and comparable(stored) == comparable(table)
    rated = [change.user_id for change in table.result.changes] if table.result else []
    assert rated == (
        [] if name in NOT_RATED else [ANN.id, BO.id] + [CY.id] * (name in RATED_FOR_CY)
    )
