"""The buttons and menus of hints and reviews."""

from cogs.core.messages.taps import IdFormat, Marks, PanelTap, TableTap, at_table


class Hint(PanelTap):
    wire = at_table("hint")


class TakeHint(PanelTap):
    """Yes to a game's first hint."""

    wire = at_table("take-hint")


class Review(TableTap):
    marks = Marks.RESULT
    wire = at_table("review")


class ReviewEntry(TableTap):
    """A step within a review."""

    wire = IdFormat("review-entry", "table", "entry")
    entry: int = 0
