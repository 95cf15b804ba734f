from dataclasses import replace

from bot.results.outcome import Caveat


def with_finisher(outcome, index, **changes):
    finishers = list(outcome.finishers)
    finishers[index] = replace(finishers[index], **changes)
    return replace(outcome, finishers=tuple(finishers))


def for_some(outcome, caveat, *seats):
    """The game, which counts for nothing for these seats' people, though it may for the others."""
    for seat in seats:
        outcome = with_finisher(outcome, seat, rivals=frozenset(), caveat=caveat)
    return outcome


def unrated_between(outcome, one, other):
    for seat, rival in (one, other), (other, one):
        rivals = outcome.finishers[seat].rivals - {rival}
        outcome = with_finisher(outcome, seat, rivals=rivals, caveat=Caveat.CAPPED)
    return outcome


def forgotten(outcome, index):
    return with_finisher(outcome, index, user_id=None, name="Former player")
