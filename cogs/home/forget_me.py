"""/forget-me."""

from discord import ButtonStyle

from bot.games.words import phrase
from bot.tables.running.forgetting import forget
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command, on_tap
from cogs.core.messages.reply import reply
from cogs.core.messages.screen import Button, Screen
from cogs.home import taps

_QUESTION = Screen.of(
    phrase(
        "### Forget you, in every server?\n"
        "Your Discord id and your name are removed from all that I store. Your ratings and stats "
        "are deleted, and you leave any table you sit at. In other people's games you become "
        "“Former player”.\n"
        "Coded marks stay, so that this lifts no sanction or limit: being off the boards, a "
        "removal from a table or tournament, someone's block of your invitations, today's "
        "`/daily`, and whom you played in the last day.\n"
        "**This can't be undone.** Messages already posted in Discord stay as they are."
    ),
    (
        Button(phrase("Forget me"), taps.ForgetMe(), ButtonStyle.danger),
        Button(phrase("Keep my records"), taps.KeepMe()),
    ),
)


class Forget(Cog):
    takes_part = False

    @command(phrase("Remove your id and name from the bot"), name="forget-me")
    async def ask(self, interaction: Interaction) -> None:
        await reply(interaction).show(_QUESTION)

    @on_tap(taps.ForgetMe)
    async def confirm(self, interaction: Interaction, tap: taps.ForgetMe) -> None:
        async with self.bot.contests.forgetting(interaction.user.id):
            await forget(self.bot.tables, self.bot.results, interaction.user.id)
        self.bot.avatars.forget(interaction.user.id)
        done = phrase("You are forgotten. If you play again, you start as a newcomer.")
        await reply(interaction).update(Screen.of(done))

    @on_tap(taps.KeepMe)
    async def cancel(self, interaction: Interaction, tap: taps.KeepMe) -> None:
        await reply(interaction).update(Screen.of(phrase("Nothing was removed.")))
