"""Tricks: each plays a card in turn, and all but the highest card's player score a point."""

from dataclasses import dataclass
from typing import ClassVar

from bot.games import Card, Game, Move, Options, Rank, Result, UnreadableMove, View
from bot.games.cards import packs
from bot.games.game import places_by
from bot.games.options import option
from bot.games.spelling import read_rank


@dataclass(frozen=True, slots=True)
class TricksOptions(Options):
    presets: ClassVar = {"long game": {"cards": 7}}
    preset_titles: ClassVar = {"long game": "Long game"}

    cards: int = option(5, "Cards", "Cards in each hand", range(2, 8))

    @property
    def scoring(self):
        return f"hands of {self.cards}"


@dataclass(frozen=True, slots=True)
class Play(Move):
    rank: Rank

    def __str__(self):
        return f"play {self.rank}"


@dataclass(frozen=True, slots=True)
class TricksView(View):
    game: ClassVar[str] = "tricks"

    hand: tuple[Card, ...]
    trick: tuple[Card, ...]
    stock: int
    points: tuple[int, ...]


class Tricks(Game[TricksOptions, TricksView]):
    name = "tricks"
    title = "Tricks"
    options_type = TricksOptions
    player_range = range(2, 5)
    verbs = ("play",)

    def __init__(self, players, seed, options):
        super().__init__(players, seed, options)
        self._stock = self._shuffled_stock(packs(1))
        self._hands = [
            tuple(sorted(self._stock.pop() for _ in range(options.cards))) for _ in range(players)
        ]
        self._trick = ()
        self._points = (0,) * players
        self.turn = 1
        self.to_act = (0,)

    def standings(self):
        return Result(places_by(self._points))

    @classmethod
    def _read(cls, verb, rest, vocabulary):
        if verb != "play":
            raise UnreadableMove("The only move is `play`.")
        return [Play(read_rank(rest, vocabulary))]

    def _legal_moves(self, seat):
        return tuple(map(Play, sorted({card.rank for card in self._hands[seat]})))

    def _why_not(self, seat, move):
        return f"You don't hold {move.rank.spoken}."

    def _apply(self, seat, move):
        card = next(card for card in self._hands[seat] if card.rank == move.rank)
        self._hands[seat] = tuple(other for other in self._hands[seat] if other != card)
        self._trick += (card,)
        if len(self._trick) == self.players:
            best = max(self._trick)
            scores = tuple(int(card != best) for card in self._trick)
            self._points = tuple(map(sum, zip(self._points, scores, strict=True)))
            self.rounds += (scores,)
            self._trick = ()
        self.under_way = True
        self.turn += 1
        self.to_act = (len(self._trick),) if any(self._hands) else ()

    def _view(self, seat, legal_moves):
        hand = () if seat is None else self._hands[seat]
        common = seat, self.players, self.to_act, legal_moves
        return TricksView(*common, hand, self._trick, len(self._stock), self._points)


GAME = Tricks
