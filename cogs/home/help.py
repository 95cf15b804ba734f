"""/help."""

from bot.games.words import phrase
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command
from cogs.core.messages.reply import reply
from cogs.home.screens.help import help_screen


class Help(Cog):
    @command(phrase("How to use Tableside"), anywhere=True)
    async def help(self, interaction: Interaction) -> None:
        table = self.bot.tables.in_channel(interaction.channel_id or 0)
        screen = help_screen(table, self.bot.extras, in_a_server=bool(interaction.guild_id))
        await reply(interaction).show(screen)
