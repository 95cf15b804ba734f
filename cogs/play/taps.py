"""The buttons and menus of a game's Details."""

from cogs.core.messages.taps import IdFormat, TableTap


class Details(TableTap):
    id_format = IdFormat("details", "table")


class Moves(TableTap):
    id_format = IdFormat("moves", "table")


class Scorecard(TableTap):
    id_format = IdFormat("scorecard", "table")


class FairDeal(TableTap):
    id_format = IdFormat("fair-deal", "table")
