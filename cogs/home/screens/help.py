"""How to use the bot."""

from bot import render
from bot.games.words import phrase
from bot.render.text import lines, paragraphs
from bot.tables import Table
from cogs.core.extras import Extras
from cogs.core.messages.parts import HOW_TO_START, TURN_TIMES, dotted, small, title
from cogs.core.messages.screen import Button, Screen
from cogs.learn import taps as learn_taps
from cogs.learn.screens.rules import game_buttons

_TABLE_COMMANDS = (
    phrase("`/hand` your cards"),
    phrase("`/table` bring the table down here"),
    phrase("`/tables` your games, and open lobbies"),
    phrase("`/rules` how to play"),
    phrase("`/hint` advice, against computers"),
    phrase("`/leave` get up · `/end` stop the game"),
    phrase("`/pause` take a break · `/kick` remove someone"),
)
_OTHER_COMMANDS = ("`/leaderboard`, `/stats`, `/history`", "`/settings`, `/forget-me`")
_FIRST_STEPS = lines(
    title("Tableside"),
    phrase("1. Open a table with {start}.", start=HOW_TO_START),
    phrase("2. Friends tap **Join**. Alone? Tap **Add computer**."),
    phrase("3. Tap **Deal**. **My cards** shows yours, with your moves as buttons."),
)


def help_screen(table: Table | None, extras: Extras, *, in_a_server: bool) -> Screen:
    listed = (*extras.help_first_lines, *_TABLE_COMMANDS, *extras.help_lines, *_OTHER_COMMANDS)
    text = paragraphs(_FIRST_STEPS, lines(*map(small, listed)))
    if table is None:
        return Screen.of(text, *game_buttons(in_a_server))
    here = dotted(
        phrase("**At this table:** {game}", game=table.kind.title),
        render.rules_summary(table.game_name, table.options),
        TURN_TIMES[table.pace],
    )
    return Screen.of(text, here, (Button(phrase("How to play"), learn_taps.HowToPlay(table.id)),))
