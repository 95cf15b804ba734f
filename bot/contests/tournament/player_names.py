"""Looking up the names of a tournament's players, since it stores only their numbers."""

from typing import NamedTuple

from bot.contests.tournament.tournament import Tournament
from bot.tables.steps.seats import COMPUTER_NAMES
from data.database import Connection
from data.queries import players

COMPUTER_LEVEL = "normal"
"""The level of every computer in a tournament."""


class PlayerName(NamedTuple):
    name: str
    user_id: int | None = None
    """None for a computer, and for a person who has asked to be forgotten."""
    computer: bool = False

    @property
    def forgotten(self) -> bool:
        return self.user_id is None and not self.computer


def forgotten_in(conn: Connection, tournament: Tournament) -> list[int]:
    return [player for player, each in names_in(conn, tournament).items() if each.forgotten]


def names_in(conn: Connection, tournament: Tournament) -> dict[int, PlayerName]:
    numbers = tournament.named
    people = players.by_numbers(conn, tournament.guild_id, numbers)
    return {
        number: PlayerName(COMPUTER_NAMES[-number - 1], computer=True)
        if number < 0
        else PlayerName(people[number].name, people[number].user_id)
        for number in numbers
    }
