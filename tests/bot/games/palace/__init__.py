"""Where the cards of Palace lie, for the tests that every game must pass."""

from bot.games.cards import packs


def change_hidden(game, seat, change):
    """Put `change(card)` in the place of each card that `seat` has not seen."""
    game._stock = [change(card) for card in game._stock]
    game._face_down = [tuple(card and change(card) for card in row) for row in game._face_down]
    game._unseen = [
        hand if owner == seat else tuple(map(change, hand))
        for owner, hand in enumerate(game._unseen)
    ]


def cards_in_play(game):
    held = [*game._face_down, *game._face_up, *game._seen, *game._unseen]
    return [*game._stock, *game._pile, *game._burnt, *(c for cards in held for c in cards if c)]


def cards_dealt(game):
    return packs(game.view(None).packs, jokers=game.options.jokers)
