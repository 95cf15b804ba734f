"""The buttons and menus of /help, /tables and /forget-me."""

from cogs.core.messages.taps import IdFormat, MessageKind, TableTap, Tap


class HowToPlay(TableTap):
    """The rules at a table or, with table 0, those of a `game`."""

    id_format = IdFormat("rules", "table", text="game")
    game: str = ""


class RulesPage(Tap):
    """A later page of what `HowToPlay` shows."""

    id_format = IdFormat("rules-page", "table", "page", "game")
    table: int
    page: int
    game: str = ""


class GoToTable(TableTap):
    """Resumes a private table, or says which channel any other table is in."""

    marks = MessageKind.THREAD_LINK
    id_format = IdFormat("go", "table")


class TablesPage(Tap):
    id_format = IdFormat("tables", None, "page")
    page: int = 0


class CallMe(Tap):
    """Asks to be pinged when a lobby opens in this channel."""

    id_format = IdFormat("call-me")


class StopCalling(Tap):
    id_format = IdFormat("stop-calling")


class ForgetMe(Tap):
    id_format = IdFormat("forget-me")


class KeepMe(Tap):
    id_format = IdFormat("keep-me")
