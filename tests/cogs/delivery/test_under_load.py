"""What gives way when the process is busy. benchmarks/load.py shows the effect."""

import asyncio
import gc
import threading
import weakref
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.games.words import ENGLISH
from bot.tables import Person
from bot.tasks import Tasks
from cogs.core.messages.payload import to_send
from cogs.core.messages.screen import Picture, Screen
from cogs.delivery import answers_first, painter


class Answer:
    begun = False


@pytest.fixture
def tasks():
    return Tasks()


async def test_deliveries_wait_for_an_answer_to_be_sent_and_then_go_in_order(tasks, monkeypatch):
    monkeypatch.setattr(answers_first, "LONGEST_WAIT", 3600)
    gate, answer, begun = answers_first.AnswersFirst(tasks), Answer(), []
    first, second = (lambda: begun.append("first")), (lambda: begun.append("second"))
    gate._answers.add(answer)
    for begin in (first, second, first):
        gate.queue(begin)
    await asyncio.sleep(0.05)
    assert begun == []
    answer.begun = True
    await tasks.close(patience=60)
    assert begun == ["first", "second"]


async def test_an_answer_that_never_comes_holds_no_delivery_for_good(tasks):
    gate, begun = answers_first.AnswersFirst(tasks), []
    gate._answers.add(Answer())
    gate.queue(lambda: begun.append("late"))
    await tasks.close(patience=60)
    assert begun == ["late"]


async def test_overdue_deliveries_leave_the_loop_free_between_them(tasks, monkeypatch):
    monkeypatch.setattr(answers_first, "LONGEST_WAIT", 0)
    gate, order = answers_first.AnswersFirst(tasks), []

    def first():
        order.append("first")
        asyncio.get_running_loop().call_soon(order.append, "a tap")

    gate.queue(first)
    gate.queue(lambda: order.append("second"))
    await tasks.close(patience=60)
    assert order == ["first", "a tap", "second"]


async def test_a_fault_in_one_delivery_stops_no_other(tasks, caplog):
    gate, begun = answers_first.AnswersFirst(tasks), []
    gate.queue(lambda: 1 / 0)
    gate.queue(lambda: begun.append("next"))
    await tasks.close(patience=60)
    assert begun == ["next"] and "ZeroDivisionError" in caplog.text


async def test_stopping_waits_for_the_work_that_other_work_starts(tasks):
    done = []

    async def step(left):
        await asyncio.sleep(0.001)
        done.append(left)
        if left:
            tasks.start(step(left - 1))

    tasks.start(step(2))
    await tasks.close(patience=60)
    assert done == [2, 1, 0]


def not_yet_drawn(table):
    return table.with_stage(deal=replace(table.deal, game=table.game.copy()))


async def test_pictures_stop_while_the_event_loop_is_busy_and_come_back_after(world, monkeypatch):
    table = await world.deal("golf")
    clock = SimpleNamespace(wall=0, cpu=0)
    times = SimpleNamespace(monotonic=lambda: clock.wall, thread_time=lambda: clock.cpu)
    monkeypatch.setattr(painter, "time", times)
    artist = painter.Painter(0.6)

    async def pictured_after(seconds, busy):
        clock.wall += seconds
        clock.cpu += seconds * busy
        return await artist.paint(not_yet_drawn(table), ENGLISH) is not None

    assert await pictured_after(60, busy=0.5)
    assert await pictured_after(2, busy=1)
    assert not await pictured_after(600, busy=0.7)
    assert await pictured_after(10, busy=0.1)
    artist.close()


async def test_a_picture_is_drawn_on_the_event_loop_only_after_a_quick_one_of_its_kind(
    world, monkeypatch
):
    table = await world.deal("golf")
    clock = SimpleNamespace(cpu=0, cost=0, on_the_loop=None)
    times = SimpleNamespace(monotonic=lambda: 0, thread_time=lambda: clock.cpu)
    monkeypatch.setattr(painter, "time", times)

    def picture(*_):
        clock.cpu += clock.cost
        clock.on_the_loop = threading.current_thread() is threading.main_thread()
        return b"picture"

    monkeypatch.setattr(painter.render, "picture", picture)
    artist = painter.Painter(1)

    async def on_the_loop(table, cost):
        clock.cost = cost
        drawn = await artist.paint(not_yet_drawn(table), ENGLISH)
        assert drawn.data == b"picture"
        return clock.on_the_loop

    costs = [0.1, 0.002, 0.002, 0.05, 0.002, 0.002]
    places = [await on_the_loop(table, cost) for cost in costs]
    assert places == [False, False, True, True, False, True]
    renamed = table.with_seat(0, who=Person(world.ann.id, "山田"))
    assert not await on_the_loop(renamed, 0.002)
    artist.close()


def test_a_picture_that_was_sent_is_freed_without_a_garbage_collection():
    (file,) = to_send(Screen.of(Picture("table.png", b"picture", "A table")), ENGLISH)["files"]
    buffer = weakref.ref(file.fp)
    gc.disable()
    try:
        file.close()
        del file
        assert buffer() is None
    finally:
        gc.enable()
