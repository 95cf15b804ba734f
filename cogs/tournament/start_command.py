"""/tournament start, whose options follow from the games' own declarations."""

import re
from typing import Any, Literal

from discord import app_commands
from discord.app_commands import Range

from bot.contests.tournament.steps import MOST_COMPUTERS, MOST_ROUNDS, TABLE_SIZES
from bot.durations import DAY, HOUR, MINUTE
from bot.games import GAMES, game_type
from bot.games.words import phrase, sentences
from bot.tables import Refusal
from cogs.core.bot import Interaction
from cogs.delivery.thread_refusals import why_no_thread
from cogs.lobby.start_command import CommandOption, PaceName, build_start_command, rule_option

_MOST_DAYS_AHEAD = 30
_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE, "": MINUTE}
_PART = re.compile(r"([0-9]{1,5}) ?(?:(d)(?:ays?)?|(h)(?:ours?)?|(m)(?:in(?:ute)?s?)?|$) ?")
_TIMESTAMP = re.compile(r"<t:([0-9]{1,12})(?::[a-z])?>")


def start_command() -> app_commands.Command[Any, ..., None]:
    """Build the command, with the rules that take a number or a rank. The form has them all."""
    declared = (each for name in GAMES for each in game_type(name).options_type.declared())
    rules = {option.name: rule_option(option) for option in declared if option.choices}
    options: dict[str, CommandOption] = {
        "game": (Literal[*GAMES], phrase("Which game is played")),
        "rounds": (Range[int, 1, MOST_ROUNDS], phrase("How many rounds; 3 unless you say")),
        "size": (
            Range[int, TABLE_SIZES[0], TABLE_SIZES[-1]],
            phrase("Players at a table; 4 unless you say"),
        ),
        "pace": (PaceName, phrase("How long a turn may take")),
        "starts": (
            Range[str, 1, 40],
            phrase("How soon it begins by itself, such as 30m, 2h or 1d 4h"),
        ),
        "computers": (Range[int, 0, MOST_COMPUTERS], phrase("How many computer players join")),
        **rules,
    }

    async def run(cog: Any, interaction: Interaction, given: dict[str, Any]) -> None:
        changes = {name: given.pop(name) for name in rules if name in given}
        await cog.open(interaction, changes, **given)

    description = phrase("Open the sign-up for a tournament in this channel")
    return build_start_command(description, options, run, required=["game"])


def starting_time(typed: str, now: float) -> float:
    """Parse a wait such as "1h 30m", or a Discord timestamp. Neither needs a time zone."""
    text, time = typed.strip().lower().removeprefix("in "), now
    if stamp := _TIMESTAMP.fullmatch(text):
        time = float(stamp[1])
    elif not _PART.sub("", text):
        time += sum(int(count) * _UNITS["".join(unit)] for count, *unit in _PART.findall(text))
    if not now < time <= now + _MOST_DAYS_AHEAD * DAY:
        raise Refusal(
            phrase(
                "Say how soon it begins, such as `30m`, `2h` or `1d 4h`, or give a Discord "
                "timestamp. It can be up to {days} days from now.",
                days=_MOST_DAYS_AHEAD,
            )
        )
    return time


def require_room_for_threads(interaction: Interaction) -> None:
    why_not = why_no_thread(interaction)
    if not (why_not or interaction.app_permissions.send_messages):
        why_not = phrase("I can't post here without **Send Messages**.")
    if why_not:
        raise Refusal(sentences(phrase("A tournament's tables are threads."), why_not))
