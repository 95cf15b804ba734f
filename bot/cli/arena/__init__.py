"""`tableside arena`: computer players against each other, to measure how well they play."""

from typing import Annotated, Any

import typer

from bot.games import GAMES, InvalidOptions, game_type
from bot.games.words import either

_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def command(
    game: Annotated[str, typer.Argument(help=f"{either(GAMES)}.")],
    players: Annotated[
        list[str],
        typer.Argument(
            help="One for each seat: easy, normal or hard, or the sparring partners "
            "random, thumb or (in Golf) lookahead."
        ),
    ],
    matches: Annotated[
        int,
        typer.Option(
            "--matches", "-n", min=1, help="Rounded up, so that all sit in every seat of a deal."
        ),
    ] = 200,
    option: Annotated[
        list[str] | None,
        typer.Option("--option", "-o", help="A rule, such as cards=8 or jokers. Give any number."),
    ] = None,
    preset: Annotated[str | None, typer.Option(help='A set of rules, such as "pub rules".')] = None,
    seed: Annotated[str, typer.Option(help="The same seed plays the same matches.")] = "arena",
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes.", show_default="one a core")
    ] = None,
) -> None:
    """Play computer players against each other: `tableside arena golf hard lookahead`."""
    from rich.console import Console

    from bot.cli.arena.matches import Lineup
    from bot.cli.arena.report import play_with_progress, report

    try:
        lineup = Lineup(game, tuple(players), _options(game, preset, option or []), seed)
    except InvalidOptions as error:
        raise typer.BadParameter(str(error)) from None
    Console(highlight=False).print(report(lineup, play_with_progress(lineup, matches, workers)))


def _options(game: str, preset: str | None, given: list[str]) -> dict[str, Any]:
    kind = game_type(game)
    presets = kind.options_type.presets
    if preset is not None and preset not in presets:
        choices = f"Choose {either(map(repr, presets))}." if presets else "It has none."
        raise InvalidOptions(f"{kind.title} has no preset {preset!r:.40}. {choices}")
    options = dict(presets[preset]) if preset else {}
    for each in given:
        name, equals, text = each.partition("=")
        try:
            options[name] = int(text) if equals else True
        except ValueError:
            options[name] = _SWITCHES.get(text.lower(), text)
    return options
