"""Ranks and positions as people type them."""

import re
import unicodedata

from bot.games.cards import RANKS, Rank
from bot.games.errors import UnreadableMove
from bot.games.words import (
    phrase,
)

LONGEST_MOVE = 100

_RANK_WORDS = (
    {str(rank).lower(): rank for rank in RANKS}
    | {rank.name.lower(): rank for rank in RANKS}
    | {"t": Rank.TEN, "deuce": Rank.TWO}
)
_COUNT_WORDS = {"one": 1} | {rank.name.lower(): int(rank) for rank in RANKS[:7]}
_RANK = "|".join(sorted(_RANK_WORDS, key=len, reverse=True))
_SUIT = r"(?: ?(?:of )?(?:spades?|hearts?|diamonds?|clubs?|[♠♥♦♣♤♡♢♧])|'s|es|[shdc])"
_CARD = re.compile(
    rf"(?:(?P<before>[1-8]) ?[x×*] ?(?!$))?(?P<rank>{_RANK}){_SUIT}?(?: ?[x×*] ?(?P<after>[1-8]))?"
)
# "7x2" is two sevens, so a count comes first only where the other reading is impossible.
_RANK_THEN_COUNT = re.compile(rf"(?P<rank>{_RANK}){_SUIT}? ?[x×*] ?(?P<after>[1-8])(?!\d)")
_COUNT_IN_WORDS = re.compile(rf"({'|'.join(_COUNT_WORDS)}) ({_RANK})(?:'?s|es)")
_GAP = re.compile(r"(?:[\s,;+&/.-]|\band\b|\ban?\b(?= [a-z]{3})(?! and\b))*")


def tidied(text: str) -> str:
    """Lower case, single spaces, and none of the invisible marks that phones add."""
    if len(text) > LONGEST_MOVE:
        raise UnreadableMove(phrase("That is too long to be a move."))
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    seen = "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Mn"))
    return " ".join(seen.split())


def read_ranks(text: str) -> list[Rank]:
    """The cards in tidied text: `7 7`, `7,7`, `77`, `7x2`, `7h 7s` and `two sevens` agree."""
    if words := _COUNT_IN_WORDS.fullmatch(text):
        return [_RANK_WORDS[words[2]]] * _COUNT_WORDS[words[1]]
    ranks: list[Rank] = []
    at = _skip_gap(text, 0)
    while at < len(text) or not ranks:
        card = _RANK_THEN_COUNT.match(text, at) or _CARD.match(text, at)
        if card is None:
            raise UnreadableMove(phrase("Name cards by rank, such as `7`, `7 7`, `10` or `K`."))
        count = card["after"] or card.groupdict().get("before") or 1
        ranks += [_RANK_WORDS[card["rank"]]] * int(count)
        at = _skip_gap(text, card.end())
    return ranks


def read_rank(text: str) -> Rank:
    ranks = read_ranks(text)
    if len(ranks) > 1:
        raise UnreadableMove(phrase("Name just one card, such as `7` or `K`."))
    return ranks[0]


def read_positions(text: str) -> list[int]:
    """The positions in tidied text: `1 4`, `1,4`, `14` and `4 and 1` agree."""
    digits = re.sub(r"[\s,;+&/.#]|\band\b", "", text)
    if not re.fullmatch(r"[0-9]+", digits):
        raise UnreadableMove(phrase("Name a position by its number, such as `1`."))
    return sorted(map(int, digits))


def read_position(text: str) -> int:
    if not (number := re.fullmatch(r"#?([0-9]+)\.?", text)):
        raise UnreadableMove(phrase("Name one position by its number, such as `1`."))
    return int(number[1])


def _skip_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at
