"""The names of the network's inputs, which its trainer shares.

A column is a tuple of ranks, with `DOWN` or `TURNED` for a card that the seat does not know.
"""

from collections.abc import Sequence

DOWN = 0
TURNED = 1
"""A card that the move being weighed turns up, whatever it will prove to be."""

ROLES = ("mine", "next", "others")
"""Whose cards an input describes: the mover's, the next player's, or everyone else's."""
MOST_PLAYERS, MOST_ROUNDS, MOST_STILL_TO_PLAY, MOST_OUTS = 6, 12, 3, 9
"""Caps on the inputs: the network cannot tell greater numbers apart."""
USUAL_OUTS, USUAL_CARD, USUAL_GAIN = 3, 5.5, 5
"""Typical values, by which the inputs that are quantities are scaled or centred."""


def card_name(column: Sequence[int], row: int, values: Sequence[int]) -> str:
    """The name of a card's input: its value, and how it relates to the rest of its column."""
    rank = column[row]
    known = [each for each in column if each > TURNED]
    unknown = len(column) - len(known)
    if rank <= TURNED:
        return f"{'turned' if rank else 'down'} unknown={unknown}"
    worst = values[rank] == max(values[each] for each in known)
    return f"{values[rank]} alike={known.count(rank)} unknown={unknown}{' worst' * worst}"
