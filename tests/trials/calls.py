"""Calls to Discord are limited, fail, crawl or go unanswered."""

import asyncio
import time
from collections import Counter

from tests.support.standin import Fault, Person, until
from tests.trials.stage import staged

_MISHAPS = (
    {"status": 429},
    {"status": 500},
    {"status": 503},
    {"status": 502, "after": True},
    {"drop": True},
    {"drop": True, "after": True},
    {"delay": 1.5},
    {"delay": 1.5, "after": True},
)
_NEVER_ANSWERED = ({"silent": True}, {"silent": True, "after": True}, {"delay": 25})


async def bad_weather(folder, *, seconds, tables, chance=0.04, hangs=False):
    """Each mishap strikes any call of all tables but one, which must not notice."""
    async with staged(folder) as stage:
        discord = stage.discord
        spared, *struck = stage.add_parties(tables)
        await stage.see_play([spared], moves=1)
        elsewhere = lambda call: call.channel is not spared.channel  # noqa: E731
        faults = [Fault(when=elsewhere, chance=chance, **mishap) for mishap in _MISHAPS]
        if hangs:
            faults += [Fault(when=elsewhere, chance=chance / 8, **each) for each in _NEVER_ANSWERED]
        discord.faults += faults
        for party in struck:
            party.play()
        ends = time.monotonic() + seconds
        while time.monotonic() < ends or not all(fault.struck for fault in faults):
            for party in struck:  # So that tables are posted anew, and old ones deleted.
                for _ in range(3):
                    discord.chat(Person("Onlooker"), party.channel, "Nice one")
            await asyncio.sleep(1)
        # With nobody tapping, only the bot's own retries can bring the messages up to date.
        for party in stage.parties:
            await party.rest()
        discord.faults.clear()
        calmed = time.monotonic()
        figures = await stage.audit(seconds=120)
        figures["seconds until every message was current"] = round(time.monotonic() - calmed, 1)
        await until(lambda: time.monotonic() - _last_call(discord) > 2, "the calls to stop")
        asked = [each for each in discord.interactions.values() if each.channel is spared.channel]
        assert all(each.answer for each in asked), "The spared table had a tap go unanswered."
        return {
            "calls": len(discord.calls),
            "calls struck": sum(f.struck for f in faults),
        } | figures


def _last_call(discord):
    """About a table. Emojis are uploaded all the while."""
    return next(call.at for call in reversed(discord.calls) if call.channel)


async def lasting_failure(folder, *, seconds):
    """Every public call of one table fails in one way, and its players have stopped tapping."""
    async with staged(folder) as stage:
        discord = stage.discord
        ways = ({"status": 429, "retry_after": 1}, {"status": 500}, {"status": 503}, {"drop": True})
        parties = [stage.add_party(holes=9, pace="slow") for _ in ways]
        await stage.see_play()
        faults = [
            Fault(channel=party.channel, when=lambda call: call.public, **way)
            for party, way in zip(parties, ways, strict=True)
        ]
        discord.faults += faults
        await stage.see_play()
        for party in parties:
            await party.rest()
        began = time.monotonic()
        await asyncio.sleep(seconds)
        tries = Counter(call.channel for call in discord.calls if call.at > began and call.public)
        most = max(tries.values())
        assert most <= 3 + min(seconds, 10 + seconds / 3), f"{most} calls in {seconds} s is a loop."
        discord.faults.clear()
        return {"most calls for one table": most} | await stage.audit(seconds=45 + 2 * seconds)
