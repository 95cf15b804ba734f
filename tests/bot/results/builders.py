from dataclasses import replace


def with_finisher(outcome, index, **changes):
    finishers = list(outcome.finishers)
    finishers[index] = replace(finishers[index], **changes)
    return replace(outcome, finishers=tuple(finishers))


def untouched(outcome, index):
    return with_finisher(outcome, index, touched=False)


def forgotten(outcome, index):
    return with_finisher(outcome, index, user_id=None, name="Former player")
