"""Parsing ranks and positions as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.games.cards import Rank
from bot.games.errors import UnreadableMove
from bot.games.vocabulary import ENGLISH_WORDS, Vocabulary
from bot.games.words import phrase

LONGEST_MOVE = 100

_MOST_OF_A_RANK = 8
NOTATION = {str(rank).lower(): rank for rank in Rank}
# Characters from other keyboards that Unicode's own normalisation does not map for us.
_STANDS_FOR = {
    **{numeral: str(number) for number, numeral in enumerate("一二三四五六七八九十", 1)},
    **dict(zip("♤♡♢♧❤❣", "♠♥♦♣♥♥", strict=True)),
    **dict.fromkeys("’‘′׳", "'"),
    **dict.fromkeys("。।۔።։", "."),
    **dict.fromkeys("✕✖⨯", "×"),
    "🔟": "10",
    "🅰": "a",
    "➕": "+",
}


def normalised(text: str) -> str:
    """Normalise typed text: lower case, single spaces, ASCII digits and signs, no hidden marks."""
    if len(text) > LONGEST_MOVE:
        raise UnreadableMove(phrase("That is too long to be a move."))
    return " ".join("".join(map(_plain, unicodedata.normalize("NFKC", text).lower())).split())


def _plain(char: str) -> str:
    if char.isascii():
        return char
    if char in _STANDS_FOR:
        return _STANDS_FOR[char]
    match unicodedata.category(char):
        case "Cf" | "Mn" | "Me":  # A keycap emoji is a digit and two such marks.
            return ""
        case "Nd":
            return str(int(char))
        case "Pd":
            return "-"
        case "Po":
            return ","
    return char


def rank_readings(text: str, vocabulary: Vocabulary = ENGLISH_WORDS) -> list[list[Rank]]:
    """Every list of ranks that tidied text may mean, the most literal first.

    `7 7`, `7,7`, `77`, `7x2`, `♥7 ♠7` and `2 sevens` all mean two 7s. `3 3s` is either a 3 and the
    3 of spades, or three 3s. Exact notation has only one reading.
    """
    reader = _reader(vocabulary)
    readings = [reader.card_by_card(text), *reader.other_readings(text.strip(" ,;.!"))]
    if vocabulary is not ENGLISH_WORDS:  # `Qd` is two queens in German, and one in English.
        readings.append(_reader(ENGLISH_WORDS).card_by_card(text))
    if not any(readings):
        raise UnreadableMove(phrase("Name cards by rank, such as `7`, `7 7`, `10` or `K`."))
    return [each for i, each in enumerate(readings) if each and each not in readings[:i]]


def read_rank(text: str, vocabulary: Vocabulary = ENGLISH_WORDS) -> Rank:
    ranks = rank_readings(text, vocabulary)[0]
    if len(ranks) > 1:
        raise UnreadableMove(phrase("Name just one card, such as `7` or `K`."))
    return ranks[0]


def read_positions(text: str) -> list[int]:
    """The positions in tidied text, sorted: `1 4`, `1,4`, `14` and `4 and 1` are all the same."""
    digits = re.sub(r"[\s,;+&/|.#]|\band\b", "", text)
    if not re.fullmatch(r"[0-9]+", digits):
        raise UnreadableMove(phrase("Name a position by its number, such as `1`."))
    return sorted(map(int, digits))


def read_position(text: str) -> int:
    if not (number := re.fullmatch(r"#?([0-9]+)\.?", text)):
        raise UnreadableMove(phrase("Name one position by its number, such as `1`."))
    return int(number[1])


class _Reader:
    """A parser of cards for one vocabulary. It skips suits, since no move depends on one."""

    def __init__(self, words: Vocabulary) -> None:
        singulars = {**words.letters, **words.names, **NOTATION}
        # A word that is its own plural is one card, unless a count comes before it.
        plurals = {word: rank for word, rank in words.plurals.items() if word not in singulars}
        plurals |= {f"{word}'s": rank for word, rank in singulars.items()}
        self._ranks, self._words = plurals | singulars, words
        # Nobody holds nine of a rank, but `9 nines` must be refused, and not be two cards.
        self._counts = {str(n): n for n in range(1, 11)} | dict(words.counts)

        rank, one, several = (f"(?P<rank>{_any_of(w)})" for w in (self._ranks, singulars, plurals))
        name = f"(?P<rank>{_any_of(words.names)})"
        count, count_word = (f"(?P<count>{_any_of(w)})" for w in (self._counts, words.counts))
        digit, times = f"(?P<count>[1-{_MOST_OF_A_RANK}])", " ?[x×*] ?"
        suit = f"(?:{_any_of(words.suits)}|(?:of ?)?[♠♥♦♣])"
        initial = f"(?:{_any_of(set('shdc') - set(singulars))})"
        card = rf"(?:{suit} ?|{initial})??{rank}(?: ?{suit}|es|{initial}| {initial}\b)?"

        self._groups = _compiled(
            f"{count}[ -]?{several}",  # 4 fours
            rf"{count_word}[ -]{one}e?s\b",  # two 7s
            rf"{card}{times}{digit}(?!\d)",  # 7x2
            f"{count}{times}{card}",  # 2xK
            card,
        )
        self._counted = _compiled(
            f"{count}[ -]?{name}",  # 4 four
            f"{count}[ -]{one}s",  # 3 3s
            f"{count_word}[ -]{one}",  # three 3
            rf"(?!\d [x×*]\d){digit}{times}{one}",  # 2x7, but a button's label, 2 ×7, is exact
        )
        self._uncounted = _compiled(several, f"{one}s")
        article = r"\ban?\b(?= [a-z]{3})(?! and\b)"
        self._gap = re.compile(rf"(?:[\s,;+&/|.!-]|\b(?:{_any_of(words.links)})\b|{article})*")

    def card_by_card(self, text: str) -> list[Rank]:
        """Read the text as a list of cards, taking a number for a count only if it must be one.

        Returns an empty list if the text cannot be read so.
        """
        ranks: list[Rank] = []
        at = self._past_gap(text, 0)
        while at < len(text):
            group = next(filter(None, (each.match(text, at) for each in self._groups)), None)
            if group is None:
                return []
            ranks += self._cards(group)
            at = self._past_gap(text, group.end())
        return ranks

    def other_readings(self, text: str) -> list[list[Rank]]:
        """Read the text as a count and a rank, or as a plural that does not say how many."""
        if text in self._words.names:  # The Spanish `as` is one ace, and no plural of `A`.
            return []
        for pattern in self._uncounted:
            if found := pattern.fullmatch(text):
                return [self._cards(found) * count for count in range(2, _MOST_OF_A_RANK + 1)]
        return [self._cards(found) for each in self._counted if (found := each.fullmatch(text))]

    def _cards(self, found: re.Match[str]) -> list[Rank]:
        if found["rank"] in self._words.ambiguous:
            raise UnreadableMove(
                phrase(
                    "`{letter}` is one card in your language and another in English. "
                    "Type the card's name or number.",
                    letter=found["rank"].upper(),
                )
            )
        return [self._ranks[found["rank"]]] * self._counts[found.groupdict().get("count", "1")]

    def _past_gap(self, text: str, at: int) -> int:
        gap = self._gap.match(text, at)
        return gap.end() if gap else at


_reader = lru_cache(maxsize=32)(_Reader)


def _any_of(words: Iterable[str]) -> str:
    """A pattern that tries longer words first, and matches nothing if there are none."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def _compiled(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(pattern) for pattern in patterns]
