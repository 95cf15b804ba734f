"""The process is killed at random moments of live games."""

import asyncio
import random

from tests.support.standin import Fault, Person
from tests.trials import audit
from tests.trials.panels import play_without_asking
from tests.trials.stage import staged


async def sigkills(folder, *, kills, tables):
    rng = random.Random(kills)
    async with staged(folder) as stage:
        discord, parties = stage.discord, stage.add_parties(tables)
        # These two think for as long as the kills last, so that their deadline can be followed.
        thinkers = stage.add_party(holes=1, pace="slow")
        # Latency on both legs keeps calls in flight, so that kills fall inside them.
        discord.faults += [Fault(chance=0.3, delay=0.05), Fault(chance=0.4, delay=0.1, after=True)]
        await stage.see_play([thinkers], moves=1)
        await thinkers.rest()
        await stage.see_play(parties, moves=1)
        given_back = 0
        for _ in range(kills):
            # A buried table is posted anew, which is when a message is most easily orphaned.
            for party in rng.sample(parties, tables // 2):
                for _ in range(10):
                    discord.chat(Person("Onlooker"), party.channel, "Nice one")
            await asyncio.sleep(rng.uniform(0.2, 2.5))
            await stage.bot.kill()
            now = await stage.stored()
            wrong = [*audit.moves_count_once(now, stage.taps), *audit.results_count_once(now)]
            assert not wrong, "\n".join(wrong)
            if rng.random() < 0.1:
                await stage.bot.launch()
                await asyncio.sleep(rng.uniform(0, 3))
                await stage.bot.kill()
            given_back += await stage.restart()
        assert given_back >= kills, f"Only {given_back} deadlines could be followed."
        figures = {
            "kills": kills,
            "deadlines given the downtime back": given_back,
            "panels refreshed unasked": await play_without_asking(stage, thinkers, turns=3),
        }
        return figures | await stage.finish(seconds=600)


async def sigterm(folder):
    """A clean stop in the middle of games logs no error and loses nothing."""
    async with staged(folder) as stage:
        stage.add_parties(2)
        await stage.see_play()
        assert await stage.bot.stop() == 0, "SIGTERM must end the process with status 0."
        await stage.restart()
        await stage.see_play()
        return await stage.audit()
