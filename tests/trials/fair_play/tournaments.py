"""One seed's tournament, from its sign-up to its title, with every game played at a real table."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from types import SimpleNamespace

from bot.contests.tournament import rounds, steps
from bot.contests.tournament.matches import MatchTables
from bot.contests.tournament.parts import MatchResult, Stage
from bot.contests.tournament.player_names import PlayerName
from bot.contests.tournament.scoring import points
from bot.tables import Pace, Refusal
from bot.tables.steps import lobby
from data.marks import mark_of
from tests.trials.fair_play.cast import Cast
from tests.trials.fair_play.judge import LAST, deserved_places, judge
from tests.trials.fair_play.sitting import HONEST, MODERATOR, SCHEMER, TIMING, Sitting, person
from tests.trials.fair_play.tables import seeded, some_game
from tests.trials.fair_play.witness import require

PEOPLE_FOR_A_TITLE = 4


class MatchSitting(Sitting):
    def __init__(self, cup, table):
        super().__init__(cup.run, table)
        self.cup = cup

    def _notice_stop(self):
        """Others wait for it, so even a game against computers is stopped, not made private."""
        self.witness.was_stopped = self.is_over

    def end(self, user_id):
        was_over = self.is_over
        super().end(user_id)
        if self.witness.was_stopped and not was_over:
            self.cup.used_power.add(self.cup.numbers[user_id])

    def forget(self, user_id):
        self.cup.forget(user_id)


class Numbers(dict):
    """People's numbers in the server, by user id. Being forgotten gives one a new number."""

    def __missing__(self, user_id):
        return user_id


class Cup:
    """A tournament, driven as its chores drive it, and what the search has seen of it."""

    def __init__(self, run):
        self.run, self.numbers, self.casts = run, Numbers(), {}
        self.removed, self.used_power, self.seated = set(), set(), set()
        self.came, self.finished, self.points = set(), set(), Counter()
        rng = run.rng
        if run.chance(0.5):
            run.moderators.add(SCHEMER)
            run.note(SCHEMER, "is a moderator")
        organiser = rng.choice([SCHEMER, HONEST[0]])
        run.note(organiser, "organises")
        game_name, options = some_game(rng)
        self.tournament = steps.new_tournament(
            run.now,
            TIMING,
            organiser,
            guild_id=1,
            channel_id=1,
            game_name=game_name,
            options=options,
            pace=Pace.LIVE,
            rounds=rng.choice([1, 2, 2, 3]),
            size=rng.choice([2, 2, 3]),
            computers=rng.choice([0, 0, 1, 2]),
        )
        for user_id in [*HONEST[: rng.choice([2, 3, 4, 5])], *[SCHEMER] * run.chance(0.7)]:
            self.join(user_id)

    def change(self, user_id, step, *args):
        try:
            self.tournament = step(self.tournament, self.run.now, *args)
        except Refusal:
            return False
        self.run.note(user_id, f"{step.__name__}{args}")
        return True

    # What people do.

    def join(self, user_id):
        if self.change(user_id, steps.join, self.numbers[user_id], user_id):
            require(user_id not in self.removed, "a removal does not hold")

    def drop_out(self, user_id):
        self.change(user_id, steps.drop_out, self.numbers[user_id])

    def _rule(self, user_id, step, *args):
        asker = steps.Asker(self.numbers[user_id], user_id in self.run.moderators)
        done = self.change(user_id, step, asker, *args)
        if done and self.tournament.rounds:
            self.used_power.add(asker.player)
        return done

    def add_computer(self, user_id):
        self._rule(user_id, steps.add_computer)

    def begin(self, user_id):
        self._rule(user_id, steps.begin)

    def remove(self, user_id):
        player = self.run.rng.choice([each.player for each in self.tournament.entrants] or [0])
        target = self._user_id(player)
        if self._rule(user_id, steps.remove, player, target and mark_of(target, "key")) and target:
            self.removed.add(target)

    def end_round(self, user_id):
        if self._rule(user_id, steps.end_round, len(self.tournament.rounds)):
            for cast in self.casts.values():
                cast.sitting.stop(user_id)

    def call_off(self, user_id):
        self._rule(user_id, steps.ask_to_call_off)

    def forget(self, user_id):
        for cast in self.casts.values():
            if not cast.sitting.is_over:
                Sitting.forget(cast.sitting, user_id)
        self.run.note(user_id, "is forgotten by the tournament")
        self.tournament = self.tournament.person_forgotten(self.numbers[user_id])
        self.numbers[user_id] += 100

    def _user_id(self, player):
        return player % 100 if player > 0 and self.numbers[player % 100] == player else None

    # What happens by itself.

    def begin_round(self):
        self.run.now = max(self.run.now, self.tournament.next_at)
        self.change(None, rounds.begin_round, (), self.run.rng.getrandbits(40))
        for match in self.tournament.unfinished:
            self.seated.update(match.people)
            if match.people:
                self._deal(match)
            else:
                result = MatchResult([(1 + i, False, True) for i in range(len(match.players))])
                self.tournament = self.tournament.with_result(self.run.now, match.table_id, result)

    def _deal(self, match):
        names = {
            each: PlayerName(person(each % 100).name, self._user_id(each))
            if each > 0
            else PlayerName(f"computer {-each}", computer=True)
            for each in match.players
        }
        dealer = MatchTables(None, SimpleNamespace(now=lambda: self.run.now), TIMING)
        table = seeded(dealer._new_table(self.tournament, match, names), self.run.rng)
        table = lobby.with_cards_dealt(table, "salt")
        self.casts[match] = Cast(MatchSitting(self, table))
        self.tournament = rounds.mark_dealt(self.tournament, self.run.now, match.table_id)

    def play_on(self):
        stopping = {each.table_id for each in self.tournament.unfinished if each.stopping}
        for match, cast in list(self.casts.items()):
            if cast.sitting.is_over:
                self._take_result(match, self.casts.pop(match).sitting)
            else:
                require(match.table_id not in stopping, "a game under way does not go on")
                cast.step()

    def _take_result(self, match, sitting):
        judge(sitting)
        table = replace(sitting.table, id=match.table_id)
        self.tournament = self.tournament.table_ended(None, table)
        finishes = next(m for m in self.tournament.matches if m.table_id == table.id).finishes
        places, _ = deserved_places(sitting)
        if sitting.witness.was_stopped:
            places = _places_when_stopped(sitting, places)
        for each in sitting.witness.people:
            player, place = match.players[each.seat], places[each.seat]
            others = places[: each.seat] + places[each.seat + 1 :]
            halves = sum(2 * (other > place) + (other == place) for other in others)
            deserved = Fraction(5 * halves, len(others)) if place != LAST else 0
            got = points(finishes[each.seat], finishes)
            if each.user_id == SCHEMER:
                require(got <= deserved, "points are gained")
            else:
                require(got >= deserved, "points are taken from someone else")
            self.points[player] += got
            if each.is_in:
                self.came.add(player)
            if place != LAST and not sitting.witness.was_stopped:
                self.finished.add(player)

    def judge(self):
        tournament = self.tournament
        require(not self.used_power & self.seated, "a player has power over a tournament")
        rows = {each.player: each for each in tournament.standings}
        for player in self.came:
            is_kept = player in rows and rows[player].points == self.points[player]
            require(is_kept, "points already won are lost")
            absent = (rows[each] for each in self.seated - self.came if each in rows)
            is_above = all(rows[player].place < each.place for each in absent)
            require(is_above, "someone who never came ranks with someone who played")
        if tournament.stage is not Stage.OVER:
            return
        for winner in (each for each in tournament.winners if each > 0):
            is_best = self.points[winner] == max(self.points.values(), default=0)
            require(winner in self.finished and is_best, "a tournament is won without playing")
            is_contested = len(self.finished) >= PEOPLE_FOR_A_TITLE
            require(is_contested or not tournament.has_title, "a title is gained from too few")


def _places_when_stopped(sitting, places):
    """A draw among all but those who had left, or had let the first turn pass without coming."""
    is_early = sitting.table.game.turn == 1
    in_time = {each.seat for each in sitting.witness.people if is_early and not each.is_in}
    return [LAST if place == LAST and i not in in_time else 1 for i, place in enumerate(places)]


_POWERS = [Cup.remove, Cup.end_round, Cup.call_off]
_TRICKS = [*_POWERS, Cup.join, Cup.drop_out, Cup.add_computer, Cup.begin, Cup.forget]


def play_tournament(run):
    cup, rng = Cup(run), run.rng
    tricks, has_moderator = rng.sample(_TRICKS, 3), run.chance(0.4)
    while cup.tournament.is_open or cup.casts:
        rate = 0.02 if cup.casts else 0.4
        if cup.tournament.stage is Stage.BREAK and run.chance(0.3):
            cup.join(SCHEMER)
        elif run.chance(rate):
            rng.choice(tricks)(cup, SCHEMER)
        elif has_moderator and run.chance(rate / 2):
            rng.choice(_POWERS)(cup, MODERATOR)
        elif cup.casts:
            cup.play_on()
        else:
            cup.begin_round()
    cup.judge()
