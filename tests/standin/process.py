"""A bot as a process of its own, pointed at the stand-in."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path

from tests.standin.waiting import until

ROOT = Path(__file__).parents[2]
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
        own = {key: str(value) for key, value in self.settings.items()}
        return inherited | {"PYTHONPATH": str(ROOT)} | self.discord.environment | own

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    async def launch(self):
        with self.log_path.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )

    async def start(self, seconds=120):
        """Launch, and wait until each of its shards has identified."""
        gateway = self.discord.gateway
        earlier = set(gateway.sessions)
        count = int(self.settings.get("SHARD_COUNT", 1))
        listed = re.findall(r"\d+", str(self.settings.get("SHARD_IDS", "")))
        shards = set(map(int, listed or range(count)))
        await self.launch()

        def connected():
            assert self.running, f"The bot stopped as it started:\n{self.log[-3000:]}"
            return shards <= {s.shard for key, s in gateway.sessions.items() if key not in earlier}

        await until(connected, "the bot to connect", seconds)

    async def kill(self):
        if self.running:
            self.process.kill()
            await self.process.wait()

    async def stop(self):
        """Ask it to stop, as a supervisor does, and return its exit status."""
        self.process.send_signal(signal.SIGTERM)
        return await asyncio.wait_for(self.process.wait(), 45)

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
