"""A tournament's buttons and menus. `taps` says how an id is made, and what may not change."""

from cogs.core.messages.taps import Tap, Wire

SURE = "sure"
"""Marks the button that says yes to a question."""


class TournamentTap(Tap):
    tournament: int


class Enter(TournamentTap):
    wire = Wire("cup-join", "tournament")


class DropOut(TournamentTap):
    wire = Wire("cup-leave", "tournament")


class MyTable(TournamentTap):
    wire = Wire("cup-table", "tournament", "thread")
    thread: int = 0
    """On a thread's card, that thread's number."""


class HowItWorks(TournamentTap):
    wire = Wire("cup-help", "tournament")


class Standings(TournamentTap):
    wire = Wire("cup-standings", "tournament", "page", "spot")
    page: int = 0
    """From 1. With 0, the page that the player is on."""
    spot: str = ""
    """In a call to a table, that table's id."""


class PastTournaments(Tap):
    wire = Wire("cup-history", "user_id", "page")
    user_id: int
    """0 for everybody's."""
    page: int = 0


# For the organiser.


class Begin(TournamentTap):
    wire = Wire("cup-begin", "tournament")


class Manage(TournamentTap):
    wire = Wire("cup-manage", "tournament")


class AddComputers(TournamentTap):
    wire = Wire("cup-computers", "tournament")


class SetRule(TournamentTap):
    """From the menu of presets. Without a `menu`, it only shows the rules."""

    wire = Wire("cup-rule", "tournament", None, "menu")
    menu: str = ""


class OpenRulesForm(TournamentTap):
    wire = Wire("cup-form", "tournament", None, "draft")
    draft: str = ""
    """After a clash, the choices that had been sent."""


class SendRulesForm(TournamentTap):
    wire = Wire("cup-form-sent", "tournament")


class Remove(TournamentTap):
    """From one of the menus, which asks first; or, with a `player`, the yes to that."""

    wire = Wire("cup-remove", "tournament", "menu", "player")
    menu: int = 0
    player: str = ""


class EndRound(TournamentTap):
    wire = Wire("cup-end-round", "tournament", "round", "sure")
    round: int
    sure: str = ""


class CallOff(TournamentTap):
    wire = Wire("cup-call-off", "tournament", None, "sure")
    sure: str = ""
