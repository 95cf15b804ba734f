"""Some lines of a tournament's standings, as a picture or as text."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.contests.tournament.player_names import PlayerName
from bot.contests.tournament.scoring import Standing
from bot.games.words import Voice, Words, decimal, joined, laid_out, ordinal, phrase, sentences
from bot.render.names import FORMER_PLAYER, Player, plain_names, unescaped_names
from bot.render.standings import StandingsRow, standings_picture
from bot.render.text import lines
from cogs.core.messages.parts import dotted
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
    return lines(
        *(
            dotted(
                laid_out("`{place}` {name}", place=ordinal(each.place), name=name),
                laid_out("**{points}**", points=format_points(each.points)),
                phrase("rivals {points}", points=_tie_break(each)),
            )
            for each, name in zip(
                standings, markdown_names(names, _numbers(standings)), strict=True
            )
        )
    )


def as_picture(
    standings: Sequence[Standing],
    names: Names,
    voice: Voice,
    *,
    highlighted: int | None = None,
    podium: bool = False,
) -> Picture:
    """Draw the standings, highlighting one player. It is slow, so call it off the event loop."""
    players = strategies_of(names, _numbers(standings))
    drawn = [
        StandingsRow(
            each.place,
            player,
            format_points(each.points),
            _tie_break(each),
            each.player == highlighted,
        )
        for each, player in zip(standings, players, strict=True)
    ]
    said = (
        phrase(
            "{place}: {name}, points {points}, rivals {rivals}.",
            place=ordinal(line.place),
            name=name,
            points=line.points,
            rivals=line.tie_break,
        )
        for line, name in zip(drawn, unescaped_names(players), strict=True)
    )
    alt_text = sentences(phrase("The standings."), joined(" ", said))
    return Picture("standings.png", standings_picture(drawn, voice, podium=podium), alt_text)


def _numbers(standings: Sequence[Standing]) -> list[int]:
    return [each.player for each in standings]


def _tie_break(standing: Standing) -> str:
    return decimal(float(standing.opposition), 2)
