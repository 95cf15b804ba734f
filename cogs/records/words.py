"""Figures as players read them, the same on every screen."""

from bot.computer import LEVELS
from bot.games.words import counted
from bot.tables.records.careers import Career, Scores, Tally
from bot.tables.records.ratings import PROVISIONAL_GAMES, Rating

PROVISIONAL = f"A rating with ? is provisional: it rests on fewer than {PROVISIONAL_GAMES} games."


def rating(value: Rating) -> str:
    return f"{value.shown}{'?' if value.provisional else ''}"


def wins_in_games(tally: Tally) -> str:
    return f"{counted(tally.wins, 'win')} in {counted(tally.games, 'game')}"


def average(scores: Scores) -> str:
    return f"{scores.average:.2f} a hole".replace("-", "−")


def against_levels(career: Career) -> str:
    """Such as "1 of 4 against hard · 2 of 2 against easy"."""
    return " · ".join(
        f"{career.levels[level].wins} of {career.levels[level].games} against {level}"
        for level in reversed(LEVELS)
        if level in career.levels
    )
