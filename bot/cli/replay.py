"""`tableside replay`: check a game record, and print the game."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated
from unicodedata import normalize

import typer

from bot.cli.terminal import BAD_INPUT, FAILED, escape_controls, fail
from bot.games import AnyGame
from bot.games.record import (
    LARGEST_RECORD,
    FalseRecord,
    Record,
    UnreadableRecord,
    as_dealt,
    read_record,
    replay,
)
from bot.games.words import counted

LONGEST_NAME = 32


def command(
    file: Annotated[Path, typer.Argument(help="A game record, from a result or /history.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only `over` and the result, as JSON.")
    ] = False,
) -> None:
    """Check a game record and its proof, and print the game.

    Exits 1 for an illegal move, a false proof or a false result, and 2 for an unreadable file.
    """
    try:
        with file.open("rb") as opened:
            record = read_record(opened.read(LARGEST_RECORD + 1))
        game = replay(record)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.", BAD_INPUT)
    except UnreadableRecord as error:
        fail(error, BAD_INPUT)
    except FalseRecord as error:
        fail(error, FAILED)
    if as_json:
        outcome = {"over": game.over, **(asdict(game.result()) if game.over else {})}
        if record.table_result:
            outcome["table_result"] = asdict(record.table_result)
        typer.echo(json.dumps(outcome))
    else:
        typer.echo("\n".join(_describe(record, game)))


def _describe(record: Record, game: AnyGame) -> Iterator[str]:
    names = [_printable_name(name) for name in record.players]
    yield f"{game.title}: {', '.join(names)}"
    yield f"Options: {json.dumps(game.options.as_dict())}"
    yield ""
    yield from _move_lines(record, names)
    yield ""
    if placed := record.table_result:
        yield "The places at the table, where whoever leaves is last:"
        yield from _place_lines(game, names, placed.places, placed.left)
        yield ""
    if game.over:
        if placed:
            yield "By the cards alone:"
        yield from _place_lines(game, names, game.result().places)
    else:
        yield f"The game is unfinished after {counted(len(record.moves), 'move')}."
    yield "Every move is legal."
    if record.result:
        yield "The stated result is true."
    if record.proof:
        yield "The proof holds. Check that the table showed this commitment and salt:"
        yield f"  commitment {record.proof.commitment}"
        yield f"  salt       {escape_controls(record.proof.salt)}"
    else:
        yield "The record has no proof of a fair deal."


def _printable_name(name: str) -> str:
    # Cut first: normalising a run of combining marks takes quadratic time.
    return escape_controls(normalize("NFC", name[: 8 * LONGEST_NAME])[:LONGEST_NAME])


def _move_lines(record: Record, names: list[str]) -> Iterator[str]:
    game = as_dealt(record)
    width = max(map(len, names))
    for number, (seat, move) in enumerate(record.moves, 1):
        rounds = len(game.rounds)
        game.play(seat, move)
        yield f"{number:5}  {names[seat]:{width}}  {move}"
        for scores in game.rounds[rounds:]:
            each = (f"{name} {score}" for name, score in zip(names, scores, strict=True))
            yield f"       Scores: {', '.join(each)}"


def _place_lines(
    game: AnyGame, names: list[str], places: Sequence[int], left: Sequence[int] = ()
) -> Iterator[str]:
    for seat in sorted(range(game.players), key=places.__getitem__):
        total = f" ({sum(scores[seat] for scores in game.rounds)})" if game.rounds else ""
        yield f"{places[seat]}. {names[seat]}{total}{', who left' if seat in left else ''}"
