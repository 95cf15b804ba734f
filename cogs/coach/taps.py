"""The buttons and menus of hints and reviews."""

from cogs.core.messages.taps import IdFormat, MessageKind, PanelTap, TableTap


class Hint(PanelTap):
    id_format = IdFormat("hint", "table")


class TakeHint(PanelTap):
    """Accepts the cost of a game's first hint."""

    id_format = IdFormat("take-hint", "table")


class Review(TableTap):
    marks = MessageKind.RESULT
    id_format = IdFormat("review", "table")


class ReviewEntry(TableTap):
    """Turns to one of the mistakes in a review."""

    id_format = IdFormat("review-entry", "table", "entry")
    entry: int = 0
