"""How the tests are run: by how many workers, in what order, and which of them are quick."""

import gc
import os
import sys
from pathlib import Path

import pytest

_SLOW_FOLDERS = ("trials", "demo")
"""Their tests play in real time. They go first, in this order, so that none is left to the end."""
_SLOW_FILES = ("whole_game", "arena")
"""Parts of their names."""
_PROCESS_STARTERS = {"BotProcess", "staged"}
_WORKERS_FOR_WAITING = 3
"""Beyond one a core, since a test in real time mostly waits."""
_MOST_ON_POSTGRES = 8
"""A server takes 100 connections unless it is told otherwise."""


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests():
    """Keep compiled code, even where that is turned off, or each process would compile it anew."""
    sys.dont_write_bytecode = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """Tests that are chosen by file, or whose output is wanted, run without workers."""
    cores = yield
    by_file = all(Path(each.partition("::")[0]).is_file() for each in config.args)
    if by_file or config.option.capture == "no":
        return 0
    workers = cores + _WORKERS_FOR_WAITING
    return min(workers, _MOST_ON_POSTGRES) if os.getenv("TABLESIDE_TEST_POSTGRES") else workers


@pytest.hookimpl(tryfirst=True)  # Before `-m` reads the markers.
def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker("slow" if _is_slow(item) else "bot" if _has_a_bot(item) else "quick")
    items.sort(key=_place_in_line)


def pytest_collection_finish():
    """All that is imported stays to the end, so the garbage collector need not keep walking it."""
    gc.freeze()


def _is_slow(item):
    return bool(
        item.get_closest_marker("slow")
        or item.path.parent.name in _SLOW_FOLDERS
        or any(part in item.path.name for part in _SLOW_FILES)
        or getattr(item.function, "is_hypothesis_test", False)
        or _PROCESS_STARTERS & vars(item.module).keys()
    )


def _has_a_bot(item):
    return "world" in item.fixturenames


def _place_in_line(item):
    folder = item.path.parent.name
    if folder in _SLOW_FOLDERS:
        return _SLOW_FOLDERS.index(folder)
    return len(_SLOW_FOLDERS) + (not item.get_closest_marker("slow"))
