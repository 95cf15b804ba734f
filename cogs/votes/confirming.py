"""Asking before a step, and then taking it only if it would still do what the question said."""

from collections.abc import Callable

from bot.games.words import phrase
from bot.tables import Table
from cogs.core.bot import Interaction
from cogs.core.messages.reply import reply
from cogs.core.messages.screen import Screen
from cogs.votes.screens.end_and_leave import Promise

Attempt = Callable[[Table, float, Interaction], tuple[Table, Promise]]
"""Returns the table after a step, and what the question would say of that outcome."""

_CHANGED = phrase("**The game has changed since you asked**, so nothing was done.")


class _AskAgain(Exception):
    """Abandons the step. Its arguments are the table and what can be promised now."""


async def confirm(
    interaction: Interaction,
    table: Table,
    promised: str,
    attempt: Attempt,
    question: Callable[[Table, Promise, str], Screen],
    outcome: Callable[[Table], Screen],
) -> None:
    """Take the step and show its `outcome`, or ask the `question` again if the promise changed."""

    def step(current: Table, now: float) -> Table:
        after, promise = attempt(current, now, interaction)
        if promise.key != promised:
            raise _AskAgain(current, promise)
        return after

    try:
        screen = outcome(await interaction.client.tables.change(table.id, step))
    except _AskAgain as changed:
        current, promise = changed.args
        screen = question(current, promise, _CHANGED)
    await reply(interaction).update(screen)
