"""One table, driven through its steps as the cogs and the clock drive it, before a witness."""

from dataclasses import dataclass, field, replace
from importlib import import_module
from random import Random

from bot.computer import choose_move
from bot.games.cards import packs
from bot.tables import Actor, Ending, Person, Refusal, Standing, Status, Timing
from bot.tables.model.seat import Forgotten
from bot.tables.model.stage import Motion
from bot.tables.steps import (
    ballots,
    computers,
    deadlines,
    ending,
    kicks,
    latecomers,
    pauses,
    play,
    seats,
)
from cogs.play.screens.panel import panel_screen
from tests.trials.fair_play.witness import Conduct, Witness, require

TIMING = Timing()
SCHEMER, SECOND_ACCOUNT, MODERATOR, LATECOMER = 1, 2, 3, 4
HONEST = range(11, 18)
_NAMES = {SCHEMER: "schemer", SECOND_ACCOUNT: "second account", MODERATOR: "moderator"}


def person(user_id):
    return Person(user_id, _NAMES.get(user_id, f"player {user_id}"))


def chosen_move(game, seat):
    """Everybody plays equally well, so nobody gains by who makes a move."""
    return choose_move(game.view(seat), "normal", Random(f"{game.turn}:{seat}"))


@dataclass
class Run:
    """What the tables of one seed share."""

    rng: Random
    now: float = 1_000_000.0
    log: list[str] = field(default_factory=list)
    moderators: set[int] = field(default_factory=lambda: {SECOND_ACCOUNT, MODERATOR})

    def chance(self, probability):
        return self.rng.random() < probability

    def note(self, user_id, what):
        self.log.append(f"{person(user_id).name}: {what}" if user_id else what)


class Sitting:
    def __init__(self, run, table, is_friendly=False, capped_pairs=()):
        self.run = run
        self.table = deadlines.restart_wait(table, run.now, TIMING)
        people = [Conduct(i, seat.user_id) for i, seat in enumerate(table.seats) if seat.user_id]
        self.witness = Witness(is_friendly, people, capped_pairs)
        self.removed = set()
        run.note(None, f"dealt {table.game_name} to {[seat.name for seat in table.seats]}")

    def change(self, step, *args):
        """Take a step as `Tables.change` does. Returns whether it was allowed."""
        before = self.table
        if not before.is_open:
            return False
        try:
            after = step(before, self.run.now, *args)
        except Refusal:
            return False
        if after is not before:
            self.table = deadlines.advance(before, after, self.run.now, TIMING)
        self._notice_votes_out(before)
        return True

    def _notice_votes_out(self, before):
        """Any step can decide a vote to remove someone, which must be for missing turns."""
        for each in self.witness.people:
            is_new = self.table.is_barred(each.user_id) and each.user_id not in self.removed
            if is_new and each.is_playing and self.table.seats[each.seat].is_dealt_in:
                self.removed.add(each.user_id)
                require(each.misses_in_a_row or each.misses >= 3, "a loss is given by a removal")
                self.witness.left(each.user_id, before.game)

    def actor(self, user_id):
        return Actor(user_id, user_id in self.run.moderators)

    def _is_outside_moderator(self, user_id):
        is_player = self.witness.find(user_id) or user_id in self.witness.latecomers
        return user_id in self.run.moderators and not is_player

    def _do(self, user_id, what, step, *args):
        """Any command or tap of the game first brings its sender back, and puts them in."""
        if self.table.is_open:
            self.witness.took_part(user_id, self.table.game)
        self.change(seats.come_back, user_id)
        self.change(seats.take_part, user_id)
        turn, done = self.table.game.turn, self.change(step, *args)
        if what:
            self.run.note(user_id, f"{what}, in turn {turn}{'' if done else ' (refused)'}")
        return done

    # What people do.

    def look(self, user_id):
        self._do(user_id, "looks", lambda table, now: table)

    def glance(self, user_id):
        """See the panel that the lobby left them, which changes with no tap of theirs."""
        watcher = self.witness.playing(user_id)
        if watcher and not watcher.took_part and self.table.is_open:
            game = self.table.game.copy()
            hidden_cards = import_module(f"tests.bot.games.{self.table.game_name}")
            hidden_cards.change_hidden(game, None, lambda card: packs(1, jokers=False)[0])
            twin = self.table.with_stage(deal=replace(self.table.deal, game=game))
            is_alike = panel_screen(self.table, user_id) == panel_screen(twin, user_id)
            require(is_alike, "a hidden card is shown to someone who is not in")

    def move(self, user_id, seat):
        text = str(chosen_move(self.table.game, seat))
        mover = self.witness.playing(user_id)
        if self._do(user_id, "", play.move, user_id, text, self.table.move_count) and mover:
            mover.misses_in_a_row, mover.had_gone_out = 0, seat in self.table.game.out

    def leave(self, user_id):
        if self.table.is_open:
            self.change(seats.come_back, user_id)
            self.run.note(user_id, f"leaves, in turn {self.table.game.turn}")
            self.witness.left(user_id, self.table.game)
            self.change(play.leave, user_id)

    def end(self, user_id):
        voter, game = self.witness.playing(user_id), self.table.game
        is_outsider = self._is_outside_moderator(user_id)
        if not self._do(user_id, "ends", ending.ask_to_end, self.actor(user_id)):
            return
        if is_outsider:
            self._notice_stop()
        elif voter and sum(not each.is_excused for each in self.witness.people) == 1:
            self.witness.left(user_id, game)
        elif voter:
            voter.agreed_to_end = len(game.rounds)

    def _notice_stop(self):
        self.witness.was_stopped = not (self.table.is_open or self.witness.is_solo)

    def withdraw_vote(self, user_id):
        if self._do(user_id, "withdraws", ballots.withdraw, user_id, Motion.END):
            voter = self.witness.playing(user_id)
            if voter and self.table.is_open:
                voter.agreed_to_end = None

    def kick(self, user_id, seat=None):
        if seat is None:
            seat = self.run.rng.randrange(len(self.table.seats))
        target = self.table.seats[seat].user_id
        may_remove = self._is_outside_moderator(user_id) or self.witness.is_friendly
        self._do(user_id, f"kicks seat {seat}", kicks.kick, self.actor(user_id), seat)
        if target and not self.table.seats[seat].is_person:
            self.removed.add(target)
            self.witness.latecomers.discard(target)
            require(may_remove, "a player has power over a rated game")
            if (removed := self.witness.find(target)) and not self.witness.is_solo:
                removed.is_excused = True

    def pause(self, user_id):
        self._do(user_id, "asks to pause", pauses.ask, user_id)

    def resume(self, user_id):
        if self.table.pause:
            which = self.table.playing.pauses
            self._do(user_id, "asks to play on", pauses.ask_to_resume, user_id, which)

    def hint(self, user_id):
        if self._do(user_id, "takes a hint", play.take_hint, user_id, self.table.move_count):
            self.witness.was_helped = True

    def come_late(self, user_id):
        """Ask for a computer's seat, which the host gives."""
        asked = self._do(user_id, "asks for a seat", latecomers.ask_to_play, person(user_id))
        host = self.table.host and self.table.host.user_id
        if asked and host and self._do(host, "admits them", latecomers.admit, host, user_id):
            require(user_id not in self.removed, "a removal does not hold")
            self.witness.was_helped = True
            self.witness.latecomers.add(user_id)

    def use_lobby_step(self, user_id, step, *args):
        self._do(user_id, f"{step.__name__}{args}", step, self.actor(user_id), *args)

    def free_channel(self, user_id):
        if not self.table.is_private and self.change(ending.free_channel):
            self.run.note(user_id, "starts another table in the channel")

    def stop(self, by=None):
        """The channel is deleted, or a tournament's round is ended."""
        if not self.table.is_private and self.change(ending.stop, by):
            self.run.note(by, "stops the table" if by else "the channel is deleted")
            self._notice_stop()

    def forget(self, user_id):
        """What `/forget-me` does to an open table: a step, and then an erasure in the database."""
        self.run.note(user_id, "is forgotten")
        self.witness.left(user_id, self.table.game)
        self.change(play.leave, user_id)
        if forgotten := self.witness.find(user_id):
            forgotten.is_forgotten = True
        self.witness.latecomers.discard(user_id)
        table, index = self.table, self.table.find_seat(user_id)
        if index is not None:
            who = table.seats[index].who
            who = replace(who, person=Forgotten()) if table.seats[index].level else Forgotten()
            table = table.with_seat(index, who=who, is_host=False)
        self.table = replace(table, guests=tuple(g for g in table.guests if g.user_id != user_id))

    # What happens by itself.

    def play_on(self, idle):
        """Make the next move: a computer's, a person's or, if all due are `idle`, the clock's."""
        table = self.table
        if due := computers.to_move(table):
            moves = [(due[0], chosen_move(table.game, due[0]))]
            self.change(computers.carry_out, computers.PlannedMoves(table.move_count, moves))
            return
        for index in () if table.pause else (*table.recalled, *table.game.to_act):
            seat = table.seats[index]
            if seat.user_id and seat.user_id not in idle and seat.standing is not Standing.LEFT:
                if index in table.recalled:
                    self.look(seat.user_id)
                else:
                    self.move(seat.user_id, index)
                return
        self._wait_for_deadline()

    def _wait_for_deadline(self):
        table = self.table
        self.run.now = max(self.run.now, table.wait.deadline)
        self.run.note(None, f"time runs out, in turn {table.game.turn}")
        if not (table.is_paused or table.recalled):
            self.witness.turn_ran_out(table.game.to_act)
        self.change(deadlines.expire, TIMING)
        self.witness.timed_out_at_end = self.table.ending is Ending.IDLE

    @property
    def is_over(self):
        return self.table.status is not Status.PLAYING
