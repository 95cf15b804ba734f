"""Waiting for a condition, since a fixed time is too long here and too short on a busy machine."""

import asyncio
import time


async def until(condition, what, seconds=45.0):
    """Return the condition's first true value. `what` names it in the failure."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {seconds:.0f} s in vain for {what}.")
        await asyncio.sleep(0.02)
    return found
