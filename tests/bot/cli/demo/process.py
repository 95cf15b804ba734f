"""`tableside demo` as a process of its own.

TABLESIDE_TEST_PROGRAM names another `tableside` to try, such as one installed from a wheel.
"""

import asyncio
import os
import re
import signal
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

PROGRAM = os.environ.get("TABLESIDE_TEST_PROGRAM") or Path(sys.executable).with_name("tableside")


class Demo:
    def __init__(self, process):
        self.process = process
        self.output = ""

    async def address(self):
        async with asyncio.timeout(90):
            while not (found := re.search(r"http://\S+", self.output)):
                line = await self.process.stdout.readline()
                assert line, f"The demo stopped as it started:\n{self.output}"
                self.output += line.decode()
        return found[0]

    async def ended(self):
        async with asyncio.timeout(60):
            self.output += (await self.process.stdout.read()).decode()
            return await self.process.wait()

    async def ctrl_c(self):
        """As in a terminal, the signal goes to the computer players' workers too."""
        os.killpg(self.process.pid, signal.SIGINT)
        return await self.ended()


@asynccontextmanager
async def demo_in(folder, *options, **settings):
    (folder / "temporary").mkdir(exist_ok=True)
    process = await asyncio.create_subprocess_exec(
        *(PROGRAM, "demo", "--no-browser", *map(str, options)),
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder / "temporary")} | settings,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )
    try:
        yield Demo(process)
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.wait()
