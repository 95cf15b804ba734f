"""The words that people may type in a move. `typed_words` builds them for other languages."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields

from bot.games.cards import RANKS, Rank, rank_named


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """One language's words, as `spelling.normalised` leaves them. Notation is always understood."""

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
    verbs: frozenset[tuple[str, str]] = frozenset()
    """Pairs of a word and the notation's verb. A word may stand for a verb in each game."""
    ambiguous: frozenset[str] = frozenset()
    """Words that mean one rank in English and another in this language. They are refused."""

    def __or__(self, other: "Vocabulary") -> "Vocabulary":
        """Both languages. Where they share a word, it has the meaning of `other`."""
        return Vocabulary(*(getattr(self, f.name) | getattr(other, f.name) for f in fields(self)))

    def split_verb(self, text: str, verbs: Collection[str]) -> tuple[str, str]:
        """Which of the `verbs` the text begins or ends with, or else "", and the rest of it."""
        first, _, rest = text.partition(" ")
        if first in verbs:
            return first, rest
        known = [(word, verb) for word, verb in self.verbs if verb in verbs]
        for word, verb in sorted(known, key=lambda pair: (-len(pair[0]), pair)):
            if f"{text} ".startswith(f"{word} "):
                return verb, text.removeprefix(word).strip()
            if text.endswith(f" {word}"):  # As in the German "7 spielen".
                return verb, text.removesuffix(word).strip()
        return "", text

    def words_for(self, word: str) -> set[str]:
        """Everything that may be typed for one word of the notation: a verb, a rank or a pile."""
        meanings = (*self.verbs, *self.names.items(), *self.piles.items())
        return {word.lower(), *(typed for typed, meant in meanings if str(meant) == word)}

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
    piles={"deck": "stock", "pile": "discard"},
    verbs=frozenset(
        {
            ("turn up", "flip"),
            ("take", "draw"),
            ("swap", "replace"),
            ("pick up", "pickup"),
            ("turn over", "blind"),
        }
    ),
)
