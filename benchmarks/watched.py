"""A table as its channel sees it: when each move is shown, and whether with a picture."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks import rig
from tests.standin import Interaction, Message
from tests.standin.players import Party
from tests.standin.screens import Button, acknowledged, buttons, is_board


class Shown(NamedTuple):
    at: float
    table: int
    moment: int
    pictured: bool


class Watched:
    def __init__(self, party: Party) -> None:
        self.party = party
        self.taps: list[Interaction] = []
        self.boards: list[Shown] = []
        """Each update of the public message of a game that has been dealt."""
        self.panels: list[Shown] = []
        """Each panel that offers a move. No other kind has a picture."""
        party.channel.watchers.append(self._saw)

    def _saw(self, message: Message) -> None:
        if not (message.exists and (found := buttons(message))):
            return
        shown = Shown(time.monotonic(), found[0].table, found[0].moment, bool(message.attachments))
        actions = {each.action for each in found}
        if is_board(message) and "join" not in actions:
            self.boards.append(shown)
        elif message.only_for and actions & {"move", "pick"}:
            self.panels.append(shown)

    async def move(self) -> None:
        self.taps += await rig.next_move(self.party)

    def lags(self, since: float) -> list[float]:
        """For each move, the seconds until the public message showed it."""
        # No computer sits here, so a move's number is its place among its table's.
        lags, numbers = [], dict[int, int]()
        for asked in filter(acknowledged, self.party.moves):
            table = Button.read(asked.data["custom_id"]).table
            number = numbers[table] = numbers.get(table, 0) + 1
            if asked.sent_at >= since:
                times = (s.at for s in self.boards if s.table == table and s.moment >= number)
                lags.append(next(times, math.inf) - asked.sent_at)
        return lags


def pictured(tables: Sequence[Watched], since: float) -> str:
    boards = [shown.pictured for each in tables for shown in each.boards if shown.at >= since]
    panels = [shown.pictured for each in tables for shown in each.panels if shown.at >= since]
    return (
        f"with a picture: {sum(boards) / len(boards):.1%} of {len(boards)} updates of the table, "
        f"{sum(panels) / len(panels):.1%} of {len(panels)} panels on a turn"
    )
