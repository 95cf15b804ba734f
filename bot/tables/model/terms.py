"""The special terms of a table that belongs to a contest."""

import json
from dataclasses import asdict, dataclass, field

_STORED_SEED = "thought"
"""The key under which databases hold `computer_seed`."""


@dataclass(frozen=True, slots=True)
class Terms:
    """All that a table knows of its contest. Such a table gives no hints and has no rematch."""

    id: int
    """The contest's id."""
    computer_seed: str | None = field(default=None, repr=False)
    """Seeds the computers' choices in place of the table's id, so that tables can play alike."""
    sealed_until: float | None = None
    """The time until which its cards are secret, because others may still be dealt them.

    Until then it has no record and no review, and only its own players may look at it. If it is
    still open then, it ends as it stands.
    """
    on_the_record: bool = True
    """Whether its result counts like any game's. If not, it counts for the contest alone."""
    played_through: bool = False
    """Whether it must be played to its end: others wait for it, so no vote pauses or ends it."""
    most_turns: int | None = None
    """After this many turns it ends as it stands, so that nobody can drag it out."""

    def to_json(self) -> str:
        stored = asdict(self)
        stored[_STORED_SEED] = stored.pop("computer_seed")
        return json.dumps(stored)

    @classmethod
    def read(cls, text: str) -> "Terms":
        stored = json.loads(text)
        return cls(computer_seed=stored.pop(_STORED_SEED, None), **stored)
