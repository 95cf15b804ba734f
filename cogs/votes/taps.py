"""The buttons of /end, /leave, /kick and /pause, and of their votes."""

from cogs.core.messages.taps import IdFormat, TableTap


class AskToEnd(TableTap):
    id_format = IdFormat("ask-to-end", "table")


class ConfirmEnd(TableTap):
    id_format = IdFormat("end", "table", text="promise")
    promise: str = ""
    """What the question said would happen."""


class ConfirmLeave(TableTap):
    takes_part = False
    id_format = IdFormat("quit", "table", text="promise")
    promise: str = ""


class AskToKick(TableTap):
    id_format = IdFormat("ask-to-kick", "table", "seat")
    seat: int = 0


class ConfirmKick(TableTap):
    id_format = IdFormat("kick", "table", "seat", "promise")
    seat: int = 0
    promise: str = ""


class AgreeToPause(TableTap):
    id_format = IdFormat("pause", "table")


class WithdrawVote(TableTap):
    id_format = IdFormat("withdraw", "table", text="motion")
    motion: str = ""


class PlayOn(TableTap):
    """A vote to cut a pause short."""

    id_format = IdFormat("play-on", "table", "pause")
    pause: int = 0
    """Which of the game's pauses, from 1."""
