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
from cogs.kit.cog import HOW_TO_START, Cog, command
from cogs.kit.reply import reply
from cogs.kit.screen import Block, Picture, Screen
from cogs.records import words

_SCORINGS_SHOWN = _ROUNDS_SHOWN = 3


class Statistics(Cog):
    @command("Games, wins, streaks and rating in this server")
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
    career, paragraphs = stats.career, []
    if career.social.games:
        lines = [f"**With people:** {words.wins_in_games(career.social)}"]
        if stats.rank:
            lines.append(f"Rating **{words.rating(career.rating)}** · rank {stats.rank}")
        if rivalry := stats.against_caller:
            tied = f", tied {rivalry.tied}" if rivalry.tied else ""
            lines.append(f"Against you: ahead {rivalry.ahead}, behind {rivalry.behind}{tied}")
        paragraphs.append(lines + _details(career.social))
    if career.solo.games:
        lines = [
            f"**Solo:** {words.wins_in_games(career.solo)}",
            f"Won {words.against_levels(career)}",
        ]
        paragraphs.append(lines + _details(career.solo))
    return f"### {game_type(stats.game).title}\n" + "\n\n".join(map("\n".join, paragraphs))


def _details(tally: Tally) -> list[str]:
    lines = [f"Winning streak {tally.streak}, best {tally.best_streak}"]
    most_played = sorted(tally.scores.items(), key=lambda item: -item[1].holes)
    for scoring, scores in most_played[:_SCORINGS_SHOWN]:
        lines.append(f"{scoring}: {words.average(scores)} over {counted(scores.holes, 'hole')}")
        lines.append(f"-# {_bests(scores)}")
    return lines


def _bests(scores: Scores) -> str:
    longest = sorted(scores.best_rounds.items(), reverse=True)[:_ROUNDS_SHOWN]
    rounds = ", ".join(f"{signed(total)} ({counted(holes, 'hole')})" for holes, total in longest)
    return f"Best hole {signed(scores.best_hole)}" + (f" · best round {rounds}" if rounds else "")


def _chart(stats: Stats) -> Picture:
    title = f"{game_type(stats.game).title} rating"
    ratings = [rating for _, rating in stats.ratings]
    alt_text = (
        f"{title} over the last {len(ratings)} rated games: from {ratings[0]} to {ratings[-1]}, "
        f"lowest {min(ratings)}, highest {max(ratings)}."
    )
    return Picture(f"{stats.game}-rating.png", rating_chart(stats.ratings, title), alt_text)
