"""A bot as a process of its own, pointed at the stand-in."""

import asyncio
import os
import re
import signal
import sys
import time
from pathlib import Path

from tests.support.standin.waiting import until

ROOT = Path(__file__).parents[3]
TABLESIDE = (str(Path(sys.executable).with_name("tableside")),)
BARE_BOT = (sys.executable, "-m", "benchmarks.bare_bot")

# Whatever the developer has set for a real bot must not reach this one.
_OWN_SETTINGS = re.compile(r"DISCORD_|DATABASE_URL|BACKUP_|SHARD_|METRICS_|LOG_LEVEL|TIME_SCALE")


class BotProcess:
    """`tableside run` in `folder`, with settings such as `TIME_SCALE=0.1`. It can be restarted."""

    def __init__(self, discord, folder, *, command=(*TABLESIDE, "run"), name="bot", **settings):
        self.discord, self.folder, self.command = discord, Path(folder), command
        self.settings = settings
        self.log_path = self.folder / f"{name}.log"
        self.process = None
        self.launched_at = 0.0
        self.downtime = None
        """At least this long it was away, from its last end until `start` saw it connect."""
        self._down_since = None
        self._identifies_at_launch = 0

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def environment(self):
        inherited = {key: text for key, text in os.environ.items() if not _OWN_SETTINGS.match(key)}
        # A backup takes a process of its own. `BACKUP_DIR=""` gives the default.
        own = {"BACKUP_DIR": "off"} | {key: str(value) for key, value in self.settings.items()}
        return inherited | {"PYTHONPATH": str(ROOT)} | self.discord.environment | own

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    @property
    def shards(self):
        listed = re.findall(r"\d+", str(self.settings.get("SHARD_IDS", "")))
        return set(map(int, listed or range(self._shard_count)))

    @property
    def _shard_count(self):
        return int(self.settings.get("SHARD_COUNT", 1))

    def serves(self, guild_id):
        return (guild_id >> 22) % self._shard_count in self.shards

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    async def launch(self):
        self.launched_at = time.monotonic()
        self._identifies_at_launch = self.discord.gateway.identifies
        with self.log_path.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )

    async def start(self, seconds=120):
        """Launch, and wait until each of its shards has identified."""
        await self.launch()

        def connected():
            assert self.running, f"The bot stopped as it started:\n{self.log[-3000:]}"
            return self.shards == {each.shard for each in self._sessions()}

        await until(connected, "the bot to connect", seconds)
        if self._down_since:
            self.downtime = min(each.began_at for each in self._sessions()) - self._down_since

    def _sessions(self):
        sessions = self.discord.gateway.sessions.values()
        return [s for s in sessions if s.began_at > self.launched_at and s.shard in self.shards]

    async def kill(self):
        if self.running:
            self.process.kill()
            await self._ended()

    async def stop(self):
        """Ask it to stop, as a supervisor does, and return its exit status."""
        self.process.send_signal(signal.SIGTERM)
        return await asyncio.wait_for(self._ended(), 45)

    async def _ended(self):
        status = await self.process.wait()
        # A process that never connected has not interrupted the downtime.
        if self.discord.gateway.identifies > self._identifies_at_launch:
            self._down_since = time.monotonic()
        return status

    async def tableside(self, *arguments):
        """Run another command with the same settings, and return its exit status and output."""
        process = await asyncio.create_subprocess_exec(
            *TABLESIDE,
            *map(str, arguments),
            cwd=self.folder,
            env=self.environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        output, _ = await process.communicate()
        return process.returncode, output.decode()
