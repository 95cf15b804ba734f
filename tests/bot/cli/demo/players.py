"""What the people at the phones play: moves that end a game soon, and now and then any other."""

from bot.computer import choose_move
from bot.games.golf import Draw, Replace, Source
from bot.games.palace import Swap
from cogs.core.messages.taps import read_tap

_WHIM = 0.15


def choose(view, rng, first=False):
    """A person's `first` move of Palace is a swap, so that its screens are seen too."""
    legal = view.legal_moves
    if first and isinstance(legal[0], Swap):
        return legal[0]
    if view.game == "palace":
        return legal[-1] if view.opening else choose_move(view, "normal", rng)
    if rng.random() > _WHIM:
        layout = view.layouts[view.seat]
        face_down = [Replace(position) for position, card in enumerate(layout, 1) if not card]
        legal = [move for move in legal if move in (Draw(Source.STOCK), *face_down)] or legal
    return rng.choice(legal)


def button_for(wanted, offered, picked, game):
    """The button that makes the move, or leads towards it after the buttons already `picked`."""
    verb, *words = str(wanted).split()
    moves = [each for each in offered if each.action == "move"]
    tried = {"", *(each.argument for each in picked)}
    picks = [each for each in offered if each.action == "pick" and each.argument not in tried]
    best_first = [
        *(each for each in moves if game.read_move(read_tap(each.id).move) == wanted),
        *(each for each in moves if picked and each.verb == verb),
        *(each for each in picks if each.argument in (verb, *words)),
        *picks,
        *moves,
    ]
    assert best_first, f"No button leads to {wanted}: {[each.id for each in offered]}"
    return best_first[0]
