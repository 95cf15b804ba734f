"""Positions of Golf written as text."""

from bot.games import new_game
from tests.bot.games.text import cards, ranks

# A layout in which nothing matches and two cards are still face down.
PLAIN = "3 4 5 / 6 (7) (8)"
STOCK = " ".join(["Q"] * 20)


def position(*layouts, stock=STOCK, discards="9", **options):
    """A hole after its opening, with seat 0 to play.

    A layout is its rows, as in `K (5) 7 / K 3 9`, with face-down cards in brackets.
    The stock is written from its top, and the discard pile up to its top.
    """
    words = [layout.replace("/", " ").split() for layout in layouts]
    game = new_game("golf", len(layouts), "seed", {"cards": len(words[0]), "holes": 1, **options})
    game._cards = [card for layout in words for word in layout for card in cards(word.strip("()"))]
    game._seen_by = [0 if word.startswith("(") else -1 for layout in words for word in layout]
    game._stock = cards(stock)[::-1]
    game._discards = cards(discards)
    game._opened = [True] * len(layouts)
    game._opening = False
    game.to_act = (0,)
    return game


def shown(game, owner, viewer=None):
    """A seat's layout as `viewer` is shown it, in one line."""
    return ranks(game.view(viewer).layouts[owner])
