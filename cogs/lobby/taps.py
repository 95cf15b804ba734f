"""The buttons and menus of a lobby, and of late-comers."""

from cogs.core.messages.taps import IdFormat, MessageKind, TableTap, Tap


class Join(TableTap):
    marks = MessageKind.OPEN_TABLE
    id_format = IdFormat("join", "table")


class More(TableTap):
    id_format = IdFormat("more", "table")


class People(TableTap):
    id_format = IdFormat("people", "table")


class LobbyDetails(TableTap):
    id_format = IdFormat("lobby-details", "table")


class Leave(TableTap):
    id_format = IdFormat("leave", "table")


class AddComputer(TableTap):
    id_format = IdFormat("computer", "table")


class Shortcut(TableTap):
    id_format = IdFormat("shortcut", "table", text="key")
    key: str = ""


class ChangeRules(TableTap):
    id_format = IdFormat("edit", "table")


class SetRule(TableTap):
    id_format = IdFormat("set", "table", text="menu")
    menu: str = ""


class Deal(TableTap):
    id_format = IdFormat("deal", "table")


class DealWithout(TableTap):
    """Deal although seats are still held for people."""

    id_format = IdFormat("deal-without", "table")


class InvitedOnly(TableTap):
    id_format = IdFormat("invited-only", "table", text="switch")
    switch: str = "on"


class Friendly(TableTap):
    id_format = IdFormat("friendly", "table", text="switch")
    switch: str = "on"


class AskToPlay(TableTap):
    id_format = IdFormat("ask-to-play", "table")


class AskForNext(TableTap):
    id_format = IdFormat("ask-for-next", "table")


class StopAsking(TableTap):
    id_format = IdFormat("stop-asking", "table")


class Admit(TableTap):
    id_format = IdFormat("admit", "table", text="user")
    user: str = ""


class Decline(TableTap):
    id_format = IdFormat("decline", "table", text="user")
    user: str = ""


class Rematch(TableTap):
    marks = MessageKind.RESULT
    id_format = IdFormat("rematch", "table")


class PlayPrivately(Tap):
    """Offered in place of a table that could not be opened."""

    id_format = IdFormat("play-privately", None, "computers", "wish")
    computers: int
    wish: str
    """The game, the level and the rules, as `cogs.lobby.screens.no_table` encodes them."""


class RulesFormTap(TableTap):
    """A tap about a set of rules: a lobby's or, with table 0, the server's defaults."""

    address: str = ""
    """A game's name and, after a clash, a colon and the choices that had been sent."""

    @property
    def game(self) -> str:
        return self.address.partition(":")[0]

    @property
    def draft(self) -> str:
        return self.address.partition(":")[2]


class OpenRulesForm(RulesFormTap):
    id_format = IdFormat("form", "table", text="address")


class SendRulesForm(RulesFormTap):
    id_format = IdFormat("form-sent", "table", text="address")
