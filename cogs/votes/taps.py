"""The buttons and menus of /end, /leave, /kick and /pause."""

from cogs.core.messages.taps import IdFormat, TableTap


class ConfirmEnd(TableTap):
    id_format = IdFormat("end", "table", text="promise")
    promise: str = ""
    """What the question said would happen."""


class ConfirmLeave(TableTap):
    id_format = IdFormat("quit", "table", text="promise")
    promise: str = ""


class KeepPlaying(TableTap):
    id_format = IdFormat("keep", "table")


class ConfirmKick(TableTap):
    id_format = IdFormat("kick", "table", "seat", "promise")
    seat: int = 0
    promise: str = ""


class WithdrawVote(TableTap):
    id_format = IdFormat("withdraw", "table", text="motion")
    motion: str = ""


class PlayOn(TableTap):
    """A vote to cut a pause short."""

    id_format = IdFormat("play-on", "table", "pause")
    pause: int = 0
    """Which of the game's pauses, from 1."""
