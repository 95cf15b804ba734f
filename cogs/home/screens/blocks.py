"""An invitation, and what is said about blocking its sender."""

from collections.abc import Sequence

from bot.games.words import joined, phrase, plural
from bot.tables import Table
from cogs.core.messages.parts import channel_mention, small
from cogs.core.messages.screen import Block, Button, Notice, Screen
from cogs.home import taps


def invitation_notice(table: Table, inviter: int, user_ids: Sequence[int]) -> Notice:
    """A message of its own, so that its button outlasts a lobby that the inviter closes at once."""
    text = phrase(
        "{people} you have an invitation from {inviter} to {game} in {place}.",
        people=joined(" ", (f"<@{user_id}>" for user_id in user_ids)),
        inviter=f"<@{inviter}>",
        game=table.kind.title,
        place=channel_mention(table),
    )
    block = Button(phrase("Block their invitations"), taps.BlockInviter(inviter, str(table.id)))
    return Notice(text, (block,), calls=tuple(user_ids))


def blocked_screen(inviter: int) -> Screen:
    text = phrase(
        "In this server {inviter} can no longer invite you, or ping you for a rematch. "
        "I won't tell them. **My games** in `/play` can lift this later.",
        inviter=f"<@{inviter}>",
    )
    return Screen.of(text, (Button(phrase("Undo"), taps.LiftBlocks(inviter)),))


def blocks_footer(count: int) -> list[Block]:
    """What My games says of the person's blocks."""
    text = plural(
        "You have blocked the invitations of {count} person.",
        "You have blocked the invitations of {count} people.",
        count,
    )
    return [small(text), (Button(phrase("Lift my blocks"), taps.LiftBlocks()),)] if count else []
