import asyncio
from datetime import timedelta

import pytest

from bot.tables import Refusal, Standing
from bot.tables.steps import deadlines, play
from tests.support.world import labels, moves, refusal, text

HOUR = 3600


def pings(world):
    return [message for message in world.public() if message.content]


def time_left(world):
    return world.table.wait.deadline - world.env.now().timestamp()


@pytest.mark.parametrize(
    ("pace", "seconds"),
    [
        ("fast", 20),
        ("live", 60),
        ("relaxed", 300),
        ("hours", 8 * HOUR),
        ("slow", 24 * HOUR),
        ("days", 72 * HOUR),
    ],
)
async def test_at_the_deadline_the_computer_makes_that_one_turn(world, pace, seconds):
    await world.deal("golf", pace=pace)
    await world.take_turn()
    await world.wait(seconds - 2)
    assert world.table.game.to_act == (0,)
    await world.wait(3)
    assert world.table.game.to_act == (1,)
    assert world.table.game.view(None).turns == 1


@pytest.mark.parametrize(
    ("game", "options"), [("golf", {}), ("golf", {"cards": 4}), ("palace", {})]
)
async def test_the_clock_finishes_an_opening(world, game, options):
    await world.deal(game, **options)
    await world.tap(world.bo, "My cards")
    await world.wait(30)
    while 0 in world.table.awaited:
        await world.tap_a_move(world.ann)
    await world.wait(31)
    assert world.table.game.under_way
    assert [seat.missed for seat in world.table.seats] == [0, 1]


async def test_drawing_or_swapping_does_not_extend_a_deadline(world):
    await world.deal("palace")
    deadline = world.table.wait.deadline
    await world.wait(40)
    await world.type_move(world.ann, world.table.game.legal_moves(0)[0])
    assert (world.table.move_count, world.table.wait.deadline) == (1, deadline)


async def test_a_player_who_has_not_reacted_is_pinged_once_and_the_ping_goes_afterwards(world):
    await world.deal("golf")
    await world.take_turn()
    await world.wait(20)
    assert pings(world) == []
    await world.wait(20)
    (ping,) = pings(world)
    assert [user.id for user in ping.mentions] == [world.ann.id]
    assert "Draw" in labels((await world.tap(world.ann, "My cards", ping)).response)
    assert pings(world) == []
    await world.wait(15)
    assert pings(world) == []


@pytest.mark.parametrize(
    ("pace", "left"), [("live", "35 seconds"), ("relaxed", "4 minutes"), ("slow", "23 hours")]
)
async def test_a_ping_says_the_time_left_in_words(world, pace, left):
    await world.deal("golf", pace=pace)
    await world.take_turn()
    await world.wait(26 if pace == "live" else 61)
    assert [text(ping) for ping in pings(world)] == [
        f"<@{world.ann.id}> it's your turn. You have {left} left."
    ]


@pytest.mark.parametrize("answered", [False, True])
async def test_a_restart_pings_nobody_again(world, answered):
    await world.deal("golf", pace="slow")
    await world.take_turn()
    await world.wait(61)
    if answered:
        await world.tap(world.ann, "My cards", pings(world)[0])
    before = [ping.id for ping in pings(world)]
    for _ in range(2):
        await world.restart(down_for=10)
        await world.wait(120)
    assert [ping.id for ping in pings(world)] == before and len(before) == (not answered)
    await world.take_turn()
    await world.wait(61)
    assert [ping.mentions[0].id for ping in pings(world)] == [world.bo.id]


async def test_nor_does_a_crash_that_sets_the_clock_back_to_before_the_ping(world, monkeypatch):
    async def unheard(*_):
        pass

    await world.deal("golf")
    await world.take_turn()
    monkeypatch.setattr(world.bot.tables.store, "beat", unheard)
    await world.wait(26)
    await world.tap(world.ann, "My cards", pings(world)[0])
    await world.restart()
    assert time_left(world) > 55
    await world.wait(30)
    assert pings(world) == []


async def test_a_ping_left_by_the_last_process_is_removed(world):
    await world.deal("golf")
    await world.take_turn()
    await world.wait(28)
    await world.restart()
    await world.take_turn()
    assert pings(world) == []


async def miss_turns(world, count):
    """Ann lets her turns run out, while Bo plays on without ending the hole."""
    for _ in range(count):
        await world.wait(61)
        await world.slash(world.bo, "move", move="draw stock")
        await world.slash(world.bo, "move", move="discard")


async def test_after_three_misses_the_computer_keeps_the_seat_until_the_person_taps(world):
    await world.deal("golf")
    await world.take_turn()
    await miss_turns(world, 2)
    assert world.table.seats[0].standing is Standing.IN
    await miss_turns(world, 1)
    assert world.table.seats[0].standing is Standing.AWAY
    assert world.table.game.to_act == (1,)
    await world.tap(world.ann, "I'm back", world.panel(world.ann))
    assert (world.table.seats[0].standing, world.table.seats[0].missed) == (Standing.IN, 3)

    await world.take_turn()
    await world.wait(61)
    assert world.table.seats[0].standing is Standing.AWAY
    await world.slash(world.ann, "hand")
    while world.table.seats[0].missed:
        await world.take_turn()
    assert world.table.seats[0].standing is Standing.IN


async def test_a_move_just_after_the_deadline_does_not_count_and_the_player_learns_it(world):
    await world.deal("golf")
    await world.take_turn()
    panel = world.panel(world.ann)
    await world.wait(time_left(world) + 0.1)
    moment = world.table.move_count
    tapped = text(await world.tap_outdated(world.ann, moves(panel)[0].custom_id, panel))
    typed = await world.slash(world.ann, "move", move="draw stock")
    assert "⚠️ Your time ran out" in tapped and "⚠️ Your time ran out" in refusal(typed)
    assert world.table.move_count == moment


@pytest.mark.parametrize("move_first", [True, False])
async def test_of_a_move_and_the_clock_at_one_instant_exactly_one_counts(world, move_first):
    await world.deal("palace")
    await world.take_turn()
    table, tables = world.table, world.bot.tables
    move = str(table.game.legal_moves(0)[0])
    with world.env.time_context():
        tables.now = lambda: table.wait.deadline
        steps = [
            tables.change(table.id, play.move, world.ann.id, move, table.move_count),
            tables.change(table.id, deadlines.expire, world.timing),
        ]
        done = await asyncio.gather(*steps[:: 1 if move_first else -1], return_exceptions=True)
    assert world.table.move_count == table.move_count + 1
    assert world.table.seats[0].missed == (0 if move_first else 1)
    assert isinstance(done[1], Refusal) is not move_first


async def test_time_while_the_bot_is_down_is_charged_to_nobody(world):
    await world.deal("golf", pace="relaxed")
    await world.take_turn()
    await world.wait(100)
    await world.restart(down_for=5 * HOUR)
    await world.restart(down_for=HOUR)
    assert time_left(world) == pytest.approx(200, abs=2)
    assert f"<t:{int(world.table.wait.deadline)}:T>" in text(world.table_message)
    await world.wait(203)
    assert world.table.seats[0].missed == 1


async def test_time_while_the_bot_is_disconnected_is_charged_to_nobody(world):
    await world.deal("golf")
    await world.take_turn()
    await world.wait(10)
    with world.env._bot_scope():
        world.bot.dispatch("shard_disconnect", 0)
    await world.wait(600)
    with world.env._bot_scope():
        world.bot.dispatch("shard_resumed", 0)
    await world.env.settle()
    assert world.table.seats[0].missed == 0
    assert time_left(world) == pytest.approx(50, abs=2)


async def test_a_game_played_alone_waits_out_an_hours_break(world):
    await world.deal("golf", [world.ann], computers=2)
    await world.take_turn()
    before = world.table.game.view(0)
    await world.wait(HOUR)
    assert "Paused" in text(world.table_message) and pings(world) == []
    await world.tap(world.ann, "My cards")
    assert world.table.game.view(0) == before
    assert time_left(world) == pytest.approx(60, abs=2)
    await world.take_turn()


async def test_a_table_with_nobody_present_pauses_and_closes_after_a_day(world):
    await world.deal("golf", computers=1)
    await world.tap(world.bo, "My cards")
    await world.wait(HOUR)
    moment = world.table.move_count
    await world.wait(22 * HOUR)
    assert world.table.is_paused and world.table.move_count == moment
    await world.wait(2 * HOUR)
    assert world.table is None
    assert text(world.table_message).count("didn't finish") == 2


async def test_a_game_played_alone_becomes_private_after_a_days_pause(world):
    table = await world.deal("golf", [world.ann], computers=1)
    await world.wait(24 * HOUR)
    assert world.table.is_paused
    await world.wait(HOUR)
    assert world.table is None and "goes on privately" in text(world.table_message)
    await world.tap(world.ann, "Play on")
    assert moves(world.panel(world.ann)) and world.bot.tables.get(table.id).is_private


async def test_a_game_between_people_keeps_its_channel(world):
    await world.deal("golf", pace="slow")
    await world.wait(HOUR)
    assert "already has a table" in refusal(await world.slash(world.cy, "palace start"))


async def test_computers_move_one_at_a_time_at_a_pace_that_people_can_follow(world):
    await world.deal("golf", computers=2)
    await world.take_turn()
    await world.restart(computer_pause=1.5)
    while world.table.awaited:
        await world.take_turn()
    order = []
    for _ in range(3):
        order += world.table.game.to_act
        await world.wait(1.6)
    assert order == [1, 2, 3]


@pytest.fixture
def set_clock(world, monkeypatch):
    """Moves the machine's clock while no timer runs, as a sleep or an operator does."""

    def move(seconds):
        now = world.env.now
        monkeypatch.setattr(world.env, "now", lambda: now() + timedelta(seconds=seconds))

    return move


@pytest.mark.parametrize("jump", [35, HOUR, -20, -HOUR])
async def test_a_turn_keeps_its_length_when_the_machine_sleeps_or_its_clock_is_set(
    world, set_clock, jump
):
    await world.restart(beat=30)
    await world.deal("golf")
    await world.take_turn()
    await world.wait(10)
    set_clock(jump)
    await world.wait(47)
    assert time_left(world) == pytest.approx(3, abs=2)
    assert world.table.seats[0].missed == 0
    await world.wait(6)
    assert world.table.seats[0].missed == 1


async def test_a_deadline_that_passes_in_a_sleep_is_not_acted_on_at_waking(world, set_clock):
    await world.deal("golf")
    await world.take_turn()
    await world.wait(59.4)
    set_clock(HOUR)
    await world.wait(2)
    assert world.table.seats[0].missed == 0


async def test_a_turn_that_begins_just_after_the_clock_is_set_back_is_whole(world, set_clock):
    await world.restart(beat=30)
    await world.deal("golf")
    await world.take_turn()
    set_clock(-HOUR)
    await world.take_turn()
    await world.wait(5)
    assert time_left(world) == pytest.approx(55, abs=2)


async def test_a_time_out_before_the_clock_is_set_back_refuses_no_later_move(world, set_clock):
    await world.deal("golf")
    await world.take_turn()
    await miss_turns(world, 1)
    await world.wait(5)
    set_clock(-HOUR)
    moment = world.table.move_count
    await world.slash(world.ann, "move", move="draw stock")
    assert world.table.move_count == moment + 1
