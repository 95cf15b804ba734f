"""The buttons and menus of /help, /tables and /forget-me."""

from cogs.core.messages.taps import IdFormat, Marks, TableTap, Tap, at_table


class HowToPlay(TableTap):
    """The rules at a table or, with table 0, those of a `game`."""

    wire = at_table("rules", "game")
    game: str = ""


class RulesPage(Tap):
    """A later page of what `HowToPlay` shows."""

    wire = IdFormat("rules-page", "table", "page", "game")
    table: int
    page: int
    game: str = ""


class GoToTable(TableTap):
    """From outside its place: picks up a private table, and says where any other is."""

    marks = Marks.THREAD_LINK
    wire = at_table("go")


class TablesPage(Tap):
    wire = IdFormat("tables", None, "page")
    page: int = 0


class CallMe(Tap):
    """When a lobby opens in the channel where this is tapped."""

    wire = IdFormat("call-me")


class StopCalling(Tap):
    wire = IdFormat("stop-calling")


class ForgetMe(Tap):
    wire = IdFormat("forget-me")


class KeepMe(Tap):
    wire = IdFormat("keep-me")
