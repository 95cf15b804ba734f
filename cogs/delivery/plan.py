"""What to do next about a table's public messages. Nothing here calls Discord."""

from dataclasses import dataclass

from cogs.delivery.known import Known
from cogs.delivery.place import Posted

BURIED_UNDER = 8
"""So many chat messages push the table off a phone's screen."""
OLD = 55 * 60
"""Discord caps the edits of a message over an hour old."""
RENEW_AT = 3 * 60
"""A message is posted anew with a fresh token while its own has this long left to delete it."""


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


def next_step(known: Known, wanted: Wanted, now: float, token_until: float) -> Step | None:
    """None when all is as wanted. A message posted now would have a token until `token_until`."""
    if not known.searched:
        return Search()
    if known.message is None or known.post_anew:
        return Post()
    if known.shows != wanted.screen:
        stays = wanted.in_place or _may_stay(known, known.message, now, token_until)
        return Edit(known.message) if stays else Post()
    if known.ping and not (wanted.to_ping and wanted.turn == known.pinged_turn):
        return DropPing()
    if wanted.to_ping and wanted.turn != known.pinged_turn:
        return Ping(wanted.to_ping)
    return Delete(known.strays[0]) if known.strays else None


def _may_stay(known: Known, message: Posted, now: float, token_until: float) -> bool:
    in_view = known.chat_beneath < BURIED_UNDER
    young = now - message.posted_at < OLD
    token_is_dying = message.token_until < now + RENEW_AT < token_until
    return in_view and young and not token_is_dying
