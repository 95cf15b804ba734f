"""The rules, each taken out in a way that lets an old exploit back in."""

from typing import NamedTuple

from bot.tables import Ending
from bot.tables.model.stage import Motion
from bot.tables.model.terms import Stakes
from bot.tables.steps import ballots, ending, host, kicks, lobby, placing, play, seats, series
from cogs.play.screens import panel


class RuleOut(NamedTuple):
    """Without the rule, `owner.name` is `instead`, and the search is to report `exploit`."""

    owner: object
    name: str
    instead: object
    exploit: str


_forfeits, _no_shows, _missing = placing.forfeits, seats.replace_no_shows, ballots.votes_missing


def _set_friendly_at_any_time(table, now, actor, is_friendly):
    return table.with_terms(stakes=Stakes.FRIENDLY) if is_friendly else table


def _no_shows_only_at_the_end(table, indexes):
    return _no_shows(table, indexes) if isinstance(indexes, range) else table


def _only_leaving_forfeits(table, index):
    return not table.seats[index].is_occupied and _forfeits(table, index)


def _one_vote_ends(table, motion, target=None):
    return 0 if motion is Motion.END else _missing(table, motion, target)


def _host_or_moderator(table, actor):
    return actor.is_moderator or table.is_host(actor.id)


def _removed_is_last(table, actor, target):
    return seats.leave(seats.bar(table, table.seats[target].user_id), target)


def _gives_way(table, now):
    return ending.end(table, now, Ending.IDLE) if table.is_solo else table


def _anyone_seated(table, actor):
    return actor.is_moderator or table.is_seated(actor.id)


DODGED, GIVEN, GAINED = "a loss is dodged", "a loss is given", "(a win|rating) is gained"

AT_TABLES = {
    "1 the stakes are fixed at the deal": RuleOut(
        lobby, "set_friendly", _set_friendly_at_any_time, DODGED
    ),
    "2 whoever misses their first turn was never there": RuleOut(
        seats, "replace_no_shows", _no_shows_only_at_the_end, "after seeing how it goes|never came"
    ),
    "2 no hidden card is shown before one is in": RuleOut(
        panel, "_has_hidden_cards", lambda table, index: False, "a hidden card is shown"
    ),
    "3 leaving is losing": RuleOut(seats, "leave", seats.give_to_computer, DODGED),
    "3 being away at the end is losing": RuleOut(
        placing, "forfeits", _only_leaving_forfeits, f"{DODGED}|{GAINED}"
    ),
    "3 a game against computers cannot be stopped": RuleOut(
        ending, "can_go_private", lambda table: False, DODGED
    ),
    "4 a player cannot end a rated game": RuleOut(
        ending, "is_in_charge", _host_or_moderator, f"{DODGED}|{GAINED}"
    ),
    "4 a player cannot remove another": RuleOut(
        kicks, "is_in_charge", _host_or_moderator, "a player has power over a rated game"
    ),
    "5 a removal makes nobody lose": RuleOut(kicks, "_remove", _removed_is_last, GIVEN),
    "5 a stop counts only against leavers": RuleOut(
        placing, "was_stopped", lambda table: False, "a stopped game counts"
    ),
    "5 a vote removes only for missed turns": RuleOut(
        kicks, "_why_safe", lambda table, target: "", GIVEN
    ),
    "5 no game gives way": RuleOut(ending, "free_channel", _gives_way, GIVEN),
    "6 ending takes everyone": RuleOut(ballots, "votes_missing", _one_vote_ends, GAINED),
    "7 help costs the win": RuleOut(
        play, "helped", lambda table, now: table, "a win is gained with help"
    ),
    "a lobby is its host's": RuleOut(host, "is_in_charge", _anyone_seated, "a lobby is taken"),
    "a rematch is its players'": RuleOut(
        series, "_require_part_in", lambda old, user_id: None, "a rematch is taken"
    ),
}
