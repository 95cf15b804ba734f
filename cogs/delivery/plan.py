"""What to do next about a table's public messages. Nothing here calls Discord."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

import discord

from cogs.core.messages.faults import Fault, fault_of
from cogs.delivery.destination import Barred, Posted
from cogs.delivery.known_messages import KnownMessages

BURIED_UNDER = 8
"""So many chat messages push the table off a phone's screen."""
OLD = 55 * 60
"""Discord caps the edits of a message over an hour old."""
RENEW_AT = 3 * 60
"""Where a token is needed, a message gets a fresh one while its own has this long to delete it."""


@dataclass(frozen=True, slots=True)
class Wanted:
    """What one delivery is to bring about."""

    screen: int
    """The hash of the table's screen."""
    turn: int = 0
    to_ping: tuple[int, ...] = ()
    in_place: bool = False
    """Whether this is mere catching up, which is not worth a new message in the channel."""


@dataclass(frozen=True, slots=True)
class Search:
    """Look through the channel for messages of this table's."""


@dataclass(frozen=True, slots=True)
class Edit:
    message: Posted


@dataclass(frozen=True, slots=True)
class Post:
    """Post the table at the bottom of the channel."""


@dataclass(frozen=True, slots=True)
class Ping:
    user_ids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DropPing:
    """The ping has done its work, and becomes a stray."""


@dataclass(frozen=True, slots=True)
class Delete:
    message: Posted


Step = Search | Edit | Post | Ping | DropPing | Delete


def next_step(
    known: KnownMessages,
    wanted: Wanted,
    now: float,
    token_until: float,
    failed: Container[type[Step]] = (),
) -> Step | None:
    """None when all is as wanted, or no way is left but the kinds of step that have just `failed`.

    A message posted now would have a token until `token_until`.
    """
    if not known.searched and Search not in failed:
        return Search()
    for step in _ways_to_show(known, wanted, now, token_until):
        if type(step) not in failed:
            return step
    if known.shows != wanted.screen:
        return None
    if known.ping and not (wanted.to_ping and wanted.turn == known.pinged_turn):
        return DropPing()
    if wanted.to_ping and wanted.turn != known.pinged_turn:
        return Ping(wanted.to_ping)
    # The newest is the likeliest to have a token, which may be the only way to reach it.
    return Delete(known.strays[-1]) if known.strays and Delete not in failed else None


def _ways_to_show(
    known: KnownMessages, wanted: Wanted, now: float, token_until: float
) -> tuple[Step, ...]:
    """The better one first. Discord may refuse either, and take the other."""
    message = known.message
    if message is None:
        return (Post(),)
    if known.shows == wanted.screen:
        return (Post(),) if known.post_anew else ()
    stays = wanted.in_place or _may_stay(known, message, now, token_until)
    return (Edit(message), Post()) if stays and not known.post_anew else (Post(), Edit(message))


def _may_stay(known: KnownMessages, message: Posted, now: float, token_until: float) -> bool:
    in_view = known.chat_beneath < BURIED_UNDER
    young = now - message.posted_at < OLD
    token_is_dying = message.token_until < now + RENEW_AT < token_until
    return in_view and young and not token_is_dying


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
