"""Where the cards of Golf lie, for the tests that every game must pass."""

from bot.games.cards import packs
from bot.games.golf import Source


def change_hidden(game, seat, change):
    """Put `change(card)` in the place of each card that `seat` has not seen."""
    bit = 1 << (game.players if seat is None else seat)
    game._stock = [change(card) for card in game._stock]
    game._cards = [
        card if seen & bit else change(card)
        for card, seen in zip(game._cards, game._seen_by, strict=True)
    ]
    if game._drawn and game._drawn[1] is Source.STOCK and seat not in game.to_act:
        game._drawn = (change(game._drawn[0]), Source.STOCK)


def cards_in_play(game):
    return [*game._stock, *game._cards, *game._discards, *(game._drawn or ())[:1]]


def cards_dealt(game):
    return packs(game.view(None).packs, jokers=game.options.jokers)
