"""How long to wait before trying again."""


def doubling_wait(first: float, failures: int, longest: float) -> float:
    """Return `first` after one failure, doubled for each further one, up to `longest`."""
    return min(first * 2.0 ** min(failures - 1, 64), longest)
