"""Keeps the calls that Discord counts under its limit for a whole bot."""

import asyncio
import time

# Discord allows 50 a second over all of a bot's processes. The rest is left for discord.py.
CALLS_A_SECOND = 40


class Budget:
    def __init__(self, share: float) -> None:
        """`share` is this process's part of the shards, and so of the limit."""
        self.gap = 1 / (CALLS_A_SECOND * share)
        self._next = 0.0

    @property
    def backlog(self) -> float:
        """How long a call would have to wait now."""
        return max(0.0, self._next - time.monotonic())

    async def spend(self) -> None:
        wait = self.backlog
        self._next = time.monotonic() + wait + self.gap
        if wait:
            await asyncio.sleep(wait)
