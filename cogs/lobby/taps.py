"""The buttons and menus of a lobby, and of late-comers."""

from cogs.core.messages.taps import IdFormat, Marks, TableTap, Tap, table_id_format


class Join(TableTap):
    marks = Marks.OPEN_TABLE
    id_format = table_id_format("join")


class Leave(TableTap):
    id_format = table_id_format("leave")


class AddComputer(TableTap):
    id_format = table_id_format("computer")


class Shortcut(TableTap):
    id_format = table_id_format("shortcut", "key")
    key: str = ""


class ChangeRules(TableTap):
    id_format = table_id_format("edit")


class SetRule(TableTap):
    id_format = table_id_format("set", "menu")
    menu: str = ""


class Deal(TableTap):
    id_format = table_id_format("deal")


class DealWithout(TableTap):
    """Deal although seats are still held for people."""

    id_format = table_id_format("deal-without")


class InvitedOnly(TableTap):
    id_format = table_id_format("invited-only", "switch")
    switch: str = "on"


class AskToPlay(TableTap):
    id_format = table_id_format("ask-to-play")


class AskForNext(TableTap):
    id_format = table_id_format("ask-for-next")


class StopAsking(TableTap):
    id_format = table_id_format("stop-asking")


class Admit(TableTap):
    id_format = table_id_format("admit", "user")
    user: str = ""


class Decline(TableTap):
    id_format = table_id_format("decline", "user")
    user: str = ""


class Rematch(TableTap):
    marks = Marks.RESULT
    id_format = table_id_format("rematch")


class PlayPrivately(Tap):
    """Offered in place of a table that could not be opened."""

    id_format = IdFormat("play-privately", None, "computers", "wish")
    computers: int
    wish: str
    """The game, the level and the rules, as `cogs.lobby.screens.no_table` encodes them."""


class RulesFormTap(TableTap):
    """A tap for the form of rules: a lobby's or, with table 0, the server's defaults."""

    address: str = ""
    """A game's name and, after a clash, a colon and the choices that had been sent."""

    @property
    def game(self) -> str:
        return self.address.partition(":")[0]

    @property
    def draft(self) -> str:
        return self.address.partition(":")[2]


class OpenRulesForm(RulesFormTap):
    id_format = table_id_format("form", "address")


class SendRulesForm(RulesFormTap):
    id_format = table_id_format("form-sent", "address")
