"""The buttons and menus of the daily deal. A `day` is its date's ordinal."""

from cogs.core.messages.taps import IdFormat, Tap


class PlayDaily(Tap):
    """Always today's deal."""

    wire = IdFormat("daily", text="post")
    post: str = ""
    """On a day's post, the date that it is about."""


class DailyBoard(Tap):
    wire = IdFormat("daily-board", "day", "page", "view")
    day: int = 0
    page: int = 0
    view: str = ""


class DailyResult(Tap):
    wire = IdFormat("daily-result", "day")
    day: int


class ShareDaily(Tap):
    wire = IdFormat("daily-share", "day")
    day: int


class CheckDaily(Tap):
    wire = IdFormat("daily-check", "day")
    day: int
