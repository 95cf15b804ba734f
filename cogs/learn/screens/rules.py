"""How to play."""

from bot import render
from bot.games import GAMES, Options, game_type
from bot.games.words import phrase
from bot.render.text import paragraphs
from bot.tables import Table
from cogs.core.messages import taps as table_taps
from cogs.core.messages.pages import paged
from cogs.core.messages.parts import TURN_TIMES, clock_time, small
from cogs.core.messages.screen import Button, Row, Screen, in_rows
from cogs.learn import taps


def which_game_screen(*, in_a_server: bool) -> Screen:
    which = phrase("There is no table here. Choose a game: `/rules game:`")
    return Screen.of(which, *game_buttons(in_a_server))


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


def game_buttons(in_a_server: bool) -> list[Row]:
    """A button for each game's rules, but none in direct messages, where buttons do not work."""
    buttons = (
        Button(phrase("Rules of {game}", game=game_type(name).title), taps.HowToPlay(0, game=name))
        for name in GAMES
    )
    return in_rows(buttons) if in_a_server else []
