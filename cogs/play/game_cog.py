"""The base of each game's cog: its commands need only name their options and their move."""

from collections.abc import Callable
from typing import Any, TypeVar

from discord import app_commands
from discord.ext import commands

from bot import render
from bot.games import IllegalMove, Move, game_type
from bot.games.spelling import normalised
from bot.games.vocabulary import Vocabulary
from bot.games.words import phrase
from bot.tables import Refusal
from bot.tables.steps import play
from cogs.core.bot import Interaction
from cogs.core.cog import Cog
from cogs.core.messages.screen import MOST_CHOICES

MoveT = TypeVar("MoveT", bound=Move)


class GameCog(Cog, commands.GroupCog):
    """The group of one game's commands. A subclass's `group_name` is its game's name."""

    @property
    def game_name(self) -> str:
        assert self.app_command
        return self.app_command.name

    async def move(self, interaction: Interaction, *words: str | None) -> None:
        """Make the move that these words spell."""
        table = await self.my_table(interaction)
        if table.game_name != self.game_name:
            raise Refusal(
                phrase(
                    "This table is playing {game}. Its moves are under "
                    "`/{command}`, and `/hand` shows them as buttons.",
                    game=table.kind.title,
                    command=table.game_name,
                )
            )
        text, vocabulary = " ".join(filter(None, words)), self.vocabulary(interaction)
        table = await self.bot.tables.change(
            table.id, play.move, interaction.user.id, text, None, vocabulary
        )
        await self.bot.displays.show_panel(interaction, table)

    def vocabulary(self, interaction: Interaction) -> Vocabulary:
        """The words in which this person may type cards."""
        return self.bot.voices.of_person(interaction).vocabulary

    def offer(
        self, interaction: Interaction, typed: str, value_of: Callable[[Move], object]
    ) -> list[app_commands.Choice[str]]:
        """Autocomplete: the caller's legal moves for which `value_of` gives the option's value."""
        table = self.bot.table_of(interaction)
        seat = table.find_seat(interaction.user.id) if table else None
        if not table or not table.is_dealt or table.game_name != self.game_name:
            return []
        if seat is None or not table.seats[seat].is_occupied:
            return []
        view, speaker = table.game.view(seat), self.bot.voices.of_person(interaction)
        say, vocabulary = speaker.language.say, speaker.vocabulary
        choices: dict[str, str] = {}
        for move in view.legal_moves:
            value = value_of(move)
            if value is not None and self._matches(move, str(value), typed, vocabulary):
                sent = vocabulary.unambiguous(str(value))
                # Several moves share a value while another option is still to be filled in.
                choices[sent] = say(value if sent in choices else render.move_label(view, move))
        # If they are too many, every first word is offered before any second.
        kept = set(sorted(choices, key=lambda value: value.count(" "))[:MOST_CHOICES])
        return [app_commands.Choice(name=choices[v], value=v) for v in choices if v in kept]

    def _matches(self, move: Move, value: str, typed: str, vocabulary: Vocabulary) -> bool:
        notation = str(move)
        try:
            if value.lower().startswith(normalised(typed)) or vocabulary.begins(
                value, normalised(typed)
            ):
                return True
            # Perhaps it is another spelling, such as "king" for K.
            verb = notation.partition(" ")[0]
            readings = game_type(self.game_name).readings(f"{verb} {typed}", vocabulary)
        except IllegalMove:
            return False
        return any(
            set(meant.split()) <= set(notation.split()) and len(meant) <= len(notation)
            for meant in map(str, readings)
        )


def suggest(
    option: str, kind: type[MoveT], value_of: Callable[[MoveT], object]
) -> Callable[[Any], Any]:
    """Autocomplete an option of a `GameCog`'s command from the legal moves of one kind."""

    async def choices(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        cog = getattr(interaction.command, "binding", None)
        assert isinstance(cog, GameCog)
        return cog.offer(interaction, typed, lambda m: value_of(m) if isinstance(m, kind) else None)

    return app_commands.autocomplete(**{option: choices})
