"""The buttons and menus of /settings."""

from cogs.core.messages.taps import IdFormat, Tap


class ShowSettings(Tap):
    wire = IdFormat("settings")


class ServerPace(Tap):
    wire = IdFormat("server-pace", text="menu")
    menu: str = "pace"


class ServerChannels(Tap):
    """From the menu of channels, or from the button that allows all by choosing none."""

    wire = IdFormat("server-channels", text="control")
    control: str


class ServerLanguage(Tap):
    wire = IdFormat("server-language", None, "menu")
    menu: int = 0
    """A menu holds only 25 choices."""


class ServerThreads(Tap):
    wire = IdFormat("server-threads", None, "always")
    always: int


class ServerRules(Tap):
    wire = IdFormat("server-rules", text="address")
    address: str
    """A game's name and, from one of its menus, a colon and the menu's name."""


class OffBoards(Tap):
    """Those taken off the leaderboards. In a menu, each choice is a player to put back."""

    wire = IdFormat("off-boards", None, "page", "control")
    page: int = 0
    control: str = ""


class AskToEndSeason(Tap):
    wire = IdFormat("ask-season")


class EndSeason(Tap):
    wire = IdFormat("end-season", None, "season")
    season: int


class ShowCalendar(Tap):
    wire = IdFormat("calendar")


class NewsChannel(Tap):
    """From the menu of channels, or from the button that stops announcements by choosing none."""

    wire = IdFormat("news-channel", text="control")
    control: str


class MonthlySeasons(Tap):
    wire = IdFormat("monthly", None, "on")
    on: int


class FinalStandings(Tap):
    """Under a season's podium."""

    wire = IdFormat("final-standings", None, "season")
    season: int


class NamePreset(Tap):
    wire = IdFormat("name-preset", text="game")
    game: str


class SavePreset(Tap):
    wire = IdFormat("save-preset", text="game")
    game: str


class DeletePreset(Tap):
    wire = IdFormat("delete-preset", text="game")
    game: str
