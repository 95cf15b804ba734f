"""The buttons and menus of /help, /tables and /forget-me."""

from cogs.core.messages.taps import Marks, TableTap, Tap, Wire, at_table


class HowToPlay(TableTap):
    """The rules at a table or, with table 0, those of a `game`."""

    wire = at_table("rules", "game")
    game: str = ""


class RulesPage(Tap):
    """A later page of what `HowToPlay` shows."""

    wire = Wire("rules-page", "table", "page", "game")
    table: int
    page: int
    game: str = ""


class GoToTable(TableTap):
    """From outside its place: picks up a private table, and says where any other is."""

    marks = Marks.THREAD_LINK
    wire = at_table("go")


class TablesPage(Tap):
    wire = Wire("tables", None, "page")
    page: int = 0


class CallMe(Tap):
    """When a lobby opens in the channel where this is tapped."""

    wire = Wire("call-me")


class StopCalling(Tap):
    wire = Wire("stop-calling")


class ForgetMe(Tap):
    wire = Wire("forget-me")


class KeepMe(Tap):
    wire = Wire("keep-me")
