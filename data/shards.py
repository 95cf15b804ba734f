"""Which servers are one process's business."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    """The shards that one process runs, out of `count`."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.count

    def hold(self, guild_id: int) -> bool:
        return self.of(guild_id) in self.ids


UNSHARDED = Shards()

WHOLE_DATABASE = Shards(count=0, ids=())
"""A claim that no running bot's can stand beside."""
