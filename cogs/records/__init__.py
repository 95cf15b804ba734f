"""The commands that outlast a table: /leaderboard, /stats, /history, /settings and /forget-me."""

from cogs.kit.bot import TableBot
from cogs.records.forget import Forget
from cogs.records.history import History
from cogs.records.leaderboard import Leaderboards
from cogs.records.rules import Rules
from cogs.records.seasons import Seasons
from cogs.records.settings import Settings
from cogs.records.stats import Statistics


async def setup(bot: TableBot) -> None:
    for cog in (Leaderboards, Statistics, History, Settings, Rules, Seasons, Forget):
        await bot.add_cog(cog(bot))
