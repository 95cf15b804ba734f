"""What a feature adds to the screens of other features, so that those need not know of it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import discord

from cogs.core.messages.screen import Button, Screen

_Interaction = discord.Interaction[Any]
StatsText = Callable[[int, int], Awaitable[str]]
"""From a server's id and a person's to some text, which is empty if there is nothing to say."""


class ExtraLeaderboard(NamedTuple):
    title: str
    screen: Callable[[_Interaction], Awaitable[Screen]]


@dataclass(frozen=True, slots=True)
class Extras:
    """Additions to shared screens. A feature's cog appends its own as it is loaded."""

    door_buttons: list[Callable[[int, int], Awaitable[Button]]] = field(default_factory=list)
    """Shown in /play and /help. Each is given a server's id and a person's."""
    help_lines: list[str] = field(default_factory=list)
    """Shown in /help after its own commands."""
    stats_headlines: list[StatsText] = field(default_factory=list)
    """Shown in /stats beneath the person's name."""
    stats_sections: list[StatsText] = field(default_factory=list)
    """Shown in /stats after the games."""
    history_buttons: list[Callable[[_Interaction, int | None], Awaitable[Button | None]]] = field(
        default_factory=list
    )
    """Each is given the id of the person whose /history it is, or None for everybody's."""
    leaderboards: dict[str, ExtraLeaderboard] = field(default_factory=dict)
    """By the value that chooses each, in /leaderboard and in its menu."""

    @property
    def leaderboard_titles(self) -> dict[str, str]:
        return {key: each.title for key, each in self.leaderboards.items()}
