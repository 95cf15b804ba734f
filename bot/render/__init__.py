"""From a view to text or to a picture.

Everything here is made from a view alone, so it cannot show more than that seat may know.
Text is Discord markdown, laid out for a phone; alt text, headings and labels are bare text.
It is made of words (`bot.games.words`), which are English until a `Voice` says them.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib import import_module
from inspect import signature
from typing import Any, Protocol, cast

from bot.games import Move, Options, View
from bot.games.words import ENGLISH, Voice
from bot.render.names import Player, plain
from bot.render.text import bold, lines, text_suits

__all__ = [
    "Player",
    "alt_text",
    "caption",
    "details",
    "heading",
    "move_label",
    "news",
    "panel_text",
    "picture",
    "plain",
    "prompt",
    "result_text",
    "rules_summary",
    "rules_text",
    "stopped",
    "table_text",
    "text_suits",
    "tip",
]

Players = Sequence[Player]


class _Renderer(Protocol):
    """What the module `bot.render.<game>` provides, for its own kind of view and options.

    A game in English alone may return plain strings, and leave `voice` out of its `picture`.
    Any game may also provide `caption`, `news` and `prompt`, to make its screens shorter,
    and one without scores `standing`.
    """

    def picture(self, view: Any, players: Players, voice: Voice = ...) -> bytes: ...
    def alt_text(self, view: Any, players: Players) -> str: ...
    def heading(self, view: Any) -> str: ...
    def table_text(self, view: Any, players: Players, *, pictured: bool) -> str: ...
    def result_text(self, view: Any, players: Players, *, pictured: bool) -> str: ...
    def details(self, view: Any, players: Players) -> str: ...
    def panel_text(self, view: Any, players: Players) -> str: ...
    def tip(self, view: Any) -> str: ...
    def rules_text(self, options: Any) -> str: ...
    def rules_summary(self, options: Any) -> str: ...
    def move_label(self, view: Any, move: Move) -> str: ...


@cache
def _renderer(game: str) -> _Renderer:
    return cast(_Renderer, import_module(f"{__name__}.{game}"))


@cache
def _draws_in_a_voice(game: str) -> bool:
    return "voice" in signature(_renderer(game).picture).parameters


def stopped(view: View) -> View:
    """The view of a game that was ended early: the cards as they lie, and nobody's turn."""
    return replace(view, to_act=(), legal_moves=())


def picture(view: View, players: Players, voice: Voice = ENGLISH) -> bytes:
    """A PNG of the table, from a spectator's view. Any thread may call this."""
    if view.seat is not None:
        raise ValueError("The picture is public, so it is drawn from a spectator's view.")
    if _draws_in_a_voice(view.game):
        return _renderer(view.game).picture(view, players, voice=voice)
    return _renderer(view.game).picture(view, players)


def alt_text(view: View, players: Players) -> str:
    """The picture in at most 1,024 characters."""
    return _renderer(view.game).alt_text(view, players)


def heading(view: View) -> str:
    """Such as "Golf · hole 3 of 9"."""
    return _renderer(view.game).heading(view)


def table_text(view: View, players: Players, *, pictured: bool) -> str:
    """The last moves and the scores; without a picture, all the cards too. 2,900 at most."""
    return text_suits(_renderer(view.game).table_text(view, players, pictured=pictured))


def result_text(view: View, players: Players, *, pictured: bool) -> str:
    """How the game ended, finished or not, but for the places. 2,000 characters at most."""
    return text_suits(_renderer(view.game).result_text(view, players, pictured=pictured))


def details(view: View, players: Players) -> str:
    """The whole table in lines that a screen reader can follow. 3,800 characters at most."""
    return text_suits(_renderer(view.game).details(view, players))


def panel_text(view: View, players: Players) -> str:
    """A seat's own cards and what to do now, in at most 1,500 characters.

    It stays the same while others move, so that a waiting player's panel needs no edits.
    """
    return text_suits(_renderer(view.game).panel_text(view, players))


def caption(view: View, players: Players) -> str:
    """`table_text` or, once the game is over, `result_text`, less all that the picture shows."""
    if (short := _optional("caption", view, players)) is not None:
        return short
    if view.over:
        return result_text(view, players, pictured=True)
    return lines(bold(heading(view)), table_text(view, players, pictured=True))


def news(view: View, players: Players) -> str:
    """The seat's own last move, and all that has happened since. 2,000 characters at most.

    A stand-in's move is not the seat's own. For a seat that is waiting, and not `returning`, it is
    that move alone, so that its panel needs no edits.
    """
    return _optional("news", view, players) or ""


def prompt(view: View, players: Players) -> str:
    """`panel_text`, less what the table and the buttons show."""
    return _optional("prompt", view, players) or panel_text(view, players)


def standing(view: View, seat: int) -> str:
    """The figure that placed a seat, in a game without scores. It may be empty."""
    hook = getattr(_renderer(view.game), "standing", None)
    return hook(view, seat) if hook else ""


def _optional(name: str, view: View, players: Players) -> str | None:
    hook = getattr(_renderer(view.game), name, None)
    return text_suits(hook(view, players)) if hook else None


def tip(view: View) -> str:
    """The game in a line or two, for a player's first panel."""
    return _renderer(view.game).tip(view)


def rules_text(game: str, options: Options) -> str:
    """The rules in force, in short."""
    return _renderer(game).rules_text(options)


def rules_summary(game: str, options: Options) -> str:
    """Such as "6 cards · 9 holes · jokers"."""
    return _renderer(game).rules_summary(options)


def move_label(view: View, move: Move) -> str:
    """A legal move in players' words, such as "Replace 3 (9♥)". 80 characters at most."""
    return text_suits(_renderer(view.game).move_label(view, move))
