"""Knowing a message of ours by its buttons.

A post whose answer was lost, or whose process died, leaves a message that we never knew the id of.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot.tables import Table
from cogs.delivery.budget import Budget
from cogs.pieces import taps
from cogs.pieces.faults import CALL_ERRORS

TapT = TypeVar("TapT", bound=taps.TableTap)

_WHILE_OPEN = (taps.Join, taps.MyCards)


def table_shown_in(message: discord.Message) -> int | None:
    """The table whose lobby, game, ping or result this public message is."""
    tap = _first_tap(message, (*_WHILE_OPEN, taps.Rematch, taps.Review))
    return tap.table if tap else None


def card_of(message: discord.Message) -> int | None:
    """The table whose card this is, while that waits for its thread."""
    tap = _first_tap(message, (taps.GoToTable,))
    return tap.table if tap else None


def is_of_this_turn(ping: discord.Message, table: Table) -> bool:
    tap = _first_tap(ping, (taps.MyCards,))
    return tap is not None and any(tap.pinged_at >= table.fresh_from[s] for s in table.awaited)


def looks_open(message: discord.Message) -> bool:
    return _first_tap(message, _WHILE_OPEN) is not None


async def remove_if_it_looks_open(
    client: discord.Client, budget: Budget, message: discord.Message
) -> None:
    """For a table that is over. The message is read again, since it may be the result by now."""
    channel = client.get_partial_messageable(message.channel.id)
    with suppress(*CALL_ERRORS):
        await budget.spend()
        if looks_open(await channel.fetch_message(message.id)):
            await budget.spend()
            await channel.get_partial_message(message.id).delete()


def taps_in(message: discord.Message) -> Iterator[taps.Tap]:
    components: list[Any] = list(message.components)
    while components:
        component = components.pop()
        components += getattr(component, "children", ())
        if tap := taps.read_tap(getattr(component, "custom_id", None) or ""):
            yield tap


def _first_tap(message: discord.Message, kinds: tuple[type[TapT], ...]) -> TapT | None:
    return next((tap for tap in taps_in(message) if isinstance(tap, kinds)), None)
