"""What a tournament's cogs share."""

from bot.events.tournament.desk import Desk
from bot.events.tournament.tournament import Tournament
from bot.games.words import phrase
from bot.tables import Refusal
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import Cog
from cogs.kit.sight import Sight
from cogs.pieces.tournament_taps import TournamentTap


class TournamentCog(Cog):
    at_the_table = False

    def __init__(self, bot: TableBot) -> None:
        super().__init__(bot)
        self.desk = Desk(bot.events)

    async def tapped(self, interaction: Interaction, tap: TournamentTap) -> Tournament:
        """The tournament that a button belongs to, if its sender may be shown it."""
        tournament = await self.bot.events.get(Tournament, tap.tournament)
        if tournament is None or tournament.guild_id != interaction.guild_id:
            raise Refusal(phrase("I no longer have that tournament."))
        await Sight(interaction).require(tournament)
        return tournament

    async def player(self, interaction: Interaction) -> int | None:
        """The person's number in the server."""
        return await self.desk.number_of(interaction.guild_id or 0, interaction.user.id)
