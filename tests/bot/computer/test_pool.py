import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from pathlib import Path
from random import Random

import pytest

from bot.computer import choose_move, coach
from bot.computer.pool import JOBS_A_WORKER, LONGEST_QUEUE, Busy, Thinker
from tests.bot.computer.positions import golf

posix = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

VIEW = golf("K A 2 / K 5 ?", "Q J ? / ? 9 ?", "8", drawn="7")
HARD, NORMAL = (choose_move(VIEW, level, Random("s")) for level in ("hard", "normal"))


def test_the_position_tells_hard_from_normal():
    assert HARD != NORMAL


@pytest.fixture
def thinker():
    thinker = Thinker(workers=1, patience=60, review_patience=60)
    yield thinker
    thinker.close()


async def worker_of(thinker):
    assert await thinker.choose(VIEW, "hard", "s") == HARD
    (pid,) = thinker._pool._processes
    return pid


def gone(pid):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.02)
    return False


@pytest.mark.parametrize("workers", [0, 1])
async def test_moves_hints_and_reviews_are_those_of_the_library(workers):
    thinker = Thinker(workers, patience=60)
    decisions = [(VIEW, VIEW.legal_moves[0])]
    try:
        assert await thinker.choose(VIEW, "hard", "s") == HARD
        assert await thinker.hint(VIEW, "s") == coach.hint(VIEW, Random("s"))
        assert await thinker.review(decisions, "s") == coach.review(decisions, Random("s")) != []
        assert await thinker.report(decisions, "s") == coach.report(decisions, Random("s"))
    finally:
        thinker.close()


async def test_the_quick_levels_start_no_process(thinker):
    before = set(multiprocessing.active_children())
    assert await thinker.choose(VIEW, "normal", "s") == NORMAL
    assert set(multiprocessing.active_children()) <= before


async def test_normal_moves_when_the_pool_is_full(thinker):
    moves = await asyncio.gather(*(thinker.choose(VIEW, "hard", "s") for _ in range(20)))
    assert moves == [HARD] * JOBS_A_WORKER + [NORMAL] * (20 - JOBS_A_WORKER)
    assert thinker.fallbacks == 20 - JOBS_A_WORKER


class HeldPool:
    """Stands in for the processes. A job is done only when the test says so."""

    def __init__(self):
        self.jobs = []

    def submit(self, job):
        self.jobs.append((job, Future()))
        return self.jobs[-1][1]

    async def in_hand(self):
        for _ in range(20):
            await asyncio.sleep(0)
        return [job.func.__name__ for job, _ in self.jobs]

    def finish(self, index):
        job, future = self.jobs.pop(index)
        future.set_result(job())


@pytest.fixture
def held(monkeypatch):
    pool = HeldPool()
    monkeypatch.setattr("bot.computer.pool.start_workers", lambda count: pool)
    return pool


@pytest.mark.parametrize(("workers", "at_once"), [(1, 1), (2, 1), (4, 3)])
async def test_twelve_reviews_queue_and_moves_and_hints_go_ahead_of_them(held, workers, at_once):
    thinker = Thinker(workers, patience=60, review_patience=60)
    reports = asyncio.gather(*(thinker.report([(VIEW, HARD)], "s") for _ in range(12)))
    assert await held.in_hand() == ["report"] * at_once
    play = asyncio.gather(thinker.choose(VIEW, "hard", "s"), thinker.hint(VIEW, "s"))
    assert await held.in_hand() == ["report"] * at_once + ["choose_move", "hint"]
    held.finish(-1)
    held.finish(-1)
    move, hint = await play
    assert move == hint.move == HARD
    for _ in range(12):
        assert 1 <= len(await held.in_hand()) <= at_once
        held.finish(0)
    assert [each.accuracy for each in await reports] == [1] * 12


async def test_a_review_is_not_turned_away_by_a_pool_full_of_moves(held):
    thinker = Thinker(1, patience=60, review_patience=60)
    moves = [thinker.choose(VIEW, "hard", "s") for _ in range(JOBS_A_WORKER)]
    answers = asyncio.gather(*moves, thinker.review([(VIEW, HARD)], "s"))
    while await held.in_hand():
        held.finish(0)
    assert (await answers)[-1] == []


async def test_the_queue_of_reviews_has_an_end(held):
    thinker = Thinker(1, patience=60, review_patience=60)
    reviews = [thinker.review([], "s") for _ in range(LONGEST_QUEUE + 1)]
    answers = asyncio.gather(*reviews, return_exceptions=True)
    while await held.in_hand():
        held.finish(0)
    *served, last = await answers
    assert served == [[]] * LONGEST_QUEUE
    assert isinstance(last, Busy)


@linux
async def test_normal_moves_when_a_worker_hangs_and_then_the_worker_is_replaced(thinker):
    pid = await worker_of(thinker)
    os.kill(pid, signal.SIGSTOP)
    thinker._patience = 0.05
    assert await thinker.choose(VIEW, "hard", "s") == NORMAL
    with pytest.raises(Busy):
        await thinker.hint(VIEW, "s")
    thinker._patience, thinker._review_patience = 60, 0.05
    assert await worker_of(thinker) != pid
    assert gone(pid)


@posix
async def test_normal_moves_when_a_worker_dies_and_the_next_move_is_hard_again(thinker):
    pid = await worker_of(thinker)
    os.kill(pid, signal.SIGSTOP)
    thinking = asyncio.create_task(thinker.choose(VIEW, "hard", "s"))
    await asyncio.sleep(0)
    os.kill(pid, signal.SIGKILL)
    assert await thinking == NORMAL
    assert await worker_of(thinker) != pid


async def test_normal_moves_when_no_process_can_be_started(thinker, monkeypatch):
    def refuse(count):
        raise OSError("Resource temporarily unavailable")

    with monkeypatch.context() as patch:
        patch.setattr("bot.computer.pool.start_workers", refuse)
        assert await thinker.choose(VIEW, "hard", "s") == NORMAL
    assert await thinker.choose(VIEW, "hard", "s") == HARD


async def test_normal_moves_when_hard_has_a_fault(monkeypatch, caplog):
    monkeypatch.setattr("bot.computer.golf.hard.Hard", None)
    assert await Thinker(workers=0).choose(VIEW, "hard", "s") == NORMAL
    assert "Hard failed" in caplog.text


@linux
async def test_a_worker_yields_to_the_bot_ignores_ctrl_c_and_ends_on_close(thinker):
    pid = await worker_of(thinker)
    assert os.getpriority(os.PRIO_PROCESS, pid) == min(19, os.getpriority(os.PRIO_PROCESS, 0) + 5)
    os.kill(pid, signal.SIGINT)
    assert await worker_of(thinker) == pid
    thinker.close()
    assert gone(pid)
    assert await thinker.choose(VIEW, "hard", "s") == NORMAL


@linux
def test_workers_are_spawned_and_exit_when_their_parent_is_killed():
    program = """
import os, time
from bot.computer.workers import start_workers
pool = start_workers(1)
print(pool.submit(os.getpid).result(), flush=True)
pool.submit(time.sleep, 600).result()
"""
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        try:
            worker = int(parent.stdout.readline())
            assert b"spawn_main" in Path(f"/proc/{worker}/cmdline").read_bytes()
        finally:
            parent.kill()
    assert gone(worker)


def test_a_worker_loads_none_of_the_bots_heavy_libraries():
    program = """
import sys, bot.cli, bot.computer.pool, bot.computer.golf, bot.computer.palace
print(*{"discord", "sqlalchemy", "PIL", "pydantic", "simcord"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b""
