"""What a failed step means for the rest of its delivery. Nothing here calls Discord."""

from collections.abc import Iterable

import discord

from cogs.core.messages.faults import Fault, fault_of
from cogs.delivery.destination import Barred
from cogs.delivery.plan import Edit, Post, Step


def leaves_another_way(step: Step, error: Exception) -> bool:
    """Whether to go on at once: a post can stand in for an edit, and an edit for a post."""
    if isinstance(error, Barred):
        return True
    match step, fault_of(error):
        case Edit(), Fault.MESSAGE_GONE | Fault.OUR_BUG:
            return True
        case Edit(), _:
            return spoils_the_message(error)
        case Post(), Fault.PASSING | Fault.OUR_BUG:
            return True
    return False


def spoils_the_message(error: Exception) -> bool:
    """Whether a failed edit is the message's last. One that timed out may land after a newer."""
    late = isinstance(error, TimeoutError | discord.RateLimited)
    return late or fault_of(error) is Fault.POST_ANEW


def may_pass(error: Exception) -> bool:
    return not isinstance(error, Barred) and fault_of(error) is Fault.PASSING


def most_hopeful(errors: Iterable[Exception]) -> Exception:
    """The one to act on when every way has failed: by trying later, or by sending plain text."""
    return max(
        errors,
        key=lambda e: (may_pass(e), fault_of(e) is Fault.OUR_BUG, isinstance(e, Barred)),
    )
