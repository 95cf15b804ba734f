from dataclasses import replace

import pytest

from bot.contests.store import ContestStore, save
from bot.contests.tournament.matches import MatchTables
from bot.contests.tournament.parts import Match
from bot.contests.tournament.player_names import PlayerName
from bot.contests.tournament.scoring import Finish
from bot.contests.tournament.tournament import Tournament
from bot.tables import Ending, Seat, Timing
from bot.tables.model.terms import Terms
from bot.tables.steps import play
from tests.bot.contests.tournament.builders import in_play, in_round
from tests.bot.tables.steps.builders import gone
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
        Seat("Player 1", 11),
        Seat("Player 2", 12),
        gone(Seat("Former player")),
        Seat("Birdie", level="normal"),
    )
    assert (table.channel_id, table.language, len(table.secret)) == (10, "de", 64)
    assert table.event == Terms(7, played_through=True, most_turns=5 * 40)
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


async def test_a_match_that_is_stopped_ends_as_it_stands_and_is_void_if_never_dealt(hall):
    tournament = await hall.hold(Match(1, (1, 2), 10), Match(2, (3, 4)))
    await hall.matches.deal(tournament, tournament.matches[0], NAMES)
    await hall.tables.change(1, play.leave, 11)
    for match in tournament.matches:
        await hall.matches.stop(tournament, match)
    stopped, never_dealt = (await hall.latest()).matches
    assert (await hall.tables.find(1)).ending is Ending.ENDED
    assert (stopped.finishes, stopped.void) == ((Finish(1, 2, True), Finish(2, 1)), False)
    assert never_dealt.void


async def test_a_check_takes_the_result_of_each_dealt_table_that_is_no_longer_in_play(hall):
    tournament = await hall.hold(Match(1, (1, 2), 10), in_play(2, 3, 4), Match(3, (5, 6)))
    await hall.matches.deal(tournament, tournament.matches[0], NAMES)
    await hall.matches.check(await hall.latest())
    tournament = await hall.latest()
    assert [match.table_id for match in tournament.unfinished] == [1, 3]
    assert tournament.next_at == hall.time + 15 * 60
