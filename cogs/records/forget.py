"""/forget-me."""

from discord import ButtonStyle

from bot.tables.forgetting import forget
from cogs.kit.bot import Interaction
from cogs.kit.cog import Cog, command
from cogs.kit.reply import reply
from cogs.kit.screen import Button, Screen
from cogs.kit.taps import Tap, on_tap, tap_id

_QUESTION = Screen.of(
    "### Forget you, in every server?\n"
    "Your Discord id and your name are removed from all that I store. Your ratings and stats are "
    "deleted, and you leave any table you sit at. In other people's games you become "
    "“Former player”.\n"
    "**This can't be undone.** Messages already posted in Discord stay as they are.",
    (
        Button("Forget me", tap_id("forget-me"), ButtonStyle.danger),
        Button("Keep my records", tap_id("keep-me")),
    ),
)


class Forget(Cog):
    @command("Remove your id and name from the bot", name="forget-me")
    async def ask(self, interaction: Interaction) -> None:
        await reply(interaction).show(_QUESTION)

    @on_tap("forget-me")
    async def confirm(self, interaction: Interaction, tap: Tap) -> None:
        await forget(self.bot.tables, self.bot.records, interaction.user.id)
        done = "You are forgotten. If you play again, you start as a newcomer."
        await reply(interaction).update(Screen.of(done))

    @on_tap("keep-me")
    async def cancel(self, interaction: Interaction, tap: Tap) -> None:
        await reply(interaction).update(Screen.of("Nothing was removed."))
