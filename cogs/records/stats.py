"""/stats."""

import asyncio

import discord
from discord import app_commands

from bot import render
from bot.games import game_type
from bot.games.words import counted
from bot.render.chart import rating_chart
from bot.render.text import signed
from bot.tables.records.careers import Scores, Tally
from bot.tables.records.stats import Stats
from cogs.kit.bot import Interaction
from cogs.kit.cog import HOW_TO_START, Cog
from cogs.kit.reply import reply
from cogs.kit.screen import Block, Picture, Screen
from cogs.records import words

_SCORINGS_SHOWN = _ROUNDS_SHOWN = 3


class Statistics(Cog):
    @app_commands.command(description="Games, wins, streaks and rating in this server")
    @app_commands.describe(player="Leave it out for your own")
    async def stats(
        self, interaction: Interaction, player: discord.Member | discord.User | None = None
    ) -> None:
        player = player or interaction.user
        name = render.plain(player.display_name)
        found = await self.bot.records.stats(
            interaction.guild_id or 0, player.id, interaction.user.id
        )
        blocks: list[Block] = [f"## {name}\n-# All time, in this server"]
        for stats in found:
            blocks.append(_figures(stats))
            if len(stats.ratings) > 1 and interaction.app_permissions.attach_files:
                blocks.append(await asyncio.to_thread(_chart, stats))
        if not found:
            blocks.append(f"No game has counted yet. Start one with {HOW_TO_START}.")
        elif any(each.rank and each.career.rating.provisional for each in found):
            blocks.append(f"-# {words.PROVISIONAL}")
        await reply(interaction).show(Screen.of(*blocks))


def _figures(stats: Stats) -> str:
    career = stats.career
    lines = [f"### {game_type(stats.game).title}"]
    if stats.rank:
        lines.append(f"**Rating** {words.rating(career.rating)} · rank {stats.rank}")
    if career.social.games:
        lines += _tally("With people", career.social)
    if rivalry := stats.against_caller:
        tied = f", tied {rivalry.tied}" if rivalry.tied else ""
        lines.append(f"**Against you** ahead {rivalry.ahead}, behind {rivalry.behind}{tied}")
    if career.solo.games:
        lines += _tally("Solo", career.solo)
        lines.append(f"- Won against {words.against_levels(career)}")
    return "\n".join(lines)


def _tally(title: str, tally: Tally) -> list[str]:
    most_played = sorted(tally.scores.items(), key=lambda item: -item[1].holes)
    return [
        f"**{title}** {words.wins_in_games(tally)}",
        f"- Winning streak {tally.streak}, best {tally.best_streak}",
        *(_scores(scoring, scores) for scoring, scores in most_played[:_SCORINGS_SHOWN]),
    ]


def _scores(scoring: str, scores: Scores) -> str:
    parts = [f"{words.average(scores)} over {counted(scores.holes, 'hole')}"]
    if scores.best_hole is not None:
        parts.append(f"best hole {signed(scores.best_hole)}")
    longest = sorted(scores.best_rounds.items(), reverse=True)[:_ROUNDS_SHOWN]
    if rounds := [f"{signed(total)} ({counted(holes, 'hole')})" for holes, total in longest]:
        parts.append(f"best round {', '.join(rounds)}")
    return f"- {scoring}: {' · '.join(parts)}"


def _chart(stats: Stats) -> Picture:
    title = f"{game_type(stats.game).title} rating"
    ratings = [rating for _, rating in stats.ratings]
    alt_text = (
        f"{title} over the last {len(ratings)} rated games: from {ratings[0]} to {ratings[-1]}, "
        f"lowest {min(ratings)}, highest {max(ratings)}."
    )
    return Picture(f"{stats.game}-rating.png", rating_chart(stats.ratings, title), alt_text)
