"""The buttons and menus of /end, /leave, /kick and /pause."""

from cogs.core.messages.taps import IdFormat, TableTap, table_id_format


class ConfirmEnd(TableTap):
    id_format = table_id_format("end", "promise")
    promise: str = ""
    """What the question said would happen."""


class ConfirmLeave(TableTap):
    id_format = table_id_format("quit", "promise")
    promise: str = ""


class KeepPlaying(TableTap):
    id_format = table_id_format("keep")


class ConfirmKick(TableTap):
    id_format = IdFormat("kick", "table", "seat", "promise")
    seat: int = 0
    promise: str = ""


class WithdrawVote(TableTap):
    id_format = table_id_format("withdraw", "motion")
    motion: str = ""


class PlayOn(TableTap):
    """A vote to cut a pause short."""

    id_format = IdFormat("play-on", "table", "pause")
    pause: int = 0
    """Which of the game's pauses, from 1."""
