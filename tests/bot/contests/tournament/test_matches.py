from dataclasses import replace

import pytest

from bot.contests.store import ContestStore, save
from bot.contests.tournament import steps
from bot.contests.tournament.matches import MatchTables
from bot.contests.tournament.parts import Match
from bot.contests.tournament.player_names import PlayerName
from bot.contests.tournament.scoring import Finish
from bot.contests.tournament.tournament import Tournament, result_of
from bot.tables import Computer, Ending, NotSaved, Person, Seat, Stakes, Standing, Timing
from bot.tables.model.location import InChannel
from bot.tables.model.seat import Forgotten, Role
from bot.tables.steps import ending, play, seats
from tests.bot.contests.tournament.builders import NOW, in_play, in_round
from tests.support.room import PEOPLE, Room

NAMES = {
    **{player: PlayerName(f"Player {player}", 10 + player) for player in range(1, 7)},
    9: PlayerName("Former player"),
    -1: PlayerName("Birdie", computer=True),
}


class Hall(Room):
    """The tournament is not told when a table ends, as if the process were killed just then."""

    def __init__(self, database):
        super().__init__(database)
        self.contests = ContestStore(database, self.tables)
        self.matches = MatchTables(self.contests, self.tables, Timing())

    async def hold(self, *matches, **changes):
        return await self.contests.write(lambda conn: save(conn, in_round(*matches, **changes)))

    async def hold_and_deal(self, *matches, **changes):
        tournament = await self.hold(*matches, **changes)
        for match in matches:
            await self.matches.deal(tournament, match, NAMES)
        return await self.latest()

    async def latest(self):
        return await self.contests.get(Tournament, 7)


@pytest.fixture
def hall(database):
    return Hall(database)


async def test_a_match_is_dealt_once_in_its_thread_on_the_tournaments_terms(hall):
    match = Match(1, (1, 2, 9, -1), 10)
    tournament = await hall.hold_and_deal(match, language="de")
    table = hall.tables.get(1)
    assert table.seats == (
        Seat(Person(11, "Player 1")),
        Seat(Person(12, "Player 2")),
        Seat(Forgotten(), Standing.LEFT),
        Seat(Computer("Birdie", "normal")),
    )
    assert (table.location, table.language, len(table.secret)) == (InChannel(10), "de", 64)
    terms = table.terms
    assert (terms.contest_id, terms.played_through, terms.most_turns) == (7, True, 5 * 40)
    await hall.matches.deal(tournament, match, NAMES)
    assert hall.tables.get(1) is table
    assert (await hall.latest()).matches == (replace(match, dealt=True),)


async def test_a_match_gives_up_a_thread_that_another_game_has(hall):
    await hall.open("golf", PEOPLE[0], channel_id=10)
    tournament = await hall.hold_and_deal(Match(1, (1, 2), 10, called=True))
    assert tournament.matches == (Match(1, (1, 2)),) and 1 not in hall.tables


async def test_a_match_whose_people_have_all_gone_is_forfeited_without_a_table(hall):
    tournament = await hall.hold_and_deal(Match(1, (9, -1), 10))
    assert tournament.matches[0].finishes == (Finish(9, 2, True, came=False), Finish(-1, 1))
    assert 1 not in hall.tables


async def test_computers_alone_play_their_match_out_at_once(hall):
    tournament = await hall.hold(match := Match(1, (-1, -2, -3)))
    await hall.matches.play_out(tournament, match)
    players, places, forfeits, _ = zip(*(await hall.latest()).matches[0].finishes, strict=True)
    assert (players, min(places), any(forfeits)) == ((-1, -2, -3), 1, False)


async def test_a_stopped_game_counts_only_against_those_who_had_left(hall):
    tournament = await hall.hold(Match(1, (1, 2, 3), 10), Match(2, (4, 5)))
    await hall.matches.deal(tournament, tournament.matches[0], NAMES)
    for user_id in (11, 12):
        await hall.tables.change(1, seats.take_part, user_id)
    await hall.tables.change(1, play.leave, 11)
    tournament = await hall.contests.change(tournament, steps.end_round, steps.Asker(6, True), 1)
    for match in tournament.matches:
        await hall.matches.stop(tournament, match, NAMES)
    tournament = await hall.latest()
    stopped, never_dealt = tournament.matches
    assert (await hall.tables.find(1)).has_role(16, Role.STOPPER)
    assert stopped.finishes == (Finish(1, 3, True), Finish(2, 1), Finish(3, 1, came=False))
    assert stopped.void and never_dealt.void
    assert tournament.playing == [2, 3, 4, 5]


async def test_a_game_whose_stop_could_not_be_saved_is_still_to_be_stopped(hall, monkeypatch):
    async def fail(*args):
        raise NotSaved

    tournament = await hall.hold_and_deal(match := Match(1, (1, 2), 10))
    monkeypatch.setattr(hall.tables, "change", fail)
    with pytest.raises(NotSaved):
        await hall.matches.stop(tournament, match, NAMES)
    assert await hall.latest() == tournament


@pytest.fixture
async def table(hall):
    """Golf after a hole won by someone who never came. Next is one who has left."""
    await hall.hold_and_deal(Match(1, (1, 2, 3, 4), 10))
    table = hall.tables.get(1).with_seat(1, standing=Standing.LEFT)
    table = table.with_seat(2, standing=Standing.IN).with_seat(3, standing=Standing.IN)
    vars(table.game).update(rounds=((0, 1, 2, 3),))
    return table


async def test_whoever_never_came_or_left_is_behind_those_who_stayed(table):
    seats, void = result_of(ending.end(table, NOW, Ending.ENDED))
    assert seats == [(3, True, False), (4, True, True), (1, False, True), (2, False, True)]
    assert not void


async def test_a_stop_is_no_draw_for_someone_whose_seat_was_lost_in_an_earlier_turn(table):
    table = seats.replace_no_shows(table, [0])
    table.game.turn += 1
    finishes, void = result_of(ending.stop(table, NOW, 16))
    assert finishes == [(3, True, False), (3, True, True), (1, False, True), (1, False, True)]
    assert void


async def test_a_restored_corrupt_or_voided_game_is_a_draw_and_an_open_one_has_no_result(table):
    assert result_of(table) is None
    for ended in (
        ending.end(table.with_terms(stakes=Stakes.RESTORED), NOW, Ending.ENDED),
        ending.close(table, NOW, Ending.CORRUPT),
        ending.close(table, NOW, Ending.VOIDED),
    ):
        assert result_of(ended) == ([(1, False, False), *[(1, False, True)] * 3], True)


async def test_a_check_takes_the_result_of_each_dealt_table_that_is_no_longer_in_play(hall):
    tournament = await hall.hold(Match(1, (1, 2), 10), in_play(2, 3, 4), Match(3, (5, 6)))
    await hall.matches.deal(tournament, tournament.matches[0], NAMES)
    await hall.matches.check(await hall.latest())
    tournament = await hall.latest()
    assert [match.table_id for match in tournament.unfinished] == [1, 3]
    assert tournament.next_at == hall.time + 15 * 60
