"""A tournament's buttons and menus. `taps` says how an id is made, and what may not change."""

from cogs.core.messages.taps import IdFormat, Tap

SURE = "sure"
"""Marks the button that says yes to a question."""


class TournamentTap(Tap):
    tournament: int


class Enter(TournamentTap):
    wire = IdFormat("cup-join", "tournament")


class DropOut(TournamentTap):
    wire = IdFormat("cup-leave", "tournament")


class MyTable(TournamentTap):
    wire = IdFormat("cup-table", "tournament", "thread")
    thread: int = 0
    """On a thread's card, that thread's number."""


class HowItWorks(TournamentTap):
    wire = IdFormat("cup-help", "tournament")


class Standings(TournamentTap):
    wire = IdFormat("cup-standings", "tournament", "page", "spot")
    page: int = 0
    """From 1. With 0, the page that the player is on."""
    spot: str = ""
    """In a call to a table, that table's id."""


class PastTournaments(Tap):
    wire = IdFormat("cup-history", "user_id", "page")
    user_id: int
    """0 for everybody's."""
    page: int = 0


# For the organiser.


class Begin(TournamentTap):
    wire = IdFormat("cup-begin", "tournament")


class Manage(TournamentTap):
    wire = IdFormat("cup-manage", "tournament")


class AddComputers(TournamentTap):
    wire = IdFormat("cup-computers", "tournament")


class SetRule(TournamentTap):
    """From the menu of presets. Without a `menu`, it only shows the rules."""

    wire = IdFormat("cup-rule", "tournament", None, "menu")
    menu: str = ""


class OpenRulesForm(TournamentTap):
    wire = IdFormat("cup-form", "tournament", None, "draft")
    draft: str = ""
    """After a clash, the choices that had been sent."""


class SendRulesForm(TournamentTap):
    wire = IdFormat("cup-form-sent", "tournament")


class Remove(TournamentTap):
    """From one of the menus, which asks first; or, with a `player`, the yes to that."""

    wire = IdFormat("cup-remove", "tournament", "menu", "player")
    menu: int = 0
    player: str = ""


class EndRound(TournamentTap):
    wire = IdFormat("cup-end-round", "tournament", "round", "sure")
    round: int
    sure: str = ""


class CallOff(TournamentTap):
    wire = IdFormat("cup-call-off", "tournament", None, "sure")
    sure: str = ""
