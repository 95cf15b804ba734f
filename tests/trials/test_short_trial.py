"""The one trial that runs without `--full`."""

import sys

import pytest

from tests.support.standin import Fault, until
from tests.trials.stage import staged

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The trials need Linux")


async def test_a_game_goes_on_through_a_gateway_outage_a_failed_call_and_a_kill(tmp_path):
    async with staged(tmp_path) as stage:
        discord = stage.discord
        stage.expected_errors.append("Attempting a reconnect")
        stage.add_party(holes=9)
        await stage.see_play()

        discord.gateway.drop()
        await until(lambda: discord.gateway.resumes, "the session to resume")
        await stage.see_play()

        fault = Fault(when=lambda call: call.public, status=503, times=1)
        discord.faults.append(fault)
        await until(lambda: fault.struck, "a call to fail")

        await stage.bot.kill()
        await stage.restart()
        await stage.see_play()
        await stage.audit()
