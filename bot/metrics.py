"""The counters that /metrics serves. Standard library only, so that any layer may count."""

from collections import Counter
from enum import StrEnum


class Count(StrEnum):
    """A counter's name. It is served as `tableside_<value>_total`, so a value must never change."""

    INTERACTIONS = "interactions"
    MOVES = "moves"
    TABLES_OPENED = "tables_opened"
    TABLES_ENDED = "tables_ended"
    PICTURES = "pictures"
    TEXT_UPDATES = "text_updates"
    FAILED_COMMITS = "failed_commits"
    FAILED_DELIVERIES = "failed_deliveries"
    HARD_FALLBACKS = "hard_fallbacks"
    ERRORS = "errors"


class Metrics:
    def __init__(self) -> None:
        self.counter: Counter[str] = Counter()
        """Everything counted since the start, by name."""

    def count(self, name: Count, n: int = 1) -> None:
        self.counter[name.value] += n
