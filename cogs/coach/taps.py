"""The buttons and menus of hints and reviews."""

from cogs.core.messages.taps import IdFormat, Marks, PanelTap, TableTap, table_id_format


class Hint(PanelTap):
    id_format = table_id_format("hint")


class TakeHint(PanelTap):
    """Accepts the cost of a game's first hint."""

    id_format = table_id_format("take-hint")


class Review(TableTap):
    marks = Marks.RESULT
    id_format = table_id_format("review")


class ReviewEntry(TableTap):
    """Turns to one of the mistakes in a review."""

    id_format = IdFormat("review-entry", "table", "entry")
    entry: int = 0
