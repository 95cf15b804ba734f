"""A seat's legal moves in words, as the autocomplete of /move offers them."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress

from bot import render
from bot.games import Move, UnreadableMove, View, game_type
from bot.games.spelling import LONGEST_MOVE, normalised
from bot.games.vocabulary import Vocabulary
from bot.games.words import Voice
from cogs.core.messages.screen import MOST_CHOICES


class MoveChoices:
    def __init__(self, view: View, voice: Voice, vocabulary: Vocabulary) -> None:
        self._game = game_type(view.game)
        self._vocabulary = vocabulary
        self._labels = {move: voice.say(render.move_label(view, move)) for move in view.legal_moves}

    def notation_of_label(self, text: str) -> str | None:
        """The legal move that has this label. Phones often send a choice's label, not its value."""
        if len(text) > LONGEST_MOVE:
            return None
        text = normalised(text)
        named = [move for move, label in self._labels.items() if normalised(label) == text]
        return self._value(named[0]) if len(named) == 1 else None

    def matching(self, typed: str) -> dict[str, str]:
        """Labels by the value to send: the moves that `typed` means, then those that it begins."""
        if len(typed) > LONGEST_MOVE:
            return {}
        readings, words = self._readings(typed), _words(typed)
        meant = [move for move in self._labels if move in readings]
        begun = [move for move in self._labels if move not in meant and self._begins(words, move)]
        offered = [*meant, *_varied(begun, MOST_CHOICES - len(meant))]
        return {self._value(move): self._labels[move] for move in offered}

    def _value(self, move: Move) -> str:
        return self._vocabulary.unambiguous(str(move))

    def _readings(self, typed: str) -> set[Move]:
        """What the text may mean, as it is or after the verb of a legal move."""
        readings: set[Move] = set()
        for verb in {"", *(move.verb for move in self._labels)} if typed.strip() else ():
            with suppress(UnreadableMove):
                readings.update(self._game.readings(f"{verb} {typed}", self._vocabulary))
        return readings

    def _begins(self, typed: Sequence[str], move: Move) -> bool:
        label = [[word] for word in _words(self._labels[move])]
        notation = [self._vocabulary.words_for(word) for word in str(move).split()]
        return _each_begins_one(typed, label) or _each_begins_one(typed, notation)


def _words(text: str) -> list[str]:
    """The words and numbers of a text, without suits and punctuation."""
    return re.findall(r"\w+", normalised(text))


def _each_begins_one(typed: Sequence[str], words: Sequence[Collection[str]]) -> bool:
    """Whether each typed word begins a different one of `words`, in any of its spellings."""
    left = list(words)
    for start in typed:
        begun = next((word for word in left if any(s.startswith(start) for s in word)), None)
        if begun is None:
            return False
        left.remove(begun)
    return True


def _varied(moves: Sequence[Move], most: int) -> list[Move]:
    """At most `most` of the moves, in their order, taken in turn from groups that begin alike.

    So a large hand of Palace offers every rank, and picking up, before any pair.
    """
    seen: Counter[tuple[str, ...]] = Counter()
    place_in_group = {}
    for move in moves:
        group = tuple(str(move).split()[:2])
        seen[group] += 1
        place_in_group[move] = seen[group]
    kept = set(sorted(moves, key=place_in_group.__getitem__)[:most])
    return [move for move in moves if move in kept]
