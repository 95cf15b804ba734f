"""Fourteen people in one channel play at four tables at once, and the process is killed twice."""

import asyncio
import sys

import pytest

from tests.support.standin import Fault, until
from tests.support.standin.model import Permission
from tests.support.standin.screens import table_of
from tests.trials.stage import staged

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="The trials need Linux"),
]

SHORT = {"holes": 1, "cards": 4}


async def test_four_tables_from_one_channel_all_end_and_count_once(tmp_path):
    async with staged(tmp_path) as stage:
        discord = stage.discord
        hall = discord.add_channel(permissions=Permission.USUAL | Permission.CREATE_THREADS)
        parties = [stage.add_party(hall, people=size, **SHORT) for size in (4, 4, 3, 3)]
        seen, threads = set(), []

        def watch(channel):
            channel.watchers.append(lambda message: seen.add((table_of(message), channel.id)))

        def count_threads():
            for each in hall.guild.channels:
                if each.parent and each not in threads:
                    threads.append(each)
                    watch(each)
            return len(threads)

        async def start(party):
            asked = discord.slash(party.people[0], hall, "golf start", **SHORT)
            assert await asked.answered()
            return asked.original

        watch(hall)
        answers = await asyncio.gather(*map(start, parties[:3]))  # They race for the channel.
        await until(lambda: count_threads() == 2, "two threads")
        await stage.eventually(lambda now: [t.id for t in now.tables if not t.channel_id])

        # The last thread is made, and the process dies before it has heard so.
        discord.faults.append(Fault("thread_start", silent=True, after=True, times=1))
        answers.append(await start(parties[3]))
        await until(lambda: count_threads() == 3, "the third thread")
        await stage.bot.kill()
        assert [table.channel_id for table in (await stage.stored()).tables].count(0) == 1
        await stage.bot.start()

        for party, answer in zip(parties, answers, strict=True):
            party.channel, party.another = discord.channels.get(answer.id, hall), False
        await until(lambda: all(party.table_message for party in parties), "every lobby")
        await stage.see_play(moves=4)
        await stage.bot.kill()
        assert any(table.status == "playing" for table in (await stage.stored()).tables)
        await stage.restart()
        figures = await stage.finish()

        stored = await stage.stored()
        assert (figures["games finished"], len(stored.results), count_threads()) == (4, 14, 3)
        places = {(table.id, table.channel_id) for table in stored.tables}
        assert {each for each in seen if each[0]} == places
        for party in (each for each in parties if each.channel is not hall):
            assert party.channel.members == {person.id for person in party.people}
        cards = [hall.messages[thread.id] for thread in threads]
        await until(lambda: all("🏆" in c.text or "🤝" in c.text for c in cards), "the winners")
        assert len([m for m in hall.seen_by(None) if not table_of(m)]) == len(cards)
