"""The buttons and menus of a lobby, and of late-comers."""

from cogs.core.messages.taps import IdFormat, Marks, TableTap, Tap, at_table


class Join(TableTap):
    marks = Marks.OPEN_TABLE
    wire = at_table("join")


class Leave(TableTap):
    wire = at_table("leave")


class AddComputer(TableTap):
    wire = at_table("computer")


class Shortcut(TableTap):
    wire = at_table("shortcut", "key")
    key: str = ""


class ChangeRules(TableTap):
    wire = at_table("edit")


class SetRule(TableTap):
    wire = at_table("set", "menu")
    menu: str = ""


class Deal(TableTap):
    wire = at_table("deal")


class DealWithout(TableTap):
    """Deal although seats are still held for people."""

    wire = at_table("deal-without")


class InvitedOnly(TableTap):
    wire = at_table("invited-only", "switch")
    switch: str = "on"


class AskToPlay(TableTap):
    wire = at_table("ask-to-play")


class AskForNext(TableTap):
    wire = at_table("ask-for-next")


class StopAsking(TableTap):
    wire = at_table("stop-asking")


class Admit(TableTap):
    wire = at_table("admit", "user")
    user: str = ""


class Decline(TableTap):
    wire = at_table("decline", "user")
    user: str = ""


class Rematch(TableTap):
    marks = Marks.RESULT
    wire = at_table("rematch")


class PlayPrivately(Tap):
    """Offered in place of a table that could not be opened."""

    wire = IdFormat("play-privately", None, "computers", "wish")
    computers: int
    wish: str
    """The game, the level and the rules, as `cogs.lobby.screens.no_table` writes them."""


class RulesFormTap(TableTap):
    address: str = ""
    """A game's name and, after a clash, a colon and the choices that had been sent."""

    @property
    def game(self) -> str:
        return self.address.partition(":")[0]

    @property
    def draft(self) -> str:
        return self.address.partition(":")[2]


class OpenRulesForm(RulesFormTap):
    wire = at_table("form", "address")


class SendRulesForm(RulesFormTap):
    wire = at_table("form-sent", "address")
