"""Some lines of a tournament's standings, as a picture or as text."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.contests.tournament.player_names import PlayerName
from bot.contests.tournament.scoring import Standing
from bot.games.words import Voice, Words, decimal, laid_out, phrase
from bot.render.names import FORMER_PLAYER, Player, plain_names
from bot.render.standings import Standings, StandingsRow, standings_text
from cogs.core.messages import standings as drawing
from cogs.core.messages.screen import Picture

Names = Mapping[int, PlayerName]


def strategies_of(names: Names, numbers: Sequence[int]) -> list[Player]:
    named = (names[number] for number in numbers)
    return [Player(FORMER_PLAYER if each.forgotten else each.name, each.computer) for each in named]


def markdown_names(names: Names, numbers: Sequence[int]) -> list[str]:
    """Return these players' names, escaped for markdown."""
    return [
        laid_out("🤖\N{NO-BREAK SPACE}{name}", name=name) if names[number].computer else name
        for number, name in zip(numbers, plain_names(strategies_of(names, numbers)), strict=True)
    ]


def format_points(points: Fraction) -> str:
    return decimal(float(points), 0 if round(points, 1).denominator == 1 else 1)


def as_text(standings: Sequence[Standing], names: Names) -> Words:
    return standings_text(_rows(standings, names))


def as_picture(
    standings: Sequence[Standing],
    names: Names,
    voice: Voice,
    *,
    highlighted: int | None = None,
    podium: bool = False,
) -> Picture:
    """Draw the standings, highlighting one player. It is slow, so call it off the event loop."""
    return drawing.as_picture(_rows(standings, names, highlighted, podium=podium), voice)


def _rows(
    standings: Sequence[Standing], names: Names, own: int | None = None, *, podium: bool = False
) -> Standings:
    rows = tuple(
        StandingsRow(
            each.place,
            player,
            (format_points(each.points), _tie_break(each)),
            has_medal=podium,
            is_lit=each.player == own,
        )
        for each, player in zip(standings, strategies_of(names, _numbers(standings)), strict=True)
    )
    return Standings("", (phrase("Points"), phrase("Rivals")), rows, podium)


def _numbers(standings: Sequence[Standing]) -> list[int]:
    return [each.player for each in standings]


def _tie_break(standing: Standing) -> str:
    return decimal(float(standing.opposition), 2)
