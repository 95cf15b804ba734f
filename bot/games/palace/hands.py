"""Helpers for the cards that a player holds, in the hand or in a row on the table."""

from collections.abc import Iterable
from operator import attrgetter

from bot.games.cards import Card, Rank
from bot.games.game import Move
from bot.games.palace.moves import Play

_PLAYS = {rank: tuple(Play(rank, count) for count in range(1, 9)) for rank in Rank}
_rank_of = attrgetter("rank")

Row = tuple[Card | None, ...]
"""Three positions on the table; None where the card has gone."""


def ranks_among(cards: Iterable[Card | None]) -> list[Rank]:
    return sorted({card.rank for card in cards if card})


def plays_from(cards: tuple[Card, ...], fitting: frozenset[Rank]) -> list[Move]:
    """One play for each card that fits: the first 7 makes `play 7`, the second `play 7 7`."""
    plays: list[Move] = []
    last, before = None, 0
    for rank in sorted(filter(fitting.__contains__, map(_rank_of, cards))):
        before = before + 1 if rank is last else 0
        plays.append(_PLAYS[rank][before])
        last = rank
    return plays


def without(cards: tuple[Card, ...], taken: list[Card], move: Play) -> tuple[Card, ...]:
    """Append cards of the play's rank to `taken` until it has enough, and return those left."""
    rank, rest = move.rank, list(cards)
    for card in cards:
        if card.rank == rank:
            rest.remove(card)
            taken.append(card)
            if len(taken) == move.count:
                break
    return tuple(rest)


def replaced(row: Row, index: int, card: Card | None) -> Row:
    return (*row[:index], card, *row[index + 1 :])
