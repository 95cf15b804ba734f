"""How to use the bot, and how to play."""

from bot import render
from bot.games import GAMES, Options, game_type
from bot.games.words import phrase
from bot.render.text import lines, paragraphs
from bot.tables import Table
from cogs.core.extras import Extras
from cogs.core.messages import taps as table_taps
from cogs.core.messages.pages import paged
from cogs.core.messages.parts import HOW_TO_START, TURN_TIMES, clock_time, dotted, small, title
from cogs.core.messages.screen import Button, Row, Screen, in_rows
from cogs.home import taps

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
        return Screen.of(text, *_game_buttons(in_a_server))
    here = dotted(
        phrase("**At this table:** {game}", game=table.kind.title),
        render.rules_summary(table.game_name, table.options),
        TURN_TIMES[table.pace],
    )
    return Screen.of(text, here, (Button(phrase("How to play"), taps.HowToPlay(table.id)),))


def which_game_screen(*, in_a_server: bool) -> Screen:
    which = phrase("There is no table here. Choose a game: `/rules game:`")
    return Screen.of(which, *_game_buttons(in_a_server))


def rules_screen(table: Table, page: int = 0, *, in_panel: bool = False) -> Screen:
    """The table's rules. With `in_panel` they take the panel's place, and have a Back button."""
    clock = phrase(
        "You have {time}; then the computer makes it for you. "
        "Whoever is away or gone at the end is last. Alone, the game waits for you.",
        time=TURN_TIMES[table.pace],
    )
    if table.is_private:
        clock = phrase(
            "Only you see this game. It waits until {when} for your move, and `/hand` brings it "
            "back anywhere in this server.",
            when=clock_time(*table.wait),
        )
    text = paragraphs(render.rules_text(table.game_name, table.options), small(clock))
    back = [Button(phrase("Back"), table_taps.MyCards(table.id))] if in_panel else []
    return paged(text, page, lambda number: taps.RulesPage(table.id, number), back)


def game_rules_screen(game: str, options: Options, page: int = 0, *, in_a_server: bool) -> Screen:
    text = render.rules_text(game, options)
    if not in_a_server:  # Buttons do not work in direct messages.
        return Screen.of(text)
    return paged(text, page, lambda number: taps.RulesPage(0, number, game))


def _game_buttons(in_a_server: bool) -> list[Row]:
    """A button for each game's rules, but none in direct messages, where buttons do not work."""
    buttons = (
        Button(phrase("Rules of {game}", game=game_type(name).title), taps.HowToPlay(0, game=name))
        for name in GAMES
    )
    return in_rows(buttons) if in_a_server else []
