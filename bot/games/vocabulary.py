"""The words in which people type cards. A language is data: `ENGLISH_WORDS | Vocabulary(…)`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields

from bot.games.cards import RANKS, Rank


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Every word is written as `spelling.tidied` leaves it. The notation is always understood."""

    letters: Mapping[str, Rank] = field(default_factory=dict)
    """Short for a rank, beyond the notation."""
    names: Mapping[str, Rank] = field(default_factory=dict)
    plurals: Mapping[str, Rank] = field(default_factory=dict)
    counts: Mapping[str, int] = field(default_factory=dict)
    suits: frozenset[str] = frozenset()
    """With any word that ties a suit to its rank: "of hearts"."""
    links: frozenset[str] = frozenset()
    """What may stand between two cards."""

    def __or__(self, other: "Vocabulary") -> "Vocabulary":
        """Both languages. Where they share a word, it has the meaning of `other`."""
        return Vocabulary(*(getattr(self, f.name) | getattr(other, f.name) for f in fields(self)))


_NAMES = {rank.name.lower(): rank for rank in Rank} | {"deuce": Rank.TWO}

ENGLISH_WORDS = Vocabulary(
    letters={"t": Rank.TEN},
    names=_NAMES,
    plurals={name + ("es" if name == "six" else "s"): rank for name, rank in _NAMES.items()},
    counts={"one": 1, "pair of": 2} | {rank.name.lower(): int(rank) for rank in RANKS[:9]},
    suits=frozenset(
        f"{of}{suit}{ending}"
        for suit in ("spade", "heart", "diamond", "club")
        for of in ("", "of ")
        for ending in ("", "s")
    ),
    links=frozenset({"and"}),
)
