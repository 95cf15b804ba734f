"""The weights of Golf's network, and the sums of them that come up again and again."""

from functools import cache, lru_cache

from bot.computer.golf.features import USUAL_GAIN, USUAL_OUTS, card_name
from bot.computer.golf.odds import Column
from bot.computer.network import Units, read_weights, times, total


class Network:
    def __init__(self, cards: int) -> None:
        self.rows: dict[str, Units] = read_weights(f"golf-{cards}")
        self.column = lru_cache(maxsize=4096)(self._column)
        self.gift = cache(self._gift)

    def _column(
        self, role: str, column: Column, outs: tuple[int | None, ...], values: tuple[int, ...]
    ) -> Units:
        """A column. A card's `outs` are how many in 52 of the stock's cards would match it."""
        parts = []
        for row, count in enumerate(outs):
            name = f"{role} {card_name(column, row, values)}"
            parts.append(self.rows[name])
            if count is not None:
                parts.append(times(self.rows[f"{name} outs"], count / USUAL_OUTS - 1))
        return total(parts)

    def _gift(self, value: int, over_face_down: int, over_face_up: int) -> Units:
        """A discard, and the points that the next player could save by taking it."""
        return total(
            [
                self.rows[f"gift {value}"],
                times(self.rows["gift gain down"], over_face_down / USUAL_GAIN),
                times(self.rows["gift gain up"], over_face_up / USUAL_GAIN),
            ]
        )


@cache
def network_for(cards: int) -> Network:
    return Network(cards)
