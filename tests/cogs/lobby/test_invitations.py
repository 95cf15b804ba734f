"""Who gets into a lobby, and what a rematch carries over."""

import pytest

from bot.durations import DAY, HOUR
from bot.games.golf.options import MOST_HOLES
from bot.tables import Status
from bot.tables.steps import seats
from tests.cogs.lobby.test_pestering import pings
from tests.support.door import my_games
from tests.support.world import menu, refusal, text

SHORT = {"cards": 4, "holes": 1}


def at(*people):
    return " ".join(f"<@{person.id}>" for person in people)


def names(world):
    return [seat.name for seat in world.table.seats]


async def choose(world, person, name, value):
    await world.under_more(person, "People" if name == "remove" else "Change rules")
    page = world.panel(person)
    return await person.select(page, [value], custom_id=menu(page, name))


async def close_to_others(world):
    await world.under_more(world.ann, "People")
    await world.tap_on_panel(world.ann, "Close to others")


async def test_the_invited_are_called_and_their_seats_are_held_against_others(world):
    await world.slash(world.ann, "palace start", computers=8, invite=at(world.bo, world.ann))
    assert (pings(world, world.bo), pings(world, world.ann)) == (1, 0)
    assert "is full" in refusal(await world.tap(world.cy, "Join"))
    await world.tap(world.bo, "Join")
    assert world.table.status is Status.LOBBY and len(world.table.present_seats) == 2


async def test_people_can_be_invited_by_name(world):
    await world.slash(world.ann, "golf start", invite="@bo, Cy")
    assert names(world) == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("invite", "why"),
    [
        ("Nobody", "can't tell who"),
        ("<@123>", "can't tell who"),
        ("<@&5>", "not for roles"),
        ("@everyone", "not for roles"),
        (",", "pick each person"),
        (", ".join("abcdefghij"), "room to invite 9"),
    ],
)
async def test_an_invitation_that_cannot_be_met_opens_nothing(world, invite, why):
    assert why in refusal(await world.slash(world.ann, "palace start", invite=invite))
    assert world.table is None


@pytest.mark.parametrize("answer", ["Join", "Decline"])
async def test_a_slow_table_deals_itself_at_the_last_answer(world, answer):
    await world.slash(world.ann, "golf start", pace="slow", invite=at(world.bo, world.cy))
    await world.tap(world.bo, "Join")
    await world.tap(world.mod, "Join")
    assert "deals itself" in text(world.table_message)
    await world.under_more(world.cy, answer)
    assert world.table.status is Status.PLAYING
    assert ("Cy" in names(world)) == (answer == "Join")


async def test_a_host_whom_all_decline_is_not_dealt_in_against_computers(world):
    await world.slash(world.ann, "golf start", pace="slow", computers=1, invite=at(world.bo))
    await world.slash(world.bo, "leave")
    assert world.table.status is Status.LOBBY


async def test_a_closed_table_takes_only_the_invited_and_no_latecomer(world):
    await world.slash(world.ann, "golf start", computers=1, invite=at(world.bo))
    await close_to_others(world)
    await world.restart()
    assert "closed this table" in refusal(await world.tap(world.cy, "Join"))
    await world.tap(world.bo, "Join")
    await world.tap(world.ann, "Deal")
    assert "closed this table" in refusal(await world.slash(world.cy, "join"))


async def test_whoever_is_removed_stays_out_of_the_lobby_the_game_and_the_rematch(world):
    await world.slash(world.ann, "golf start", computers=1, **SHORT)
    await world.tap(world.bo, "Join")
    await choose(world, world.ann, "remove", str(world.bo.id))
    await world.restart()
    assert "were removed" in refusal(await world.tap(world.bo, "Join"))
    await world.tap(world.ann, "Deal")
    assert "were removed" in refusal(await world.slash(world.bo, "join"))
    await world.play_out()
    await world.tap(world.ann, "Rematch")
    assert "were removed" in refusal(await world.tap(world.bo, "Join"))


async def test_a_moderator_removes_even_the_host_without_sitting_down(world):
    await world.slash(world.ann, "golf start")
    await world.tap(world.bo, "Join")
    assert "Only the host" in refusal(await world.slash(world.bo, "kick", player=world.ann))
    assert "Only the host" in refusal(await world.slash(world.cy, "kick", player=world.ann))
    await world.slash(world.mod, "kick", player=world.ann)
    assert names(world) == ["Bo"] and world.table.is_host(world.bo.id)
    assert "were removed" in refusal(await world.tap(world.ann, "Join"))


async def test_with_too_many_removed_to_list_the_table_is_closed(world, monkeypatch):
    monkeypatch.setattr(seats, "MOST_BARRED", 1)
    await world.slash(world.ann, "golf start")
    for person in (world.bo, world.cy):
        await world.tap(person, "Join")
        await world.slash(world.ann, "kick", player=person)
    assert "closed this table" in refusal(await world.tap(world.cy, "Join"))


async def test_a_slow_lobby_waits_a_turn_for_its_host(world):
    await world.slash(world.ann, "golf start", pace="hours")
    await world.tap(world.bo, "Join")
    await world.wait(8 * HOUR - 60)
    assert "stay quiet until" in refusal(await world.tap(world.bo, "Deal"))
    await world.wait(120)
    await world.tap(world.bo, "Deal")
    assert world.table.is_dealt


async def test_a_slow_lobby_waits_a_week(world):
    await world.slash(world.ann, "golf start", pace="hours")
    await world.wait(7 * DAY - 60)
    assert world.table
    await world.wait(120)
    assert world.table is None


@pytest.mark.parametrize(
    ("options", "holes"),
    [
        ({"pace": "days"}, 3),
        ({"pace": "relaxed"}, 9),
        ({"pace": "slow", "holes": 9}, 9),
        ({"pace": "slow", "play_to": 100}, MOST_HOLES),
    ],
)
async def test_slow_golf_has_three_holes_unless_the_host_chooses(world, options, holes):
    await world.slash(world.ann, "golf start", **options)
    assert world.table.options.holes == holes


@pytest.mark.parametrize(("chosen", "holes"), [({"jokers": True}, 3), ({"holes": 6}, 6)])
async def test_a_servers_own_number_of_holes_stands_at_a_slow_pace(world, chosen, holes):
    with world.env.time_context():
        await world.bot.servers.edit_rules(
            world.guild.id, "golf", lambda rules: rules.read(rules.as_dict() | chosen)
        )
    await world.slash(world.ann, "golf start", pace="slow")
    assert world.table.options.holes == holes


async def test_the_holes_follow_the_pace_in_a_lobby_until_the_host_chooses(world):
    await world.slash(world.ann, "golf start")
    found = []
    for pace in ("slow", "live"):
        await choose(world, world.ann, "pace", pace)
        found.append(world.table.options.holes)
    await world.under_more(world.ann, "Just 3 holes")
    await choose(world, world.ann, "pace", "fast")
    assert [*found, world.table.options.holes] == [3, 9, 3]


async def test_rematches_keep_the_score_of_the_series(world):
    await world.deal("golf", **SHORT)
    wins = {"Ann": 0, "Bo": 0}
    for game in (1, 2, 3):
        await world.play_out()
        result = text(world.table_message)
        for name in wins:
            wins[name] += f"1st: {name}" in result and "draw" not in result
        score = [f"{name} **{count}**" for name, count in wins.items()]
        assert all(each in result for each in score) == (game > 1)
        await world.restart()
        await world.tap(world.bo, "Rematch")
        assert all(each in text(world.table_message) for each in [*score, f"Game {game + 1}"])
        await world.tap(world.ann, "Join")
        await world.tap(world.bo, "Deal")
    assert sum(wins.values()) > 1


async def test_the_first_lobby_shows_none_of_this(world):
    await world.slash(world.ann, "golf start", computers=1)
    assert not any(word in text(world.table_message) for word in ("invite", "closed to", "Game 1"))


async def test_tables_lists_an_invitation_as_waiting_and_no_lobby_that_is_closed_to_you(world):
    await world.slash(world.ann, "golf start", invite=at(world.bo))
    await close_to_others(world)
    listed = text(await my_games(world, world.bo))
    assert "Waiting for you" in listed and listed.count("Golf") == 1
    assert "Golf" not in text(await my_games(world, world.cy))
