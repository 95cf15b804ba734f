"""Running seeds, and gathering the exploits that they show."""

import os
import re
from random import Random

from tests.trials.fair_play.sitting import Run
from tests.trials.fair_play.witness import Exploit

_MOST_SEEDS_FOR_A_FIND = 2000


def seeds(usual_count):
    first = int(os.environ.get("TABLESIDE_TEST_FIRST_SEED", "0"))
    return range(first, first + int(os.environ.get("TABLESIDE_TEST_SEEDS", usual_count)))


def play_seed(play, seed):
    """Whatever this raises carries the seed, and everything that was done but the moves."""
    run = Run(Random(seed))
    try:
        play(run)
    except Exception as error:
        error.add_note(f"Repeat with TABLESIDE_TEST_FIRST_SEED={seed} TABLESIDE_TEST_SEEDS=1")
        error.add_note("\n".join(run.log))
        raise


def first_seed_showing(play, exploit):
    """The first seed at which the search reports this exploit, or None."""
    for seed in range(_MOST_SEEDS_FOR_A_FIND):
        try:
            play_seed(play, seed)
        except Exploit as found:
            if re.search(exploit, str(found)):
                return seed
    return None
