"""A database that this user may not write, as after one run as root."""

import os
import shutil
import sys

import pytest

from tests.support.databases import opened
from tests.support.standin import BotProcess, until
from tests.support.standin.process import TABLESIDE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX file modes")


def bound_by_file_modes():
    """What to put before a command. Root needs it, to lose its right to write everywhere."""
    if os.geteuid():
        return ()
    if not shutil.which("setpriv"):
        pytest.skip("needs setpriv, or a user other than root")
    return "setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"


@pytest.mark.long
@pytest.mark.parametrize("name", ["tableside.db.lock", "tableside.db", "tableside.db-wal", "."])
async def test_run_and_doctor_exit_78_and_name_the_path(discord, folder, name):
    home = folder.resolve() / "home"
    home.mkdir()
    url = f"sqlite:///{home / 'tableside.db'}"
    async with opened(url):
        pass
    (home / name).touch()
    (home / name).chmod(0o500)
    for command in ("run", "doctor"):
        program = (*bound_by_file_modes(), *TABLESIDE, command)
        bot = BotProcess(discord, folder, command=program, name=command, DATABASE_URL=url)
        await bot.launch()
        try:
            await until(lambda bot=bot: not bot.running or discord.gateway.identifies, "an end", 60)
        finally:
            await bot.kill()
        assert bot.process.returncode == 78, bot.log
        assert f"This user may not write to {home / name}." in bot.log
