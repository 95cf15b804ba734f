"""The choice of a server's language."""

from collections.abc import Sequence

from bot.games.words import phrase
from bot.language.catalogues import IN_ENGLISH, languages, own_name
from cogs.core.messages.screen import Choice, Select, in_rows
from cogs.core.messages.taps import UnknownTap
from cogs.settings import taps

_THE_HOSTS = "host"
_CHOICES_A_MENU = 25


def language_menus(chosen: str | None) -> list[Select]:
    note = phrase("Private messages follow each person's own language")
    choices = [
        Choice(phrase("Tables in their host's language"), _THE_HOSTS, note, chosen is None),
        *(Choice(own_name(each), each, note, each == chosen) for each in _offered()),
    ]
    return [
        Select(taps.ServerLanguage(menu), phrase("Language of the tables"), some)
        for menu, some in enumerate(in_rows(choices, _CHOICES_A_MENU))
    ]


def chosen_language(values: Sequence[str]) -> str | None:
    """None leaves it to each table's host."""
    if not values or values[0] not in (_THE_HOSTS, *_offered()):
        raise UnknownTap
    return None if values[0] == _THE_HOSTS else values[0]


def _offered() -> tuple[str, ...]:
    return IN_ENGLISH, *languages()
