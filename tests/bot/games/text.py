"""Cards and moves written as text, so that a test reads like its rule."""

import pytest

from bot.games import Card, IllegalMove, Rank, Suit
from bot.games.cards import JOKER

_RANKS = {str(rank): rank for rank in Rank}


def cards(text):
    """`cards("K 10 Joker")`. No rule reads a suit, so all are spades."""
    return [JOKER if word == "Joker" else Card(_RANKS[word], Suit.SPADES) for word in text.split()]


def ranks(some_cards):
    """The other way, with `?` for a card that cannot be seen."""
    return " ".join(str(card.rank) if card else "?" for card in some_cards)


def play(game, *moves):
    """Make each move for the first seat that may act."""
    for move in moves:
        game.play(game.to_act[0], move)
    return game


def legal(game, seat=None):
    return [str(move) for move in game.legal_moves(game.to_act[0] if seat is None else seat)]


def refusal(game, move, seat=None):
    with pytest.raises(IllegalMove) as refused:
        game.play(game.to_act[0] if seat is None else seat, move)
    return str(refused.value)
