"""Several processes share one PostgreSQL database."""

import asyncio
from contextlib import asynccontextmanager

from tests.support.standin import until
from tests.trials.stage import staged


@asynccontextmanager
async def _on_postgres(folder, url, tables):
    async with staged(folder, start=False, DATABASE_URL=url) as stage:
        stage.add_parties(tables)
        yield stage


async def _start_shards(stage, count):
    bots = [stage.add_bot(SHARD_COUNT=count, SHARD_IDS=shard) for shard in range(count)]
    await asyncio.gather(*(bot.start() for bot in bots))
    return bots


async def one_shard_is_killed(folder, cluster, *, kills, tables):
    """The other goes on, and the first resumes. The commands are synced once."""
    async with _on_postgres(folder, await cluster.new_database("killed"), tables) as stage:
        bots = await _start_shards(stage, 2)
        await stage.see_play()
        for number in range(kills):
            victim = number % 2
            await bots[victim].kill()
            await stage.see_play([p for p in stage.parties if p.channel.guild.shard(2) != victim])
            await stage.restart(bots[victim])
            await stage.see_play()
        syncs = stage.discord.syncs
        assert syncs == 1, f"The commands were synced {syncs} times."
        return {"kills": kills} | await stage.finish(seconds=600)


async def a_shard_is_claimed_twice(folder, cluster, *, tables):
    """The second process is refused, whether or not it counts the shards in the same way."""
    async with _on_postgres(folder, await cluster.new_database("claimed"), tables) as stage:
        await _start_shards(stage, 1)
        await stage.see_play()
        stage.expected_errors.append("hard")
        for count in (1, 2):
            rival = stage.add_bot(SHARD_COUNT=count, SHARD_IDS=0)
            await rival.launch()
            await until(lambda rival=rival: not rival.running, "the second process to stop")
            assert rival.process.returncode != 0
            assert "shard" in rival.log.lower(), rival.log
        assert stage.discord.gateway.identifies == 1
        await stage.see_play()
        return await stage.audit()


async def two_shards_become_four(folder, cluster, *, tables):
    async with _on_postgres(folder, await cluster.new_database("resharded"), tables) as stage:
        bots = await _start_shards(stage, 2)
        await stage.see_play()
        assert await asyncio.gather(*(bot.stop() for bot in bots)) == [0, 0]
        await _start_shards(stage, 4)
        await stage.see_play()
        return await stage.finish(seconds=600)


async def postgres_restarts(folder, cluster, *, restarts, tables):
    async with _on_postgres(folder, await cluster.new_database("restarted"), tables) as stage:
        await _start_shards(stage, 2)
        for _ in range(restarts):
            await stage.see_play()
            await cluster.crash()
            await asyncio.sleep(2)
            await cluster.start()
        await stage.see_play()
        return {"restarts": restarts} | await stage.finish(seconds=600)


async def sqlite_moves_to_postgres(folder, cluster, *, tables):
    async with staged(folder) as stage:
        stage.add_parties(tables)
        await stage.see_play(moves=3)
        assert await stage.bot.stop() == 0
        begun = [table for table in (await stage.stored()).tables if table.status == "playing"]
        assert begun, "No game was in progress."
        source, target = stage.settings["DATABASE_URL"], await cluster.new_database("copied")
        status, output = await stage.bot.tableside("copy-database", source, target)
        assert status == 0, output
        stage.settings["DATABASE_URL"] = target
        await _start_shards(stage, 2)
        return {"games moved in progress": len(begun)} | await stage.finish(seconds=600)
