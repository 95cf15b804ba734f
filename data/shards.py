"""Discord's shards, which divide the servers among the bot's processes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    """The shards that one process runs, out of `count`."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def of(self, guild_id: int) -> int:
        """The id of a server's shard, by Discord's formula."""
        return (guild_id >> 22) % self.count

    def hold(self, guild_id: int) -> bool:
        """Whether the server is in one of these shards."""
        return self.of(guild_id) in self.ids


UNSHARDED = Shards()

WHOLE_DATABASE = Shards(count=0, ids=())
"""Claimed by commands that need every bot stopped: it conflicts with any bot's shards."""
