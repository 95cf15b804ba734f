"""How long things take. All times are in seconds."""

from dataclasses import asdict, dataclass
from enum import StrEnum

MINUTE = 60.0
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"


@dataclass(frozen=True, slots=True)
class Timing:
    live_turn: float = MINUTE
    relaxed_turn: float = 5 * MINUTE
    slow_turn: float = DAY
    live_ping: float = 25.0
    """How far into a turn a player who has not reacted is pinged."""
    patient_ping: float = MINUTE
    """The same at the slower paces."""
    computer_pause: float = 1.5
    idle: float = 15 * MINUTE
    """After this an idle lobby closes, and an idle table may have to give way."""
    absent_host: float = 2 * MINUTE
    """After this the others in a lobby may deal or close it."""
    paused: float = DAY
    grace: float = 30.0
    """The least that a turn has left when play resumes after an outage."""
    too_late: float = 1.0
    """A typed move that comes this soon after a time-out was meant for the turn that ran out."""
    beat: float = 30.0
    """How often the process notes that it is alive, which is how it later measures downtime."""
    retry: float = 2.0
    edit_gap: float = 1.1
    """Between two edits of a table's message; Discord allows a channel about five in 5 s."""
    emoji_gap: float = 1.0
    """Between two uploads of the cards' emojis, whose limit Discord does not publish."""

    def turn(self, pace: Pace) -> float:
        turns = {Pace.LIVE: self.live_turn, Pace.RELAXED: self.relaxed_turn}
        return turns.get(pace, self.slow_turn)

    def ping(self, pace: Pace) -> float:
        return self.live_ping if pace is Pace.LIVE else self.patient_ping

    def scaled(self, factor: float) -> "Timing":
        """The game's own times, multiplied. The gaps between calls are Discord's, and stay."""
        times = {name: time * factor for name, time in asdict(self).items()}
        return Timing(**times | {"edit_gap": self.edit_gap, "emoji_gap": self.emoji_gap})
