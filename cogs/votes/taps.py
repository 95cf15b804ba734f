"""The buttons and menus of /end, /leave, /kick and /pause."""

from cogs.core.messages.taps import IdFormat, TableTap, at_table


class ConfirmEnd(TableTap):
    wire = at_table("end", "promise")
    promise: str = ""
    """What the question said would happen."""


class ConfirmLeave(TableTap):
    wire = at_table("quit", "promise")
    promise: str = ""


class KeepPlaying(TableTap):
    wire = at_table("keep")


class ConfirmKick(TableTap):
    wire = IdFormat("kick", "table", "seat", "promise")
    seat: int = 0
    promise: str = ""


class WithdrawVote(TableTap):
    wire = at_table("withdraw", "motion")
    motion: str = ""


class PlayOn(TableTap):
    """A vote to cut a pause short."""

    wire = IdFormat("play-on", "table", "pause")
    pause: int = 0
    """Which of the game's pauses, from 1."""
