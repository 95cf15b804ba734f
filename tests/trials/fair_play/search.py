"""Running seeds until one of them shows an exploit."""

from random import Random

from tests.trials.fair_play.sitting import Run


def search(play, seeds):
    """Play each seed. Whatever is raised carries its seed and everything that was done."""
    for seed in seeds:
        run = Run(Random(seed))
        try:
            play(run)
        except Exception as error:
            error.add_note(f"Repeat with TABLESIDE_TEST_FIRST_SEED={seed} TABLESIDE_TEST_SEEDS=1")
            error.add_note("\n".join(run.log))
            raise
