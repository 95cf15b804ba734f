"""The buttons and menus of a game's Details."""

from cogs.core.messages.taps import TableTap, table_id_format


class Details(TableTap):
    id_format = table_id_format("details")


class Scorecard(TableTap):
    id_format = table_id_format("scorecard")


class FairDeal(TableTap):
    id_format = table_id_format("fair-deal")
