"""A table as its channel sees it: when each move is shown, and whether with a picture."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks import rig
from tests.support.standin import Interaction, Message
from tests.support.standin.players import Party
from tests.support.standin.screens import Button, acknowledged, buttons, is_board


class Shown(NamedTuple):
    at: float
    table: int
    pictured: bool


class Watched:
    def __init__(self, party: Party) -> None:
        self.party = party
        self.taps: list[Interaction] = []
        self.updates: list[Shown] = []
        """Each update of the public message of a game that has been dealt."""
        self.panels: list[Shown] = []
        """Each panel that offers a move. No other kind has a picture."""
        party.channel.watchers.append(self._saw)

    def _saw(self, message: Message) -> None:
        if not (message.exists and (found := buttons(message))):
            return
        shown = Shown(time.monotonic(), found[0].table, bool(message.attachments))
        actions = {each.action for each in found}
        if is_board(message) and "join" not in actions:
            self.updates.append(shown)
        elif message.only_for and actions & {"move", "pick"}:
            self.panels.append(shown)

    async def move(self) -> None:
        self.taps += await rig.next_move(self.party)

    def lags(self, since: float) -> list[float]:
        """For each move, the seconds until the public message showed it."""
        # A table's moves are seconds apart, so its first update after a move is that move's.
        lags = []
        for asked in filter(acknowledged, self.party.moves):
            table = Button.read(asked.data["custom_id"]).table
            if asked.sent_at >= since:
                times = (s.at for s in self.updates if s.table == table and s.at >= asked.sent_at)
                lags.append(next(times, math.inf) - asked.sent_at)
        return lags


def pictured(tables: Sequence[Watched], since: float) -> str:
    public = [shown.pictured for each in tables for shown in each.updates if shown.at >= since]
    panels = [shown.pictured for each in tables for shown in each.panels if shown.at >= since]
    return (
        f"with a picture: {sum(public) / len(public):.1%} of {len(public)} updates of the table, "
        f"{sum(panels) / len(panels):.1%} of {len(panels)} panels on a turn"
    )
