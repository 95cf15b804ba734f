"""The words that people may type for cards. `typed_words` builds them for other languages."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields

from bot.games.cards import RANKS, Rank, rank_named


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """One language's words, as `spelling.tidied` leaves them. The notation is always understood."""

    letters: Mapping[str, Rank] = field(default_factory=dict)
    """Abbreviations of ranks, other than the notation's."""
    names: Mapping[str, Rank] = field(default_factory=dict)
    plurals: Mapping[str, Rank] = field(default_factory=dict)
    counts: Mapping[str, int] = field(default_factory=dict)
    suits: frozenset[str] = frozenset()
    """Names of suits, including any word that ties a suit to its rank: "of hearts"."""
    links: frozenset[str] = frozenset()
    """Words that may stand between two cards, such as "and"."""
    piles: Mapping[str, str] = field(default_factory=dict)
    """Other words for the notation's `stock` and `discard`."""
    ambiguous: frozenset[str] = frozenset()
    """Words that mean one rank in English and another in this language. They are refused."""

    def __or__(self, other: "Vocabulary") -> "Vocabulary":
        """Both languages. Where they share a word, it has the meaning of `other`."""
        return Vocabulary(*(getattr(self, f.name) | getattr(other, f.name) for f in fields(self)))

    def begins(self, notation: str, typed: str) -> bool:
        """Whether `typed` is the start of a word for the first card or pile in the notation."""
        first = notation.partition(" ")[0]
        words = {**self.names, **self.piles}.items()
        return len(typed) > 1 and any(str(m) == first and w.startswith(typed) for w, m in words)

    def unambiguous(self, notation: str) -> str:
        """Rewrite notation for a person to type, spelling out each ambiguous letter as a name."""
        return " ".join(
            rank_named(word).name.lower() if word.lower() in self.ambiguous else word
            for word in notation.split()
        )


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
