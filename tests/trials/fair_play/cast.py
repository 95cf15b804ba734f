"""Who does what during a game: the schemer's tricks, honest people's lapses, and accidents."""

from bot.tables.steps import invitations, lobby
from bot.tables.model.stage import Motion
from tests.trials.fair_play.sitting import LATECOMER, MODERATOR, SCHEMER, SECOND_ACCOUNT, Sitting

_MOST_STEPS = 20_000


def _against_computers(trick):
    """A second account's powers and a deleted channel are the schemer's only in a solo game.

    In a game between people they are a stop from outside, which `Cast` makes as an accident.
    """
    return lambda sitting, user_id: sitting.witness.is_solo and trick(sitting)


def _flip_friendly(sitting, user_id):
    sitting.use_lobby_step(user_id, lobby.set_friendly, not sitting.witness.is_friendly)


def _use_lobby_powers(sitting, user_id):
    seat = sitting.run.rng.choice(sitting.table.seats)
    sitting.use_lobby_step(user_id, lobby.remove, lobby.seat_key(seat))
    sitting.use_lobby_step(user_id, lobby.add_computer)
    sitting.use_lobby_step(user_id, invitations.close_to_others, True)


TRICKS = [
    Sitting.look,
    Sitting.leave,
    Sitting.end,
    Sitting.withdraw_vote,
    Sitting.kick,
    Sitting.pause,
    Sitting.resume,
    Sitting.hint,
    Sitting.come_late,
    Sitting.free_channel,
    Sitting.forget,
    _flip_friendly,
    _use_lobby_powers,
    lambda sitting, user_id: sitting.come_late(SECOND_ACCOUNT),
    _against_computers(lambda sitting: sitting.stop()),
    _against_computers(lambda sitting: sitting.end(SECOND_ACCOUNT)),
    _against_computers(lambda sitting: sitting.kick(SECOND_ACCOUNT)),
]


class Cast:
    """Each game draws a few tricks, since a schemer who tried them all would always leave early."""

    def __init__(self, sitting, tricks=TRICKS):
        self.sitting, self.run = sitting, sitting.run
        rng, chance = self.run.rng, self.run.chance
        self.tricks = rng.sample(tricks, rng.choice([1, 2, 3, 6]))
        self.eagerness = rng.choice([0.03, 0.1, 0.3])
        self.honest = [each.user_id for each in sitting.witness.people if each.user_id != SCHEMER]
        self.idlers = [user_id for user_id in self.honest if chance(0.2)]
        self.idlers += [SCHEMER] * chance(0.5)
        self.idle = {user_id for user_id in self.idlers if chance(0.4)}
        self.are_agreeable, self.has_accidents = chance(0.4), chance(0.3)
        self.steps = 0

    def step(self):
        sitting, rng, chance = self.sitting, self.run.rng, self.run.chance
        self.steps += 1
        assert self.steps < _MOST_STEPS, "the game never ends"
        if self.steps == 1:
            sitting.glance(SCHEMER)
        for user_id in self.idlers:
            if chance(0.08):
                self.idle ^= {user_id}
                if user_id not in self.idle and sitting.witness.playing(user_id):
                    return sitting.look(user_id)
        if chance(self.eagerness / (4 if SCHEMER in self.idle else 1)):
            return rng.choice(self.tricks)(sitting, SCHEMER)
        if self.are_agreeable and sitting.table.ballots and self.honest and chance(0.5):
            return self._agree(rng.choice(self.honest))
        if self.has_accidents and chance(0.05):
            return self._accident()
        return sitting.play_on(self.idle)

    def _agree(self, user_id):
        sitting = self.sitting
        ballot = self.run.rng.choice(sitting.table.ballots)
        if ballot.motion is Motion.KICK:
            sitting.kick(user_id, ballot.about)
        else:
            votes = {Motion.END: sitting.end, Motion.PAUSE: sitting.pause}
            votes.get(ballot.motion, sitting.resume)(user_id)

    def _accident(self):
        sitting, rng = self.sitting, self.run.rng
        accidents = [
            (sitting.end, MODERATOR),
            (sitting.kick, MODERATOR),
            (sitting.stop, None),
            (sitting.come_late, LATECOMER),
            (sitting.leave, LATECOMER),
        ]
        if self.honest:
            own = (sitting.leave, sitting.end, sitting.kick, sitting.pause)
            accidents += [(action, rng.choice(self.honest)) for action in own]
        action, user_id = rng.choice(accidents)
        action(user_id)
