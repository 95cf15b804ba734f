"""A run of matches in the terminal: a progress bar, and then a table."""

from collections.abc import Sequence

from rich import box
from rich.console import Console, Group
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from bot.cli.arena.matches import Lineup, Match, play_deals
from bot.cli.arena.standings import standings, turns_a_round
from bot.computer.workers import cores
from bot.games import game_type


def play_with_progress(lineup: Lineup, matches: int, workers: int | None) -> list[Match]:
    seats = len(lineup.players)
    deals = -(-matches // seats)
    played: list[Match] = []
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=deals * seats)
        try:
            for deal in play_deals(lineup, deals, min(workers or cores(), deals)):
                played += deal
                bar.advance(task, seats)
        except KeyboardInterrupt:
            if not played:
                raise
            console.print("Stopped early; these are the matches played so far.")
    return played


def report(lineup: Lineup, matches: Sequence[Match]) -> Group:
    rules = ", ".join(f"{name}={str(value).lower()}" for name, value in lineup.options.items())
    title = f"{game_type(lineup.game).title}, {rules or 'default rules'}"
    scored, crowded = matches[0].rounds > 0, len(lineup.players) > 2

    columns = ["Player", "First" if crowded else "Wins", *["Last"] * crowded, *["Score"] * scored]
    table = Table(*columns, "ms a move", "Slowest", box=box.SIMPLE_HEAD, collapse_padding=True)
    for column in table.columns[1:]:
        column.justify = "right"
    for each in standings(lineup.players, matches):
        table.add_row(
            each.name,
            str(each.first),
            *[str(each.last)] * crowded,
            *([] if each.score is None else [f"{each.score:.2f}"]),
            f"{1000 * each.seconds:.2f}",
            f"{1000 * each.slowest:.0f}",
        )
    length = f"{turns_a_round(matches):.1f} turns a {'round' if scored else 'match'}"
    notes = "95% intervals in brackets; a tie is shared. Times are CPU time."
    return Group(
        Text(f"{title}: {len(matches):,} matches, seed {lineup.seed!r}, {length}"),
        table,
        Text(notes + " Score is a round's." * scored, style="dim"),
    )
