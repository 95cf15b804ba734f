"""The screen of /stats."""

from collections.abc import Mapping

from bot import render
from bot.games import game_type
from bot.games.words import Voice, joined, laid_out, phrase, signed
from bot.render.chart import rating_chart
from bot.render.text import lines, paragraphs
from bot.results.careers import Scores, Tally
from bot.results.stats import Stats
from cogs.core.messages import figures
from cogs.core.messages.parts import HOW_TO_START, dotted, small, title
from cogs.core.messages.screen import Block, Picture, Screen

_SCORINGS_SHOWN = _ROUNDS_SHOWN = 3


def stats_screen(
    name: str,
    found: list[Stats],
    charts: Mapping[str, Picture],
    headlines: list[str],
    sections: list[str],
) -> Screen:
    """`charts` are by game. The `headlines` and `sections` are other features'."""
    heading = lines(title(render.plain(name), level=2), small(phrase("All time, in this server")))
    blocks: list[Block | None] = [heading, *headlines]
    for stats in found:
        game = title(game_type(stats.game).title)
        blocks += [lines(game, paragraphs(_social(stats), _solo(stats))), charts.get(stats.game)]
    blocks += sections
    if not (found or any(sections)):
        blocks.append(
            phrase("No game has counted yet. Start one with {start}.", start=HOW_TO_START)
        )
    elif any(each.career.rating.games and each.career.rating.provisional for each in found):
        blocks.append(small(figures.PROVISIONAL))
    return Screen.of(*blocks)


def chart(stats: Stats, voice: Voice) -> Picture:
    """Draw the chart of ratings. It is slow, so call it off the event loop."""
    game, ratings = game_type(stats.game).title, [rating for _, rating in stats.ratings]
    alt_text = phrase(
        "{game} rating over the last {games} rated games: from {first} to {last}, "
        "lowest {lowest}, highest {highest}.",
        game=game,
        games=len(ratings),
        first=ratings[0],
        last=ratings[-1],
        lowest=min(ratings),
        highest=max(ratings),
    )
    drawn = rating_chart(stats.ratings, phrase("{game} rating", game=game), voice)
    return Picture(f"{stats.game}-rating.png", drawn, alt_text)


def _social(stats: Stats) -> str:
    career = stats.career
    if not career.social.games:
        return ""
    rating = phrase(
        "Rating **{rating}** · rank {rank}", rating=figures.rating(career.rating), rank=stats.rank
    )
    unranked = phrase("Rating **{rating}** · off the boards", rating=figures.rating(career.rating))
    return lines(
        phrase("**With people:** {wins}", wins=figures.wins_in_games(career.social)),
        (rating if stats.rank else unranked) if career.rating.games else "",
        _rivalry(stats),
        _details(stats.game, career.social),
    )


def _rivalry(stats: Stats) -> str:
    if not (met := stats.against_caller):
        return ""
    if not met.tied:
        return phrase(
            "Against you: ahead {ahead}, behind {behind}", ahead=met.ahead, behind=met.behind
        )
    return phrase(
        "Against you: ahead {ahead}, behind {behind}, tied {tied}",
        ahead=met.ahead,
        behind=met.behind,
        tied=met.tied,
    )


def _solo(stats: Stats) -> str:
    career = stats.career
    if not career.solo.games:
        return ""
    return lines(
        phrase("**Solo:** {wins}", wins=figures.wins_in_games(career.solo)),
        phrase("Won {games}", games=figures.against_levels(career)),
        _details(stats.game, career.solo),
    )


def _details(game: str, tally: Tally) -> str:
    found = [
        phrase("Winning streak {streak}, best {best}", streak=tally.streak, best=tally.best_streak)
    ]
    most_played = sorted(tally.scores.items(), key=lambda item: -item[1].holes)
    for scoring, scores in most_played[:_SCORINGS_SHOWN]:
        average = phrase(
            "{scoring}: {average} over {holes}",
            scoring=game_type(game).options_type.scoring_title(scoring),
            average=figures.average(scores),
            holes=figures.holes(scores.holes),
        )
        found += [average, small(_bests(scores))]
    return lines(*found)


def _bests(scores: Scores) -> str:
    rounds = [
        laid_out("{total} ({holes})", total=signed(total), holes=figures.holes(holes))
        for holes, total in sorted(scores.best_rounds.items(), reverse=True)[:_ROUNDS_SHOWN]
    ]
    return dotted(
        phrase("Best hole {score}", score=signed(scores.best_hole)),
        phrase("best round {rounds}", rounds=joined(", ", rounds)) if rounds else None,
    )
