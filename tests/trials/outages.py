"""The gateway fails for longer than a turn lasts."""

import asyncio
import time

from tests.support.standin import Fault
from tests.trials.stage import staged


def dropped(discord):
    """The connection is cut, and the next hangs until the outage ends. The session survives."""
    discord.gateway.go_silent()
    discord.gateway.drop()


def session_lost(discord):
    discord.gateway.go_silent()
    discord.gateway.drop(resumable=False)


def silent(discord):
    """Nothing tells the bot that anything is wrong."""
    discord.gateway.go_silent()


def refused(discord):
    """All of Discord is down, and says so."""
    discord.gateway.refuse()
    discord.gateway.drop(resumable=False)
    discord.faults.append(Fault(".*", status=503))


async def silence_ends_just_in_time(folder, *, turn, time_scale):
    """Discord can be heard again when the turn runs out, but all of the turn was lost."""
    async with staged(folder, TIME_SCALE=time_scale) as stage:
        stage.add_party(holes=9)
        await stage.see_play(moves=2)  # The opening. The draw that comes next extends no deadline.
        stage.discord.gateway.go_silent()
        await asyncio.sleep(turn / 2)
        await stage.parties[0].rest()  # They tapped in vain, and gave up for a while.
        await asyncio.sleep(turn / 3)
        stage.discord.gateway.recover()
        await asyncio.sleep(turn / 2)
        await stage.see_play()
        return await stage.audit()


async def gateway_outage(folder, begin, *, seconds, tables, time_scale=1):
    async with staged(folder, TIME_SCALE=time_scale) as stage:
        discord = stage.discord
        stage.expected_errors.append("Attempting a reconnect")
        stage.add_parties(tables)
        await stage.see_play()
        begin(discord)
        await asyncio.sleep(seconds)
        discord.faults.clear()
        discord.gateway.recover()
        recovered = time.monotonic()
        await stage.see_play(moves=1, seconds=60 + 2 * seconds)
        figures = {
            "seconds until every table played again": round(time.monotonic() - recovered, 1),
            "resumes": discord.gateway.resumes,
            "identifies": discord.gateway.identifies,
        }
        await stage.see_play()
        return figures | await stage.audit()
