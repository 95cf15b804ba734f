"""Games that differ only in what a seat cannot know. Whatever tells them apart is a leak."""

from importlib import import_module


def rearranged(game, seat, rng):
    """A copy of `game` with every card hidden from `seat` (None: a spectator) shuffled."""
    twin = game.copy()
    cards = []
    change_hidden = import_module(f"tests.bot.games.{game.name}").change_hidden
    change_hidden(twin, seat, lambda card: cards.append(card) or card)
    rng.shuffle(cards)
    change_hidden(twin, seat, lambda _: cards.pop())
    return twin
