"""Where a later surface would break a program that was written against an earlier one."""

from math import inf

_POSITIONAL = ("positional_only", "positional_or_keyword")


def breaks(released, today):
    found = []
    for name, facts in released.items():
        if name not in today:
            found.append(f"{name} is gone")
            continue
        for fact, was in facts.items():
            if fact not in today[name] or not _STILL_HOLDS[fact](was, today[name][fact]):
                found.append(f"{name}: {fact!r} was {was}, and is {today[name].get(fact)}")
    return found


def _same(was, now):
    return was == now


def _no_fewer(was, now):
    return set(was) <= set(now)


def _no_more(was, now):
    return set(now) <= set(was)


def _no_fewer_choices(was, now):
    """Without choices, any value is taken."""
    return not now or (bool(was) and _no_fewer(was, now))


def _no_narrower(was, now):
    def ends(least, most):
        return -inf if least is None else least, inf if most is None else most

    (old_least, old_most), (least, most) = ends(*was), ends(*now)
    return least <= old_least and old_most <= most


def _takes_the_same_calls(was, now):
    """Each old parameter keeps its name, place and default, and each new one is optional."""
    old_order, order = ([name for name, kind, _ in p if kind in _POSITIONAL] for p in (was, now))
    parameters = {name: (kind, default) for name, kind, default in now}
    for name, old_kind, old_default in was:
        kind, default = parameters.pop(name, (None, None))
        loosened = kind == "positional_or_keyword" and not old_kind.startswith("var_")
        if not (kind == old_kind or loosened) or old_default not in ("required", default):
            return False
    return order[: len(old_order)] == old_order and all(
        default != "required" or kind.startswith("var_") for kind, default in parameters.values()
    )


_STILL_HOLDS = {
    "is": _same,
    "value": _same,
    "offers": _no_fewer,
    "requires": _no_more,
    "choices": _no_fewer_choices,
    "range": _no_narrower,
    "length": _no_narrower,
    "takes": _takes_the_same_calls,
}
