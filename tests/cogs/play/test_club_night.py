"""Fourteen people in one channel, at four tables."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.computer import choose_move
from tests.support.outcomes import SEES_ALL
from tests.support.world import buttons, text

TABLES = [("golf", 4), ("golf", 4), ("golf", 4), ("palace", 2)]


@pytest.mark.long
async def test_four_games_go_on_side_by_side_through_a_restart(world):
    await world.restart(limits=replace(world.limits, pictures_below=0))
    world.allow_threads()
    people, places, rng = {}, [], Random(1)
    for game, size in TABLES:
        host, *guests = party = [world.person(f"P{len(people) + n}") for n in range(size)]
        people |= {each.id: each for each in party}
        await world.slash(host, f"{game} start", **{"cards": 4, "holes": 1} if size == 4 else {})
        places.append(world.channel.threads[-1] if places else world.channel)
        for guest in guests:
            await guest.slash(places[-1], "join")
        await host.slash(places[-1], "deal")
    ids = [world.within(place).table.id for place in places]

    for rounds in count():
        if rounds == 6:
            assert len(world.bot.tables) == 4
            await world.restart(down_for=600)
            await world.wait(5)
        playing = [there for there in map(world.within, places) if there.table]
        if not playing:
            break
        for there in playing:
            seat = there.table.awaited[0]
            move = choose_move(there.table.game.view(seat), "normal", rng)
            await there.type_move(people[there.table.seats[seat].user_id], move)

    games = (await world.bot.results.history(world.guild.id, SEES_ALL)).games
    assert len(people) == 14 and sorted(game.table_id for game in games) == sorted(ids)
    for place, table_id in zip(places, ids, strict=True):
        shown = [message for each in people.values() for message in place.history(viewer=each)]
        assert {int(b.custom_id.split(":")[2]) for m in shown for b in buttons(m)} == {table_id}
    cards = [text(message) for message in world.public() if not buttons(message)]
    assert len(cards) == 3 and all("finished" in card for card in cards)
