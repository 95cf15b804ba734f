"""What each button and menu means. Its id says all of that, so it works after any restart.

An id is `ts:action:number:number:text`. Each class's `wire` gives its action, and then the fields
that fill the other three places. Ids already sent stay in channels for good, so a `wire` can gain
a field in an empty place or stop reading one, and can change in no other way.

Discord checks a tap's id against its message, so a tap fails if an edit has just replaced the id.
An id therefore holds what its button means and nothing more.

discord.py's own views and dynamic items are not used for routing: they drop the second tap of a
double tap unanswered, swallow errors, and unregister themselves when a private view times out.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, dataclass_transform
from zlib import crc32

_ID = re.compile(r"ts:([a-z-]+):([0-9]{1,19}):([0-9]{1,9})(?::(.*))?", re.DOTALL)


class Wire(NamedTuple):
    action: str
    first: str | None = None
    second: str | None = None
    text: str | None = None


KINDS: dict[str, type["Tap"]] = {}
"""Every kind of tap, by its action."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Declared:
    """Makes each subclass a frozen dataclass, and files those with a `wire` in `KINDS`."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        if wire := vars(cls).get("wire"):
            assert wire.action not in KINDS
            KINDS[wire.action] = cls  # type: ignore[assignment]


class Tap(_Declared):
    wire: ClassVar[Wire]

    values: tuple[str, ...] = field(default=(), kw_only=True)
    """What was chosen, if the tap was in a menu."""
    answers: tuple[tuple[str, tuple[str, ...]], ...] = field(default=(), kw_only=True)
    """If it was the sending of a form, each field's key with what it held."""

    @property
    def id(self) -> str:
        return self._id(unread=0)

    def id_of_form(self, contents: str) -> str:
        """The id with a checksum as its second number, which no form's tap reads."""
        assert self.wire.second is None
        return self._id(unread=crc32(contents.encode()) % 10**9)

    def _id(self, unread: int) -> str:
        action, *names = self.wire
        first, second, text = (getattr(self, name) if name else None for name in names)
        return f"ts:{action}:{first or 0}:{second or unread}:{text or ''}".removesuffix(":")


def read_tap(custom_id: str, values: Iterable[str] = ()) -> Tap | None:
    """None for an id that is not ours."""
    return _read(custom_id, tuple(values))


@lru_cache(maxsize=64)  # Several steps on a tap's way ask what it is.
def _read(custom_id: str, values: tuple[str, ...]) -> Tap | None:
    parts = _ID.fullmatch(custom_id)
    if not parts or not (kind := KINDS.get(parts[1])):
        return None
    places = zip(kind.wire[1:], (int(parts[2]), int(parts[3]), parts[4] or ""), strict=True)
    fields: dict[str, Any] = {name: value for name, value in places if name}
    return kind(**fields, values=values)


class TableTap(Tap):
    table: int


def _at_table(action: str, text: str | None = None) -> Wire:
    return Wire(action, "table", None, text)


# In a lobby.


class Join(TableTap):
    wire = _at_table("join")


class Leave(TableTap):
    wire = _at_table("leave")


class AddComputer(TableTap):
    wire = _at_table("computer")


class Shortcut(TableTap):
    wire = _at_table("shortcut", "key")
    key: str = ""


class ChangeRules(TableTap):
    wire = _at_table("edit")


class SetRule(TableTap):
    wire = _at_table("set", "menu")
    menu: str = ""


class Deal(TableTap):
    wire = _at_table("deal")


class DealWithout(TableTap):
    """Deal although seats are still held for people."""

    wire = _at_table("deal-without")


class InvitedOnly(TableTap):
    wire = _at_table("invited-only", "switch")
    switch: str = "on"


# In a game.


class MyCards(TableTap):
    wire = Wire("cards", "table", "pinged_at", "spot")
    pinged_at: int = 0
    """On a ping, which is never edited, how many moves had been made when it was sent."""
    spot: str = ""
    """Tells apart the disabled buttons of a panel, since no two ids in a message may be equal."""


class DecisionTap(TableTap):
    """It is for one decision, so that a second or a late tap cannot make the next."""

    moment: int
    """How many moves had been made when that decision came up."""


class Pick(DecisionTap):
    """The first of two taps that make a move."""

    wire = Wire("pick", "table", "moment", "picked")
    picked: str = ""


class Move(DecisionTap):
    wire = Wire("move", "table", "moment", "notation")
    notation: str = ""

    def again(self, spot: str) -> "Move":
        """The same move with another id, since no two ids in a message may be equal."""
        return Move(self.table, self.moment, f"{self.notation}#{spot}")

    @property
    def move(self) -> str:
        return self.notation.partition("#")[0]


class Hint(TableTap):
    wire = _at_table("hint")


class TakeHint(TableTap):
    """Yes to a game's first hint."""

    wire = _at_table("take-hint")


class Details(TableTap):
    wire = _at_table("details")


class Scorecard(TableTap):
    wire = _at_table("scorecard")


class FairDeal(TableTap):
    wire = _at_table("fair-deal")


class HowToPlay(TableTap):
    """The rules at a table or, with table 0, those of a `game`."""

    wire = _at_table("rules", "game")
    game: str = ""


class RulesPage(Tap):
    """A later page of what `HowToPlay` shows."""

    wire = Wire("rules-page", "table", "page", "game")
    table: int
    page: int
    game: str = ""


class ConfirmEnd(TableTap):
    wire = _at_table("end", "promise")
    promise: str = ""
    """What the question said would happen."""


class ConfirmLeave(TableTap):
    wire = _at_table("quit", "promise")
    promise: str = ""


class KeepPlaying(TableTap):
    wire = _at_table("keep")


class ConfirmKick(TableTap):
    wire = Wire("kick", "table", "seat", "promise")
    seat: int = 0
    promise: str = ""


class WithdrawVote(TableTap):
    wire = _at_table("withdraw", "motion")
    motion: str = ""


class PlayOn(TableTap):
    """A vote to cut a pause short."""

    wire = Wire("play-on", "table", "pause")
    pause: int = 0
    """Which of the game's pauses, from 1."""


# Late-comers.


class AskToPlay(TableTap):
    wire = _at_table("ask-to-play")


class AskForNext(TableTap):
    wire = _at_table("ask-for-next")


class StopAsking(TableTap):
    wire = _at_table("stop-asking")


class Admit(TableTap):
    wire = _at_table("admit", "user")
    user: str = ""


class Decline(TableTap):
    wire = _at_table("decline", "user")
    user: str = ""


# After a game.


class Rematch(TableTap):
    wire = _at_table("rematch")


class Review(TableTap):
    wire = _at_table("review")


class ReviewEntry(TableTap):
    """A step within a review."""

    wire = Wire("review-entry", "table", "entry")
    entry: int = 0


# Finding a table.


class GoToTable(TableTap):
    """From outside its place: picks up a private table, and says where any other is."""

    wire = _at_table("go")


class TablesPage(Tap):
    wire = Wire("tables", None, "page")
    page: int = 0


class CallMe(Tap):
    """When a lobby opens in the channel where this is tapped."""

    wire = Wire("call-me")


class StopCalling(Tap):
    wire = Wire("stop-calling")


class PlayPrivately(Tap):
    """Offered in place of a table that could not be opened."""

    wire = Wire("play-privately", None, "computers", "wish")
    computers: int
    wish: str
    """The game, the level and the rules, as `cogs.screens.no_table` writes them."""


# Leaderboards and history.


class LeaderboardTap(Tap):
    page: int = 0
    address: str = ""
    """Which leaderboard. In a menu it only names the menu, and each choice is an address."""


class ShowLeaderboard(LeaderboardTap):
    wire = Wire("board", None, "page", "address")


class PostLeaderboard(LeaderboardTap):
    wire = Wire("post-board", None, "page", "address")


class TakeOffBoards(LeaderboardTap):
    """Each choice is a player's number."""

    wire = Wire("take-off", None, "page", "address")


class HistoryPage(Tap):
    wire = Wire("history", "user_id", "page")
    user_id: int
    """0 for everybody's games."""
    page: int


class ForgetMe(Tap):
    wire = Wire("forget-me")


class KeepMe(Tap):
    wire = Wire("keep-me")


# A server's settings.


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


# A game's rules, at a table or, with table 0, for a server.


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
    wire = _at_table("form", "address")


class SendRulesForm(RulesFormTap):
    wire = _at_table("form-sent", "address")


class NamePreset(Tap):
    wire = Wire("name-preset", text="game")
    game: str


class SavePreset(Tap):
    wire = Wire("save-preset", text="game")
    game: str


class DeletePreset(Tap):
    wire = Wire("delete-preset", text="game")
    game: str


# The daily deal. A `day` is its date's ordinal.


class PlayDaily(Tap):
    """Always today's deal."""

    wire = Wire("daily", text="post")
    post: str = ""
    """On a day's post, the date that it is about."""


class DailyBoard(Tap):
    wire = Wire("daily-board", "day", "page", "view")
    day: int = 0
    page: int = 0
    view: str = ""


class DailyResult(Tap):
    wire = Wire("daily-result", "day")
    day: int


class ShareDaily(Tap):
    wire = Wire("daily-share", "day")
    day: int


class CheckDaily(Tap):
    wire = Wire("daily-check", "day")
    day: int
