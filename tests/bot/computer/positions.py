"""Views written out as text. `?` is a card that cannot be seen, and `/` ends a row."""

from dataclasses import replace

from bot.games import Card, Suit, new_game
from bot.games.palace import PickUp, Play, fitting_ranks
from bot.games.spelling import read_rank


def cards(text):
    words = text.replace("/", " ").split()
    return tuple(
        None if word == "?" else Card(read_rank(word.lower()), Suit.SPADES) for word in words
    )


def golf(mine, theirs, discards, drawn=None, options=None, **changes):
    """Seat 0's turn, in the fourth round. A drawn card came from the stock."""
    game = new_game("golf", 2, "position", options)
    while "draw stock" not in map(str, game.legal_moves(0)):
        game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    if drawn:
        game.play(0, "draw stock")
    layouts = (cards(mine), cards(theirs))
    shown = game.view(0).layouts if game.options.memory else layouts
    held = cards(drawn)[0] if drawn else None
    view = replace(game.view(0), layouts=shown, known=layouts, discards=cards(discards), drawn=held)
    return replace(view, **{"turns": 6, **changes})


def palace(hand, pile, their_hand="", their_table="", their_blind=0, options=None):
    """Seat 0's turn, with the stock gone and only its hand left. It knows the other's hand."""
    game = new_game("palace", 2, "position", options)
    game.play(0, "ready")
    game.play(1, "ready")
    view = game.view(0)
    hand, pile, seen, table = map(cards, (hand, pile, their_hand, their_table))
    seats = (
        replace(view.seats[0], hand_size=len(hand), seen=hand, face_up=(), face_down=()),
        replace(
            view.seats[1],
            hand_size=len(seen),
            seen=seen,
            face_up=table,
            face_down=tuple(range(1, their_blind + 1)),
        ),
    )
    ranks = [card.rank for card in hand]
    fitting = sorted(fitting_ranks(pile, view.options).intersection(ranks))
    plays = tuple(Play(rank, n + 1) for rank in fitting for n in range(ranks.count(rank)))
    return replace(
        view, hand=hand, pile=pile, seats=seats, stock=0, legal_moves=plays or (PickUp(),)
    )
