from bot.tables.model.location import InThread, ThreadToCome
from bot.tables.model.stage import Wait
from bot.tables.steps import threads
from tests.bot.tables.steps.builders import ANN, BO, NOW, after, dealt


def test_a_table_gets_its_thread_in_three_steps_and_then_its_whole_time():
    table = threads.in_new_thread(dealt(ANN, BO))
    assert table.location == ThreadToCome(2)
    table = threads.note_link(table, NOW, 30)
    assert table.location == ThreadToCome(2, 30)
    table = after(table, threads.move_in, 30)
    assert (table.location, table.wait.deadline) == (InThread(30, 2), NOW + 60)


def test_without_a_thread_a_table_stays_in_its_channel_with_its_whole_time():
    table = dealt(ANN, BO)
    stayed = after(threads.in_new_thread(table), threads.stay_in_channel)
    assert stayed == table.with_wait(Wait(NOW + 60, 60))
