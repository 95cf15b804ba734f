"""The buttons and menus of a game's Details."""

from cogs.core.messages.taps import TableTap, at_table


class Details(TableTap):
    wire = at_table("details")


class Scorecard(TableTap):
    wire = at_table("scorecard")


class FairDeal(TableTap):
    wire = at_table("fair-deal")
