"""How a game offers its moves as buttons. Each game's cog module defines `CONTROLS`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from importlib import import_module
from typing import Any

from discord import ButtonStyle

from bot import render
from bot.games import Move, View
from cogs.core.messages.screen import CardFace, in_rows
from cogs.core.messages.taps import UnknownTap


@dataclass(frozen=True, slots=True)
class Key:
    """A keypad's button. It makes a `move`, or `pick`s the first half of one, or is disabled."""

    label: str
    move: Move | str | None = None
    pick: str | None = None
    style: ButtonStyle = ButtonStyle.secondary
    face: CardFace | None = None


Keypad = Sequence[Sequence[Key] | str | None]
"""Rows of keys, and any captions between them. A phone fits four keys of one card in a row."""
FOOTER = None
"""In a keypad, the place of the panel's own row of buttons, which otherwise comes last."""


def one_key_per_move(view: View, pick: str) -> Keypad:
    """The default keypad: a key for each legal move."""
    return in_rows(Key(render.move_label(view, move), move) for move in view.legal_moves)


@dataclass(frozen=True, slots=True)
class Controls:
    """A game's buttons: its keypad on the panel, and its shortcuts in the lobby."""

    panel: Callable[[Any, str], Keypad] = one_key_per_move
    """Builds the keypad from a seat's view and from what has been picked so far."""
    shortcuts: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Changes of options that the lobby offers with one tap, by their label."""
    still_while_waiting: bool = False
    """True if others' moves change a waiting seat's `news` and `prompt` only when they end the
    opening or a round. Its panel then need not be rebuilt after each move."""
    shortcuts_while: Callable[[Any], bool] = lambda options: True
    """Says whether to offer the shortcuts in a lobby that has these options."""
    pitch: str = ""
    """The game in one short sentence, for someone who is choosing which to play."""
    quick_rules: Mapping[str, Any] = field(default_factory=dict)
    """The options that make a quick game short."""

    def shortcut(self, key: str) -> Mapping[str, Any]:
        """Return the changes of options that the shortcut with this `shortcut_key` makes."""
        for changes in self.shortcuts.values():
            if shortcut_key(changes) == key:
                return changes
        raise UnknownTap


@cache
def controls_of(game_name: str) -> Controls:
    controls: Controls = import_module(f"cogs.{game_name}.commands").CONTROLS
    return controls


def shortcut_key(changes: Mapping[str, Any]) -> str:
    """Return a shortcut's name in a button id, which is the same whatever its label or language."""
    return sha256(repr(sorted(changes.items())).encode()).hexdigest()[:8]
