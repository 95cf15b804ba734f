"""The steps by which a table gets a thread of its own.

The table is stored first, with no channel. Its thread link is posted next, and the thread is made
from that. Each is noted by a step, so after a kill the stored table says what is left to do.
"""

from dataclasses import replace

from bot.tables.model.location import NO_CHANNEL, Thread
from bot.tables.model.table import Ending, Status, Table
from bot.tables.steps.deadlines import restart_wait
from bot.tables.steps.ending import end


def in_new_thread(table: Table, name: str | None = None) -> Table:
    """Mark a new table to be shown in a new thread of its channel."""
    return replace(table, channel_id=NO_CHANNEL, thread=Thread(table.channel_id, name=name))


def in_thread_of(table: Table, earlier: Table) -> Table:
    """Put a new table in the thread of an earlier one that is over, with the same thread link."""
    return replace(table, channel_id=earlier.channel_id, thread=earlier.thread)


def note_link(table: Table, now: float, link_id: int | None) -> Table:
    assert table.thread
    return replace(table, thread=table.thread._replace(card_id=link_id))


def move_in(table: Table, now: float, thread_id: int) -> Table:
    return restart_wait(replace(table, channel_id=thread_id), now)


def stay_in_channel(table: Table, now: float) -> Table:
    """Put the table in the channel itself, which is free, since no thread could be made."""
    assert table.thread
    return restart_wait(replace(table, channel_id=table.thread.parent_id, thread=None), now)


def give_up(table: Table, now: float) -> Table:
    """Close a table that could be shown nowhere. Nobody has seen it, so it has no result."""
    return replace(end(table, now, Ending.REMOVED), status=Status.CLOSED)
