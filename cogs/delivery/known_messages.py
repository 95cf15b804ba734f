"""What is known of a table's public messages, and how each piece of news changes that."""

from dataclasses import dataclass, replace
from typing import Self

from bot.tables.running.store import TableMessageRow
from cogs.delivery.destination import Posted


@dataclass(frozen=True, slots=True)
class KnownMessages:
    message: Posted | None = None
    """The table's message."""
    shows: int | None = None
    """The hash of the screen on it; None if we cannot be sure."""
    chat_beneath: int = 0
    post_anew: bool = False
    """Whether it must be replaced: someone has asked for that, or it takes no more edits."""
    ping: Posted | None = None
    pinged_turn: int = 0
    strays: tuple[Posted, ...] = ()
    """Other messages of this table's that may still be in the channel."""
    searched: bool = True
    """False if the last process may have left a message whose id is not stored."""

    @classmethod
    def stored(cls, row: TableMessageRow) -> Self:
        return cls(Posted(row.message_id) if row.message_id else None, searched=row.tidy)

    def is_tidy(self, turn: int) -> bool:
        """Whether the message's id is all that the next process needs to know.

        It is not for the rest of a turn that has had its ping, even if that ping has gone.
        """
        pinged = self.ping or (turn and turn == self.pinged_turn)
        return self.searched and not self.strays and not pinged

    def is_in_use(self, message_id: int) -> bool:
        return any(each and each.id == message_id for each in (self.message, self.ping))

    def posted(self, message: Posted, shows: int | None) -> Self:
        """The table has a new message, which makes a stray of the one before."""
        known = replace(self, message=message, shows=shows, chat_beneath=0, post_anew=False)
        return known._without_stray(message.id).seen(self.message)

    def showing(self, shows: int | None) -> Self:
        return replace(self, shows=shows)

    def buried_deeper(self) -> Self:
        return replace(self, chat_beneath=self.chat_beneath + 1)

    def to_be_replaced(self) -> Self:
        return replace(self, post_anew=True)

    def deleted(self, message_id: int) -> Self:
        if self.message and self.message.id == message_id:
            return replace(self, message=None, shows=None)
        return self._without_stray(message_id)

    def with_token(self, message: Posted) -> Self:
        """A tap on the table's message has brought a new token for it."""
        if self.message is None or self.message.id != message.id:
            return self
        return replace(self, message=replace(self.message, sent=message.sent))

    def seen(self, message: Posted | None) -> Self:
        """A message of this table's has turned up."""
        if not message or self.is_in_use(message.id) or message.id in [s.id for s in self.strays]:
            return self
        return replace(self, strays=(*self.strays, message))

    def found(self, tables: list[Posted], pings: list[Posted]) -> Self:
        """A search has turned up these. The newest message that shows the table is kept."""
        known = replace(self, searched=True)
        for message in (*tables, *pings):
            known = known.seen(message)
        newest = max(tables, key=lambda message: message.id, default=None)
        if newest and (not self.message or newest.id > self.message.id):
            return known.posted(newest, shows=None)
        return known

    def pinged(self, turn: int, ping: Posted | None) -> Self:
        known = replace(self, pinged_turn=turn, ping=ping)
        return known._without_stray(ping.id) if ping else known

    def ping_done(self) -> Self:
        return replace(self, ping=None).seen(self.ping)

    def _without_stray(self, message_id: int) -> Self:
        return replace(self, strays=tuple(each for each in self.strays if each.id != message_id))
