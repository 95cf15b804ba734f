"""Games in known positions, and the players who sit at them."""

import random
from dataclasses import replace

from bot.games import Card, Rank, Suit, new_game
from bot.render import Player

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]


def players(count):
    return [Player(name) for name in NAMES[:count]]


def cards(text):
    """`cards("K♠ ? 10♥")`, where ? is a card that cannot be seen."""
    ranks = {str(rank): rank for rank in Rank}
    return tuple(
        None if word == "?" else Card(ranks[word[:-1]], Suit(word[-1])) for word in text.split()
    )


def positions(name, count, seed="render", **options):
    """One game as it stands after the deal and after each of its random moves."""
    game = new_game(name, count, seed, options)
    rng = random.Random(seed)
    yield game
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, rng.choice(game.legal_moves(seat)))
        yield game


def played_until(reached, name, count, **options):
    return next(game for game in positions(name, count, **options) if reached(game.view(None)))


def opened(name, count=2, **options):
    return played_until(lambda view: not view.opening, name, count, **options)


def view_of(name, seat=None, count=2, options=None, **changes):
    """A view at the first turn, with some of its fields changed."""
    return replace(opened(name, count, **(options or {})).view(seat), **changes)
