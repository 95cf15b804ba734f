"""A game's `start` command, whose options follow from the game's own declaration."""

from collections.abc import Callable, Sequence
from inspect import Parameter, Signature
from typing import Any, Literal

from discord import app_commands
from discord.app_commands import Range

from bot.games import game_type
from bot.games.options import Option
from bot.games.words import phrase
from cogs.core.bot import Interaction
from cogs.core.cog import command

Level = Literal["easy", "normal", "hard"]
PaceName = Literal["fast", "live", "relaxed", "hours", "slow", "days"]


def start_command(
    game_name: str, *, first: Sequence[str] = ()
) -> app_commands.Command[Any, ..., None]:
    """For a `GameCog`. Discord offers the options named `first` before the level and the pace."""
    kind = game_type(game_name)
    presets = kind.options_type.presets
    declared = {option.name: type_of(option) for option in kind.options_type.declared()}
    types: dict[str, Any] = {
        "computers": Range[int, 0, kind.player_range[-1] - 1],
        **({"preset": Literal[*presets]} if presets else {}),
        **{name: declared[name] for name in first},
        "level": Level,
        "pace": PaceName,
        "invite": Range[str, 1, 500],
        "private": bool,
        "thread": bool,
        **declared,
    }

    class Declared:  # discord.py takes a function for a method only if it was defined in a class.
        async def start(self: Any, interaction: Interaction, **chosen: Any) -> None:
            given = {name: chosen[name] for name in declared if chosen[name] is not None}
            options = {**presets.get(chosen.get("preset") or "", {}), **given}
            await self.start_game(
                interaction,
                chosen["computers"] or 0,
                chosen["level"],
                chosen["pace"],
                options,
                private=bool(chosen["private"]),
                thread=chosen["thread"],
                invite=chosen["invite"],
            )

    start: Any = describe_start(game_name)(Declared.start)
    start.__signature__ = Signature(
        [
            *(Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in ("self", "interaction")),
            *(
                Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
                for name, annotation in types.items()
            ),
        ]
    )
    app_commands.describe(
        invite=phrase("Hold seats for these people, and call them: @Ann @Bo"),
        private=phrase("Play the computers at once, in a message that only you see"),
        thread=phrase("Play in a thread of its own; usual for slow games and in a busy channel"),
    )(start)
    if presets:
        app_commands.describe(
            preset=phrase("A set of house rules; other options change it further")
        )(start)
    return command(phrase("Open a table of {game} in this channel", game=kind.title))(start)


def describe_start(game_name: str) -> Callable[[Any], Any]:
    """Describes the options of a `start` command."""
    return app_commands.describe(
        computers=phrase("How many computer players join"),
        level=phrase("How well the computers play"),
        pace=phrase(
            "A turn: fast 20 s, live 60 s, relaxed 5 min, hours 8 h, slow 24 h, days 3 days"
        ),
        **{option.name: option.help for option in game_type(game_name).options_type.declared()},
    )


def type_of(option: Option) -> Any:
    """The annotation from which discord.py makes a command's option."""
    if isinstance(option.choices, range) and option.choices.step == 1:
        return Range[int, option.choices[0], option.choices[-1]]
    return Literal[*option.choices] if option.choices else bool
