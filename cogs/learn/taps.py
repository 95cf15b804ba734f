"""The buttons of How to play and the lessons."""

from typing import NamedTuple

from bot.lessons.exercise import Moves, read_moves
from cogs.core.messages.taps import IdFormat, TableTap, Tap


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


class Learn(Tap):
    """Offers a choice of the games that have a lesson."""

    id_format = IdFormat("learn")


class StartLesson(Tap):
    id_format = IdFormat("start-lesson", None, "in_new_message", "game")
    game: str = ""
    in_new_message: int = 0
    """1 on a game's panel, which must stay. Otherwise the lesson replaces the tapped message."""


class InLesson(Tap):
    """Shows a part of a lesson after some moves. Its id is all that is kept of a lesson."""

    id_format = IdFormat("lesson", None, "part", "address")
    part: int = 0
    address: str = ""
    """Such as `golf/draw stock,replace 1//`: the game, the moves, the pick and a suffix."""

    @property
    def bookmark(self) -> "Bookmark":
        game, moves, picked, *_ = *self.address.split("/"), "", ""
        return Bookmark(game, self.part, read_moves(moves), picked)


class Bookmark(NamedTuple):
    """Where a learner is. It also gives the keypad its taps, each of which leads on from here."""

    game: str
    part: int = 0
    moves: Moves = ()
    picked: str = ""
    """The first half of a move that takes two taps."""

    def tap(self, suffix: str = "") -> InLesson:
        return InLesson(self.part, f"{self.game}/{','.join(self.moves)}/{self.picked}/{suffix}")

    def move(self, notation: str, suffix: str = "") -> Tap:
        return self._replace(moves=(*self.moves, notation), picked="").tap(suffix)

    def pick(self, picked: str) -> Tap:
        return self._replace(picked=picked).tap()

    def disabled(self, suffix: str) -> Tap:
        return self._replace(picked="").tap(suffix)
