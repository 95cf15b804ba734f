"""What a tournament's cogs share."""

from bot.contests.tournament.tournament import Tournament
from bot.contests.tournament.tournaments import Tournaments
from bot.games.words import phrase
from bot.tables import Refusal
from cogs.core.bot import Interaction, TableBot
from cogs.core.cog import Cog
from cogs.core.visibility import NOT_SHOWN, Visibility
from cogs.tournament.taps import TournamentTap


class TournamentCog(Cog):
    takes_part = False

    def __init__(self, bot: TableBot) -> None:
        super().__init__(bot)
        self.tournaments = Tournaments(bot.contests)

    async def tapped(self, interaction: Interaction, tap: TournamentTap) -> Tournament:
        """Return the tournament that a button belongs to, if its sender may be shown it."""
        tournament = await self.bot.contests.get(Tournament, tap.tournament)
        if tournament is None or tournament.guild_id != interaction.guild_id:
            raise Refusal(phrase("I no longer have that tournament."))
        if not await self.visible(interaction, [tournament]):
            raise Refusal(NOT_SHOWN)
        return tournament

    async def visible(
        self, interaction: Interaction, tournaments: list[Tournament]
    ) -> list[Tournament]:
        """Return those of the tournaments that the sender may be shown."""
        visibility, player = Visibility(interaction), await self.player(interaction)
        return [
            each
            for each in tournaments
            if each.has_player(player) or await visibility.can_see(each.channel_id)
        ]

    async def player(self, interaction: Interaction) -> int | None:
        """Return the sender's number in the server, by which a tournament knows them."""
        return await self.tournaments.number_of(interaction.guild_id or 0, interaction.user.id)
