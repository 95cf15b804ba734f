"""A tournament is shown only to those who played in it or can see where it was."""

from dataclasses import replace

import pytest

from bot.contests import store
from bot.contests.tournament.parts import Stage
from data.queries import contests
from tests.cogs.tournament.cup import Cup
from tests.support.places import (
    archive,
    elsewhere,
    hide,
    mask_what_the_bot_cannot_view,
)
from tests.support.world import buttons, labels, refusal, text

NOT_SHOWN = "only to its players"


@pytest.fixture(autouse=True)
def as_on_discord(monkeypatch):
    mask_what_the_bot_cannot_view(monkeypatch)


def look_ups(world, since):
    return [path for method, path in world.calls(since) if method == "GET"]


async def tap_by_id(world, person, custom_id):
    """As if an old private message of theirs had this button."""
    message = (await world.slash(person, "stats")).response
    return await world.tap_outdated(person, custom_id, message)


async def test_an_outsider_neither_sees_nor_joins_a_hidden_tournament(world):
    cup = Cup(await elsewhere(world, world.cy))
    await cup.open([world.ann])
    assert "No tournament is under way" in refusal(await world.slash(world.cy, "tournament show"))
    for action in ("standings", "join", "table", "leave", "manage"):
        answer = await tap_by_id(world, world.cy, f"ts:cup-{action}:{cup.opened.id}:0")
        assert NOT_SHOWN in refusal(answer)
    await world.slash(world.bo, "tournament show")
    standings = world.panel(world.bo)
    await hide(cup.world, world.bo)
    assert NOT_SHOWN in refusal(await world.tap(world.bo, "Join", standings))
    assert len((await cup.stored()).entrants) == 1


async def test_a_player_who_is_shut_out_still_sees_their_tournament_but_takes_no_new_seat(world):
    cup = Cup(await elsewhere(world))
    await cup.begin()
    await cup.tap(world.bo, "Leave")
    await hide(cup.world, world.bo)
    assert "Your table is in" in text(await world.slash(world.bo, "tournament show"))
    assert "can see its channel" in refusal(await world.tap_on_panel(world.bo, "Join"))
    assert len((await cup.stored()).playing) == 3


async def test_a_past_tournament_and_its_games_go_by_its_channel(world):
    outsider = world.person("Otto")
    cup = Cup(await elsewhere(world, outsider))
    await cup.begin(rounds=1)
    await cup.play_round()
    await archive(world, *(await cup.stored()).threads)
    await hide(cup.world, world.ann)
    onlooker, start = world.person("Olive"), len(world.calls())
    for person, count in ((onlooker, 2), (world.ann, 1)):
        assert text(await world.slash(person, "history")).count("🏆 Tournament") == count
        await world.tap_on_panel(person, "Tournaments")
        assert labels(world.panel(person)) == ["Standings"]
    assert look_ups(world, start) == []
    for options in ({}, {"player": world.ann}):
        answer = await world.slash(outsider, "history", **options)
        assert "none yet" in text(answer) and not labels(answer.response)
    await tap_by_id(world, outsider, "ts:cup-history:0:0")
    assert not labels(world.panel(outsider))
    await hide(cup.world, onlooker)
    assert NOT_SHOWN in refusal(await world.tap_on_panel(onlooker, "Standings"))


async def test_pages_of_past_tournaments_are_full_and_do_not_tell_of_hidden_ones(
    world, monkeypatch
):
    monkeypatch.setattr("bot.contests.tournament.tournaments._JUDGED_AT_A_TIME", 3)
    secret, cup = await elsewhere(world, world.cy), Cup(world)
    await cup.open([world.ann])
    over = replace(cup.opened, stage=Stage.OVER, shown=cup.opened.version)

    def store_past(conn):
        for number in range(1, 31):
            channel = secret.channel if number % 3 else world.channel
            store.save(conn, replace(over, id=number, channel_id=channel.id))
            contests.set_places(conn, number, world.guild.id, {over.organiser: 1})

    def listed():
        ids = [each.custom_id.split(":") for each in buttons(world.panel(world.cy))]
        return [int(each[2]) for each in ids if each[1] == "cup-standings"]

    await world.bot.database.write(store_past)
    await world.slash(world.cy, "history")
    await world.tap_on_panel(world.cy, "Tournaments")
    assert listed() == [30, 27, 24, 21, 18]
    await world.tap_on_panel(world.cy, "Older")
    assert listed() == [15, 12, 9, 6, 3] and "Older" not in labels(world.panel(world.cy))
    await tap_by_id(world, world.cy, "ts:cup-history:0:7")
    assert listed() == [15, 12, 9, 6, 3]
