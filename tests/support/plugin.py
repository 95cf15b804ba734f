"""How the tests are run: which of them, by how many workers, and in what order."""

import gc
import os
import sys
from pathlib import Path

import pytest

_MOST_ON_POSTGRES = 8
"""A server takes 100 connections unless it is told otherwise."""


def pytest_addoption(parser):
    parser.addoption(
        "--full",
        action="store_true",
        help="also run the tests marked `long`, and check every message in every language",
    )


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
    # Tests of real processes mostly wait, and most of them are long.
    workers = cores + (3 if config.option.full else 1)
    return min(workers, _MOST_ON_POSTGRES) if os.getenv("TABLESIDE_TEST_POSTGRES") else workers


def pytest_collection_modifyitems(config, items):
    """Leave out the long tests. Trials and long tests go first, so that no worker ends late."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/trials/"))
    long = [item for item in items if item.get_closest_marker("long")]
    short = [item for item in items if not item.get_closest_marker("long")]
    if config.option.full:
        items[:] = long + short
    else:
        items[:] = short
        config.hook.pytest_deselected(items=long)


def pytest_collection_finish():
    """Collect garbage less often, and never look for it among what has been imported."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_terminal_summary(terminalreporter, config):
    if not config.option.full:
        terminalreporter.line("Tests marked `long` were left out. Add --full to run them too.")
