"""The picture's size and speed, beside Pillow's default PNG save of the same picture.

    uv run python -m benchmarks.picture

Each picture is of a new position in a random game. Times are CPU times.
"""

import random
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import count, islice
from statistics import mean
from time import thread_time
from typing import Any

from PIL import Image
from rich.console import Console
from rich.table import Table

from bot.games import View, new_game
from bot.render import Player, picture, seat_picture

PICTURES = 400
WARM_UP = 200
TABLES: list[tuple[str, int, dict[str, Any]]] = [
    ("golf", 4, {}),
    ("golf", 4, {"cards": 8}),
    ("palace", 4, {}),
    ("golf", 2, {}),
    ("golf", 12, {"cards": 9}),
    ("palace", 10, {}),
]


def positions(
    name: str, seats: int, options: dict[str, Any]
) -> Iterator[tuple[View, View, list[Player]]]:
    """Every third position of one game after another, each game with new names.

    It comes as the spectator sees it, and as the seat that is to move does.
    """
    rng = random.Random(1)
    for number in count():
        game = new_game(name, seats, f"picture {number}", options)
        players = [Player(f"Player {rng.randrange(10**5)}") for _ in range(seats)]
        while not game.over:
            seat = game.to_act[0]
            game.play(seat, rng.choice(game.legal_moves(seat)))
            if rng.randrange(3) == 0 and not game.over:
                yield game.view(None), game.view(game.to_act[0]), players


def saved(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def timed(work: Callable[[], bytes], times: list[float]) -> bytes:
    start = thread_time()
    png = work()
    times.append((thread_time() - start) * 1000)
    return png


def measure(name: str, seats: int, options: dict[str, Any]) -> list[str]:
    stream = positions(name, seats, options)
    cold: list[float] = []
    for public, own, players in islice(stream, WARM_UP):
        timed(partial(picture, public, players), cold)
        seat_picture(own, players)
    from_seat: list[float] = []
    ours: list[float] = []
    as_palette: list[float] = []
    as_rgb: list[float] = []
    largest = 0
    for public, own, players in islice(stream, PICTURES):
        png = timed(partial(picture, public, players), ours)
        timed(partial(seat_picture, own, players), from_seat)
        largest = max(largest, len(png))
        image = Image.open(BytesIO(png)).copy()
        timed(partial(saved, image), as_palette)
        timed(partial(saved, image.convert("RGB")), as_rgb)
    return [
        f"{name}, {seats} players" + "".join(f", {v} {k}" for k, v in options.items()),
        f"{largest / 1024:.1f}",
        f"{cold[0]:.0f}",
        f"{mean(ours):.2f}",
        f"{mean(from_seat):.2f} ({mean(from_seat) / mean(ours):.2f}×)",
        *(f"{mean(save):.2f} ({mean(ours) / mean(save):.2f}×)" for save in (as_palette, as_rgb)),
    ]


def main() -> None:
    table = Table(
        "table",
        "largest, KiB",
        "first, ms",
        "drawn and encoded, ms",
        "a seat's, ms",
        "default save, palette, ms",
        "default save, RGB, ms",
        caption="Targets for four players: 60 KiB, and 0.5× the default save.",
    )
    for each in TABLES:
        table.add_row(*measure(*each))
    Console().print(table)


if __name__ == "__main__":
    main()
