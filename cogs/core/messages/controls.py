"""How a game offers its moves as buttons. Each game's cog module defines `CONTROLS`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from discord import ButtonStyle

from bot import render
from bot.games import Move, View
from cogs.core.messages.screen import CardFace, in_rows
from cogs.core.messages.taps import UnknownTap


@dataclass(frozen=True, slots=True)
class Key:
    """A button that makes a `move`, or else `pick`s something for a second tap, or else is off."""

    label: str
    move: Move | str | None = None
    pick: str | None = None
    style: ButtonStyle = ButtonStyle.secondary
    face: CardFace | None = None


Keypad = Sequence[Sequence[Key] | str]
"""Rows of keys, and any captions between them. A phone fits four keys of one card in a row."""


def one_key_a_move(view: View, pick: str) -> Keypad:
    return in_rows(Key(render.move_label(view, move), move) for move in view.legal_moves)


@dataclass(frozen=True, slots=True)
class Controls:
    panel: Callable[[Any, str], Keypad] = one_key_a_move
    """From a seat's view, and what has been picked so far, to the panel's buttons."""
    shortcuts: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Changes of options that the lobby offers with one tap, by their label."""
    still_while_waiting: bool = False
    """Promises that others' moves change a waiting seat's `news` and `prompt` only by ending the
    opening or a round. Its panel is then not built again to find that out."""
    shortcuts_while: Callable[[Any], bool] = lambda options: True
    """From a lobby's options to whether the shortcuts are of any use."""

    def shortcut(self, key: str) -> Mapping[str, Any]:
        """Return the changes of options that the shortcut with this `shortcut_key` makes."""
        for changes in self.shortcuts.values():
            if shortcut_key(changes) == key:
                return changes
        raise UnknownTap


def shortcut_key(changes: Mapping[str, Any]) -> str:
    """Names a shortcut in its button's id, whatever its label says and in whatever language."""
    return sha256(repr(sorted(changes.items())).encode()).hexdigest()[:8]
