"""Positions of Palace written as text."""

from bot.games import new_game
from tests.bot.games.text import cards, ranks

# A seat with plenty left, which can play on anything.
PLAIN = "2 4 K | 6 7 9 | J Q A"


def position(*seats, pile="", stock="", **options):
    """A game after its opening, with seat 0 to play.

    A seat is `hand | face up | face down`; one with no cards is out.
    The stock is written from its top, and the pile up to its top.
    """
    game = new_game("palace", len(seats), "seed", options)
    for seat, text in enumerate(seats):
        hand, face_up, face_down = [*map(cards, text.split("|")), [], []][:3]
        game._unseen[seat] = tuple(hand)
        game._face_up[seat] = (*face_up, None, None, None)[:3]
        game._face_down[seat] = (*face_down, None, None, None)[:3]
        if not (hand or face_up or face_down):
            game.out += (seat,)
    game._pile = cards(pile)
    game._stock = cards(stock)[::-1]
    game.under_way = True
    game.to_act = (0,)
    return game


def opening(*seats, **options):
    """The same, before anyone is ready."""
    game = position(*seats, **options)
    game.under_way = False
    game.to_act = tuple(range(len(seats)))
    return game


def hand(game, seat):
    return ranks(game.view(seat).hand)


def face_up(game, seat):
    return ranks(filter(None, game.view(None).seats[seat].face_up))


def pile(game):
    return ranks(game.view(None).pile)
