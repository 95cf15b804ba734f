from types import SimpleNamespace

import pytest

from bot.contests import store
from bot.contests.store import ContestStore
from bot.contests.tournament.parts import Stage
from bot.contests.tournament.player_names import PlayerName
from bot.contests.tournament.scoring import Finish
from bot.contests.tournament.tournaments import Honours, Tournaments
from data.queries import players, servers
from tests.bot.contests.tournament.builders import (
    ANN,
    BO,
    CY,
    DEE,
    EVE,
    STRANGER,
    in_round,
    person,
    refused,
    removed,
    signing_up,
    won,
)
from tests.support.room import Room

PEOPLE = (ANN, BO, CY, DEE, EVE)
"""Players 1 to 5, once `hold` has enrolled them."""


@pytest.fixture
def tournaments(database):
    return Tournaments(ContestStore(database, Room(database).tables))


async def hold(database, *held):
    def work(conn):
        servers.ensure(conn, 1)
        for user_id in PEOPLE:
            players.enrol(conn, 1, user_id, f"Player {user_id}")
        for tournament in held:
            store.save(conn, tournament)

    await database.write(work)


def over(number, *in_order, **changes):
    """A tournament of one game, held in the channel that has its number."""
    usual = {"id": number, "channel_id": number, "stage": Stage.OVER}
    return in_round(won(1, *in_order), **usual | changes)


def viewer(user_id, channels):
    """Notes how many channels they are asked about each time."""

    async def visible(venues):
        asked.append(len(venues := list(venues)))
        return {venue for venue in venues if venue.channel_id in channels}

    asked = []
    return SimpleNamespace(user_id=user_id, visible=visible, asked=asked)


async def page(tournaments, viewer, user_id=None, *number):
    past = await tournaments.past(1, viewer, user_id, *number)
    return [tournament.id for tournament, _ in past.tournaments], past.page, past.more


async def test_a_channel_has_one_tournament_at_a_time_and_a_server_five(tournaments):
    async def open_in(channel_id):
        return await tournaments.open(
            1, person(ANN), lambda player: signing_up(player, id=channel_id, channel_id=channel_id)
        )

    opened = [await open_in(channel_id) for channel_id in range(1, 6)]
    assert await tournaments.running(1) == opened
    with refused("already has a tournament"):
        await open_in(3)
    with refused("can hold 5 tournaments"):
        await open_in(6)


async def test_people_join_it_as_it_is_stored_and_go_by_their_latest_names(tournaments, results):
    first = await tournaments.open(1, person(ANN), lambda player: signing_up(-2, organiser=player))
    await tournaments.join(first, person(BO))
    latest = await tournaments.join(first, person(CY))
    assert latest.playing == [-2, 2, 3]
    await results.forget(BO)
    assert await tournaments.forgotten(latest) == [2]
    assert await tournaments.names(latest) == {
        -2: PlayerName("Chip", computer=True),
        1: PlayerName("Player 11", ANN),
        2: PlayerName("Former player"),
        3: PlayerName("Player 13", CY),
    }


async def test_honours_count_the_places_of_those_who_played_in_one_that_is_over(
    database, tournaments
):
    await hold(
        database,
        over(1, 1, 2, 3, 4, entrants=(1, 2, 3, 4, 5)),
        over(2, 2, -1, 1, 3, 4),
        over(3, 1, 2, 3),  # Too few for a title.
        over(4, 1, 2, 3, 4, stage=Stage.CALLED_OFF),
    )
    assert [await tournaments.honours(1, each) for each in (*PEOPLE, STRANGER)] == [
        Honours(played=3, titles=1, podiums=2),
        Honours(played=3, titles=1, podiums=2),
        Honours(played=3, titles=0, podiums=1),
        Honours(played=2),
        Honours(),
        Honours(),
    ]


async def test_a_title_goes_only_to_someone_who_played_a_game_to_its_end(database, tournaments):
    stopped = won(1, 1, -1, finishes=(Finish(1, 1), Finish(-1, 2, forfeit=True)), void=True)
    drawn = won(2, 2, 3, 4, 5, finishes=tuple(Finish(player, 1) for player in (2, 3, 4, 5)))
    await hold(database, in_round(stopped, drawn, stage=Stage.OVER))
    assert await tournaments.honours(1, ANN) == Honours(played=1)
    assert await tournaments.honours(1, BO) == Honours(played=1, podiums=1)


async def test_someone_forgotten_by_another_process_is_dropped_later(tournaments, results):
    first = await tournaments.open(1, person(ANN), lambda player: signing_up(player))
    await tournaments.join(first, person(BO))
    await results.forget(ANN)
    latest = await tournaments.drop_forgotten(first)
    assert (latest.playing, latest.organiser) == ([2], 2)


async def test_one_in_which_only_computers_are_placed_is_not_listed(database, tournaments):
    await hold(database, over(1, 1, -1, entrants=(removed(1), -1)))
    assert await page(tournaments, viewer(ANN, {1})) == ([], 0, False)


async def test_past_tournaments_come_newest_first_five_to_a_page(database, tournaments):
    await hold(database, *(over(n, 1, 2 if n <= 5 else 3) for n in range(1, 12)))
    sees_all = viewer(STRANGER, range(20))
    assert await page(tournaments, sees_all) == ([11, 10, 9, 8, 7], 0, True)
    assert await page(tournaments, sees_all, None, 1) == ([6, 5, 4, 3, 2], 1, True)
    assert await page(tournaments, sees_all, None, 9) == ([1], 2, False)
    assert await page(tournaments, sees_all, BO, 1) == ([5, 4, 3, 2, 1], 0, False)
    assert await page(tournaments, sees_all, STRANGER, 1) == ([], 0, False)


async def test_one_sees_those_that_one_played_in_or_whose_channel_one_can_see(
    database, tournaments
):
    await hold(database, over(1, 1, 2), over(2, 2, 3), over(3, 1, 3), over(4, 3, 4))
    ann = viewer(ANN, {2})
    assert await page(tournaments, ann) == ([3, 2, 1], 0, False)
    assert await page(tournaments, ann, BO) == ([2, 1], 0, False)
    assert ann.asked == [2, 1]


async def test_channels_are_asked_about_fifty_at_a_time_until_the_page_is_full(
    database, tournaments
):
    await hold(database, *(over(n, 1, 2 if n <= 2 else 3) for n in range(1, 56)))
    for channels, user_id, listed, asked in (
        (range(6, 12), STRANGER, [11, 10, 9, 8, 7], [50]),
        (range(5, 11), STRANGER, [10, 9, 8, 7, 6], [50, 5]),
        ({9, 8, 7, 6, 3}, BO, [9, 8, 7, 6, 3], [50, 3]),
    ):
        looking = viewer(user_id, channels)
        assert (await page(tournaments, looking), looking.asked) == ((listed, 0, True), asked)
