"""The weights of Golf's network, and cached sums of the rows that are often used together."""

from functools import cache, lru_cache

from bot.computer.golf.features import USUAL_GAIN, USUAL_OUTS, card_name
from bot.computer.golf.odds import Column
from bot.computer.network import Units, read_weights, times, total


class Network:
    def __init__(self, cards: int) -> None:
        self.rows: dict[str, Units] = read_weights(f"golf-{cards}")
        names = (name.split() for name in self.rows if "alike" in name)
        self._values = sorted({int(name[1]) for name in names}, reverse=True)
        """The values of the cards that it was trained with."""
        self.column = lru_cache(maxsize=4096)(self._column)
        self.gift = cache(self._gift)

    def _column(
        self, role: str, column: Column, outs: tuple[int | None, ...], values: tuple[int, ...]
    ) -> Units:
        """A column's inputs. A card's `outs` are how many in 52 of the stock's cards match it."""
        parts = []
        for row, count in enumerate(outs):
            name = self._nearest(role, card_name(column, row, values))
            parts.append(self.rows[name])
            if count is not None:
                parts.append(times(self.rows[f"{name} outs"], count / USUAL_OUTS - 1))
        return total(parts)

    def _nearest(self, role: str, card: str) -> str:
        """The name of a card's input. A value not seen in training counts as the nearest one.

        That affects only how the hole is expected to go on. Scores use the true values.
        """
        if f"{role} {card}" in self.rows:
            return f"{role} {card}"
        value, standing = card.split(" ", 1)
        by_nearness = sorted(self._values, key=lambda met: abs(met - int(value)))
        names = (f"{role} {met} {standing}" for met in by_nearness)
        return next(name for name in names if name in self.rows)

    def _gift(self, value: int, over_face_down: int, over_face_up: int) -> Units:
        """The inputs for a discard, and for the points that the next player could save with it."""
        return total(
            [
                self.rows[f"gift {min(self._values, key=lambda met: abs(met - value))}"],
                times(self.rows["gift gain down"], over_face_down / USUAL_GAIN),
                times(self.rows["gift gain up"], over_face_up / USUAL_GAIN),
            ]
        )


@cache
def network_for(cards: int) -> Network:
    return Network(cards)
