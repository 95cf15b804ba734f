"""Tournaments for the tests of pure steps. People count up from 1, and computers down from -1."""

from dataclasses import replace

import pytest

from bot.contests.tournament.parts import Entrant, EntrantState, Match, MatchResult, Stage
from bot.contests.tournament.scoring import Finish
from bot.contests.tournament.steps import Asker
from bot.contests.tournament.tournament import Tournament
from bot.tables import Pace, Person, Refusal

NOW = 1000
ANN, BO, CY, DEE, EVE, STRANGER = 11, 12, 13, 14, 15, 99
ORGANISER, MODERATOR = Asker(1), Asker(900, moderator=True)
FIRST_WINS = MatchResult([(1, False, True), (2, False, True)])


def person(user_id):
    return Person(user_id, f"Player {user_id}")


def refused(words):
    return pytest.raises(Refusal, match=words)


def out(player):
    return Entrant(player, EntrantState.OUT)


def removed(player):
    return Entrant(player, EntrantState.REMOVED)


def barred(player):
    return Entrant(player, EntrantState.BARRED)


def signing_up(*entrants, **changes):
    """Three rounds at tables of two. Player 1 is the organiser, and its message is up to date."""
    tournament = Tournament(
        id=7,
        guild_id=1,
        channel_id=2,
        organiser=1,
        game_name="golf",
        rules={"holes": 1},
        pace=Pace.LIVE,
        round_count=3,
        size=2,
        break_length=60,
        next_at=NOW + 500,
        entrants=tuple(Entrant(each) if isinstance(each, int) else each for each in entrants),
        shown=1,
    )
    return replace(tournament, **changes)


def in_play(table_id, *players, **changes):
    """A match in the thread whose id is ten times its table's."""
    return replace(Match(table_id, players, 10 * table_id, called=True, dealt=True), **changes)


def won(table_id, *players, **changes):
    """A finished match, with its players in the order of their places."""
    finishes = tuple(Finish(player, place) for place, player in enumerate(players, 1))
    return in_play(table_id, *players, **{"finishes": finishes} | changes)


def in_round(*matches, earlier=(), **changes):
    """Its entrants are the players of these matches, unless `entrants` says."""
    players = sorted(player for match in matches for player in match.players)
    entrants = changes.pop("entrants", players)
    usual = {"stage": Stage.PLAYING, "rounds": (*earlier, matches)}
    return signing_up(*entrants, **usual | changes)


def first_round(**changes):
    return in_round(in_play(1, 1, 2), in_play(2, 3, 4), **changes)


def after_a_round(**changes):
    return in_round(won(1, 1, 2), won(2, 3, 4), **{"stage": Stage.BREAK} | changes)


def to_be_shown(tournament, **changes):
    """With these changes, and a message that is one version behind."""
    return replace(tournament, version=tournament.version + 1, **changes)
