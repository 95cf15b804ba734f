"""Time zones, and the midnights that begin a server's days and months."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from bot.games.words import phrase
from bot.tables.model.errors import Refusal

_SUGGESTED = (
    *("UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York"),
    *("America/Sao_Paulo", "Europe/London", "Europe/Berlin", "Europe/Moscow", "Africa/Lagos"),
    *("Asia/Dubai", "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney"),
)
_EXCLUDED_PREFIXES = ("Etc/", "SystemV/", "posix/", "right/")
"""Zones that are not offered. Among other things, Etc/GMT+5 is five hours behind GMT."""


def date_at(timestamp: float, zone: str) -> date:
    return datetime.fromtimestamp(timestamp, _tzinfo(zone)).date()


def end_of(day: date, zone: str) -> float:
    """The first moment of the next day, even where the clocks skip midnight."""
    return datetime.combine(day + timedelta(days=1), time(), _tzinfo(zone)).timestamp()


def end_of_month(timestamp: float, zone: str) -> float:
    next_month = date_at(timestamp, zone).replace(day=1) + timedelta(days=32)
    return end_of(next_month.replace(day=1) - timedelta(days=1), zone)


def zones_like(typed: str) -> list[str]:
    """Zones for autocomplete, cities that begin with `typed` first. The first call is slow."""
    if not (wanted := _normalize(typed)):
        return list(_SUGGESTED)
    found = [name for name in _names() if wanted in _normalize(name)]
    return sorted(found, key=lambda name: not _city(name).startswith(wanted))


def zone_named(typed: str) -> str:
    """Find a zone by its name or its city, ignoring case. The first call is slow."""
    for spelling in (_normalize, _city):
        for name in _names():
            if spelling(name) == _normalize(typed):
                return name
    raise Refusal(
        phrase("I don't know that time zone. Type a large city near you, and pick from the list.")
    )


@cache
def _names() -> list[str]:
    """Every zone that is offered. Listing them reads many files."""
    places = (n for n in available_timezones() if "/" in n and not n.startswith(_EXCLUDED_PREFIXES))
    return ["UTC", *sorted(places)]


def _normalize(name: str) -> str:
    return name.strip().casefold().replace("_", " ")


def _city(name: str) -> str:
    return _normalize(name).rpartition("/")[2]


def _tzinfo(zone: str) -> tzinfo:
    try:
        return ZoneInfo(zone)
    except ZoneInfoNotFoundError:  # It was chosen on a machine with a newer list of zones.
        return UTC
