"""Where a game's own cog may import `in_rows` from. It is part of the public surface."""

from cogs.pieces.screen import in_rows

__all__ = ["in_rows"]
