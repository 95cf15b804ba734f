from dataclasses import replace

from bot.tables import Ending, Status
from bot.tables.model.location import NO_CHANNEL, Thread
from bot.tables.steps import threads
from tests.bot.tables.steps.builders import ANN, BO, NOW, dealt, lobby_of, scored


def test_a_table_gets_its_thread_in_three_steps_and_then_its_whole_time():
    table = threads.in_new_thread(lobby_of(ANN), "Friday")
    assert (table.location.channel_id, table.thread) == (NO_CHANNEL, Thread(2, None, "Friday"))
    table = threads.move_in(threads.note_link(table, NOW, 30), NOW, 30)
    assert (table.location.channel_id, table.thread) == (30, Thread(2, 30, "Friday"))
    assert table.wait.deadline == NOW + 15 * 60


def test_a_table_can_follow_an_earlier_one_in_its_thread():
    location = {"channel_id": 30, "thread": Thread(2, 30)}
    assert threads.in_thread_of(lobby_of(ANN), lobby_of(BO, **location)) == lobby_of(
        ANN, **location
    )


def test_without_a_thread_a_table_stays_in_its_channel_with_its_whole_time():
    table = dealt(ANN, BO)
    stayed = threads.stay_in_channel(threads.in_new_thread(table), NOW)
    assert stayed == replace(table, deadline=NOW + 60)


def test_a_table_that_nobody_could_see_ends_with_no_result():
    table = threads.give_up(threads.in_new_thread(scored(ANN, BO)), NOW)
    assert (table.status, table.ending) == (Status.CLOSED, Ending.REMOVED)
