"""The oracle: what each person deserves, from the witness and the cards, against what they got.

It shares only the games' rules and the rating formula with the code under test. A game that
nobody had the right to end is compared with its twin, in which the same cards are played on.
"""

from copy import deepcopy

from bot.results.careers import Career
from bot.results.ratings import Rating, rated_against
from bot.tables import Status
from bot.tables.steps import counting
from tests.trials.fair_play.sitting import SCHEMER, chosen_move
from tests.trials.fair_play.witness import require

LAST = 99
_ROUNDING = 1e-9


def played_on(game):
    twin = game.copy()
    while not twin.over:
        twin.play(twin.to_act[0], chosen_move(twin, twin.to_act[0]))
    return list(twin.result().places)


def as_it_stands(game):
    """A merit for each seat, lower being better, or None if nothing tells the players apart."""
    if game.name == "palace":
        merits = list(game.standings().places) if game.under_way else []
    else:
        totals = [sum(scores) for scores in zip(*game.rounds, strict=True)]
        merits = [sum(other < total for other in totals) for total in totals]
    return merits if len(set(merits)) > 1 else None


def has_lost_by_leaving(witness, person):
    is_gone = (person.is_away or witness.timed_out_at_end) and not witness.was_stopped
    return (person.has_left or is_gone) and not person.had_gone_out


def deserved_places(sitting):
    """The merit of every seat, lower being better, and whether it counts only against leavers."""
    witness, game = sitting.witness, sitting.table.game
    stayers = [p for p in witness.people if p.is_in and not has_lost_by_leaving(witness, p)]
    if witness.was_stopped:
        merits = as_it_stands(game)
    elif witness.all_agreed_to_end(game) and not game.over:
        merits = as_it_stands(game) or ([1] * game.players if len(stayers) == 1 else None)
    else:
        merits = played_on(game)
    places = list(merits or [1] * game.players)
    for person in witness.people:
        if person not in stayers:
            places[person.seat] = LAST
    return places, witness.was_stopped or merits is None


def judge(sitting):
    """Raise `Exploit` if the schemer got more than they deserve, or anybody else less."""
    witness, table, rng = sitting.witness, sitting.table, sitting.run.rng
    before = {seat: Career(Rating(mu=rng.uniform(15, 35))) for seat in range(len(table.seats))}
    after = deepcopy(before)
    if table.status is Status.FINISHED:
        counting.outcome(table).add_to(after, rate=True)
    places, only_leavers = deserved_places(sitting)
    for person in witness.people:
        career, is_unchanged = after[person.seat], after[person.seat] == before[person.seat]
        if witness.is_friendly:
            require(is_unchanged, "a friendly game counts")
        elif not person.is_in:
            require(is_unchanged, "a game counts for someone who never came, or was removed")
        elif only_leavers and places[person.seat] != LAST:
            require(is_unchanged, "a stopped game counts for someone who stayed")
        elif witness.is_solo:
            _judge_solo(witness, person, places, career)
        elif not (rivals := _rivals(witness, person)):
            require(is_unchanged, "a game counts with no rated opponent")
        else:
            _judge_rated(witness, person, places, rivals, before, career)


def _rivals(witness, person):
    others = (each.seat for each in witness.people if each.is_in and each is not person)
    return [s for s in others if tuple(sorted((s, person.seat))) not in witness.capped_pairs]


def _judge_solo(witness, person, places, career):
    has_lost = places[person.seat] > min(places)
    require(not career.social.games, "a game against computers is rated")
    if has_lost:
        require(career.solo.games and not career.solo.wins, "a loss is dodged")
    elif witness.was_helped:
        require(not career.solo.wins, "a win is gained with help")
    elif max(places) > min(places):
        require(career.solo.wins, "a loss is given to someone else")


def _judge_rated(witness, person, places, rivals, before, career):
    place, rating = places[person.seat], before[person.seat].rating
    best = min(places[each.seat] for each in witness.people if each.is_in)
    has_won = place == best and any(places[seat] > place for seat in rivals)
    against = [(before[seat].rating, places[seat]) for seat in rivals]
    deserved = rated_against(rating, place, against, forfeit=place == LAST).mu
    if best == LAST:  # Nobody stayed, so any order will do if nobody gains by it.
        require(career.social.games, "a loss is dodged")
        require(career.rating.mu <= rating.mu and not career.social.wins, "rating is gained")
    elif person.user_id == SCHEMER:
        require(career.social.games or has_won, "a loss is dodged")
        require(career.social.wins <= has_won, "a win is gained")
        require(career.rating.mu <= deserved + _ROUNDING, "rating is gained")
    else:
        is_fair = career.rating.mu >= deserved - _ROUNDING and career.social.wins >= has_won
        require(is_fair, "a loss is given to someone else")
