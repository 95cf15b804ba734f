"""A player takes their time, while the process is restarted or frozen."""

import asyncio
import signal

from tests.support.standin import until
from tests.support.standin.model import BOT
from tests.support.standin.screens import buttons, is_board
from tests.trials.channels import bury
from tests.trials.codes import Case
from tests.trials.stage import side_by_side, staged


class Pinged(Case):
    def __init__(self, stage):
        super().__init__(stage)
        self.pings = []
        self.channel.watchers.append(self._saw)

    def _saw(self, message):
        is_ping = message.author is BOT and not message.only_for and not is_board(message)
        if is_ping and message not in self.pings:
            self.pings.append(message)

    async def wait_for_a_ping(self):
        await self.under_way()
        first = await until(lambda: self.party.to_move, "a turn")
        while await until(lambda: self.party.to_move, "a turn") is first:
            await (await self.one_move()).answered()
        self.pings.clear()
        (ping,) = await until(lambda: self.pings, "a ping")
        assert ping.notifies and not ping.replies_to_nothing
        assert " left." in ping.text and "<t:" not in ping.text

    async def answer(self):
        (ping,) = self.pings
        await self.party.tap(self.party.to_move, ping, buttons(ping)[0]).answered()
        await until(lambda: not ping.exists, "the ping to go")


async def pings_across_restarts(folder, *, ping_after, time_scale):
    """A turn has one ping however often the bot restarts, and it goes when it is answered."""
    async with staged(folder, TIME_SCALE=time_scale) as stage:
        waiting, answered, deep = cases = [Pinged(stage) for _ in range(3)]
        await side_by_side(**{str(n): case.wait_for_a_ping() for n, case in enumerate(cases)})
        await answered.answer()
        for _ in range(10):
            bury(deep)
        for end in (stage.bot.kill, stage.bot.stop):
            await end()
            await stage.restart()
            await asyncio.sleep(ping_after + 1)
        assert [len(case.pings) for case in cases] == [1, 1, 1]
        await stage.see_play(moves=1)
        await until(lambda: not (waiting.pings[0].exists or deep.pings[0].exists), "pings to go")
        return await stage.audit()


async def frozen(folder, *, seconds, time_scale):
    """The process stands still for longer than a turn, as on a laptop that sleeps."""
    async with staged(folder, TIME_SCALE=time_scale) as stage:
        case = Case(stage, pace="live")
        await case.under_way()
        stage.bot.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(seconds)
        stage.bot.process.send_signal(signal.SIGCONT)
        await asyncio.sleep(2)
        await case.play()
        return await stage.audit()
