"""Starting and stopping the worker processes of the bot and of the arena."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def start_workers(count: int) -> ProcessPoolExecutor:
    """A pool whose processes start as they are needed, and never outlive this one."""
    # A fork would copy the event loop, the database's locks and the token.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _initialise_worker)


def stop_workers(pool: ProcessPoolExecutor) -> None:
    """End a pool now, even if a worker is stuck."""
    # `kill_workers` does this from Python 3.14 on.
    processes = list((pool._processes or {}).values())
    pool.shutdown(wait=False)
    for process in processes:
        process.kill()


def _initialise_worker() -> None:
    # Ctrl-C reaches the whole process group, and it is for the parent to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
