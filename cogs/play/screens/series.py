"""The score of a series of rematches."""

from bot.games.words import joined, laid_out, phrase
from bot.render.names import plain_names
from bot.tables import Table
from bot.tables.steps import series
from cogs.core.messages.parts import players


def series_line(table: Table) -> str:
    """The series' score; empty before any rematch. Of more than two players, only winners show."""
    if not (table.series and table.series.earlier_games):
        return ""
    scores = sorted(
        zip(series.wins(table), plain_names(players(table)), strict=True), key=lambda s: -s[0]
    )
    shown = [
        laid_out("{name} **{wins}**", name=name, wins=wins)
        for wins, name in scores
        if wins or len(scores) == 2
    ]
    game = table.series.earlier_games + 1
    if not shown:
        return phrase("🏁 Game {game} of the series", game=game)
    return phrase("🏁 Game {game} · Wins: {scores}", game=game, scores=joined(", ", shown))
