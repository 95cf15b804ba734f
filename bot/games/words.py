"""Lists as they stand in a sentence."""

from collections.abc import Iterable


def either(items: Iterable[object]) -> str:
    """`either([4, 6, 8])` is "4, 6 or 8"."""
    return _listed(items, "or")


def both(items: Iterable[object]) -> str:
    """`both([4, 6, 8])` is "4, 6 and 8"."""
    return _listed(items, "and")


def counted(count: int, noun: str) -> str:
    """`counted(2, "card")` is "2 cards"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def _listed(items: Iterable[object], joint: str) -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)
