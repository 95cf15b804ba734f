"""The buttons and menus of /settings."""

from cogs.core.messages.taps import Tap, Wire


class ShowSettings(Tap):
    wire = Wire("settings")


class ServerPace(Tap):
    wire = Wire("server-pace", text="menu")
    menu: str = "pace"


class ServerChannels(Tap):
    """From the menu of channels, or from the button that allows all by choosing none."""

    wire = Wire("server-channels", text="control")
    control: str


class ServerLanguage(Tap):
    wire = Wire("server-language", None, "menu")
    menu: int = 0
    """A menu holds only 25 choices."""


class ServerThreads(Tap):
    wire = Wire("server-threads", None, "always")
    always: int


class ServerRules(Tap):
    wire = Wire("server-rules", text="address")
    address: str
    """A game's name and, from one of its menus, a colon and the menu's name."""


class OffBoards(Tap):
    """Those taken off the leaderboards. In a menu, each choice is a player to put back."""

    wire = Wire("off-boards", None, "page", "control")
    page: int = 0
    control: str = ""


class AskToEndSeason(Tap):
    wire = Wire("ask-season")


class EndSeason(Tap):
    wire = Wire("end-season", None, "season")
    season: int


class ShowCalendar(Tap):
    wire = Wire("calendar")


class NewsChannel(Tap):
    """From the menu of channels, or from the button that stops announcements by choosing none."""

    wire = Wire("news-channel", text="control")
    control: str


class MonthlySeasons(Tap):
    wire = Wire("monthly", None, "on")
    on: int


class FinalStandings(Tap):
    """Under a season's podium."""

    wire = Wire("final-standings", None, "season")
    season: int


class NamePreset(Tap):
    wire = Wire("name-preset", text="game")
    game: str


class SavePreset(Tap):
    wire = Wire("save-preset", text="game")
    game: str


class DeletePreset(Tap):
    wire = Wire("delete-preset", text="game")
    game: str
