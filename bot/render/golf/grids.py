"""Golf's layouts and scorecard as text, in code blocks that fit a phone."""

from collections.abc import Sequence

from bot.games import Card
from bot.games.golf import GolfOptions, GolfView, Layout
from bot.games.words import Voice, Words, term
from bot.render.names import Player, column_names
from bot.render.text import PHONE_COLUMNS, block
from bot.render.user_text import padded, width_of

_NAME_WIDTH = 8
_JOKER = term("Jkr")
_HOLE, _TOTAL = term("Hole"), term("Total")


def rows_of(layout: Layout, options: GolfOptions) -> list[Layout]:
    return [layout[i : i + options.columns] for i in range(0, options.cards, options.columns)]


def _grid(layout: Layout, options: GolfOptions, voice: Voice) -> list[str]:
    """A layout in its shape. A face-down card shows its position: `[3]`."""
    cells = [_cell(voice, card, index + 1) for index, card in enumerate(layout)]
    return [
        " ".join(cells[i : i + options.columns]) for i in range(0, options.cards, options.columns)
    ]


def _cell(voice: Voice, card: Card | None, position: int) -> str:
    if card is None:
        return f"[{position}]"
    return voice.say(card if card.suit else _JOKER).rjust(3)


def all_layouts(view: GolfView, players: Sequence[Player]) -> Words:
    """Everyone's layout, two abreast where they fit."""
    return Words(_all_layouts, view, tuple(players))


def _all_layouts(voice: Voice, view: GolfView, players: Sequence[Player]) -> str:
    abreast = 2 if view.options.columns < 4 else 1
    width = PHONE_COLUMNS // abreast
    seats = [
        [
            f"{'>' if seat in view.to_act else ''}{name}",
            *_grid(view.layouts[seat], view.options, voice),
        ]
        for seat, name in enumerate(column_names(players, width - 2, voice))
    ]
    rows = []
    for first in range(0, view.players, abreast):
        band = zip(*seats[first : first + abreast], strict=True)
        rows += ["", *(" ".join(padded(part, width) for part in row) for row in band)]
    return block(rows[1:])


def scorecard(view: GolfView, players: Sequence[Player], *, whole: bool = False) -> str:
    """The totals, best first, after the latest holes that fit or, if `whole`, after them all."""
    return Words(_scorecard, view, tuple(players), whole) if view.holes else ""


def _scorecard(voice: Voice, view: GolfView, players: Sequence[Player], whole: bool) -> str:
    totals = view.totals
    order = sorted(range(view.players), key=totals.__getitem__)
    names = column_names(players, _NAME_WIDTH, voice)
    labels = [voice.say(_HOLE), *(names[seat] for seat in order)]
    columns = [
        _column([number + 1, *(scores[seat] for seat in order)])
        for number, scores in enumerate(view.holes)
    ]
    columns.append(_column([voice.say(_TOTAL), *(totals[seat] for seat in order)]))

    label_width = max(map(width_of, labels))
    # Bands are filled from the right, so that the last has the latest holes and the totals.
    bands = [[""] * len(labels)]
    for column in reversed(columns):
        if label_width + len(column[0]) + len(bands[0][0]) > PHONE_COLUMNS:
            if not whole:
                break
            bands.insert(0, [""] * len(labels))
        bands[0] = [cell + rest for cell, rest in zip(column, bands[0], strict=True)]
    rows = []
    for band in bands:
        rows += ["", *(padded(a, label_width) + b for a, b in zip(labels, band, strict=True))]
    return block(rows[1:])


def _column(cells: Sequence[int | str]) -> list[str]:
    width = 1 + max(2, *(len(str(cell)) for cell in cells))
    return [f"{cell:>{width}}" for cell in cells]
