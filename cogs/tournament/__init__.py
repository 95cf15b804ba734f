"""/tournament: its players' buttons, its organiser's, and the attendant that keeps it going."""

from bot.events.tournament.tournament import Tournament
from cogs.kit.bot import TableBot
from cogs.tournament.attendant import Attendant
from cogs.tournament.organising import Organising
from cogs.tournament.playing import Tournaments


async def setup(bot: TableBot) -> None:
    bot.agenda.add_kind(Tournament, Attendant(bot).attend)
    await bot.add_cog(Tournaments(bot))
    await bot.add_cog(Organising(bot))
