"""The steps by which a table gets a thread of its own.

The table is stored first, with no channel. Its thread link is posted next, and the thread is made
from that. Each is noted by a step, so after a kill the stored table says what is left to do.
"""

from dataclasses import replace

from bot.tables.model.location import InChannel, InThread, ThreadToCome
from bot.tables.model.table import Table


def in_new_thread(table: Table) -> Table:
    """Mark a new table to be shown in a new thread of its channel."""
    assert table.location.channel_id
    return replace(table, location=ThreadToCome(table.location.channel_id))


def thread_to_come(table: Table) -> ThreadToCome:
    assert isinstance(table.location, ThreadToCome)
    return table.location


def note_link(table: Table, now: float, link_id: int | None) -> Table:
    return replace(table, location=ThreadToCome(thread_to_come(table).parent_id, link_id))


def move_in(table: Table, now: float, thread_id: int) -> Table:
    return replace(table, location=InThread(thread_id, thread_to_come(table).parent_id))


def stay_in_channel(table: Table, now: float) -> Table:
    """Put the table in the channel itself, which is free, since no thread could be made."""
    return replace(table, location=InChannel(thread_to_come(table).parent_id))
