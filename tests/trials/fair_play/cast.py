"""Who does what during a game: the schemer's tricks, honest people's lapses, and accidents."""

from operator import methodcaller

from bot.tables.model.stage import Motion
from bot.tables.steps import invitations, lobby
from tests.trials.fair_play.sitting import LATECOMER, MODERATOR, SCHEMER, SECOND_ACCOUNT

_MOST_STEPS = 20_000


def _against_computers(action, *args):
    """A second account's powers and a deleted channel are the schemer's only in a solo game.

    In a game between people they are a stop from outside, which `Cast` makes as an accident.
    """
    return lambda sitting: sitting.witness.is_solo and getattr(sitting, action)(*args)


def _flip_friendly(sitting):
    sitting.use_lobby_step(SCHEMER, lobby.set_friendly, not sitting.witness.is_friendly)


def _use_lobby_powers(sitting):
    seat = sitting.run.rng.choice(sitting.table.seats)
    sitting.use_lobby_step(SCHEMER, lobby.remove, lobby.seat_key(seat))
    sitting.use_lobby_step(SCHEMER, lobby.add_computer)
    sitting.use_lobby_step(SCHEMER, invitations.close_to_others, True)


_OWN_ACTIONS = "look leave end withdraw_vote kick pause resume hint come_late free_channel forget"
TRICKS = [
    *(methodcaller(action, SCHEMER) for action in _OWN_ACTIONS.split()),
    _flip_friendly,
    _use_lobby_powers,
    methodcaller("come_late", SECOND_ACCOUNT),
    _against_computers("stop"),
    _against_computers("end", SECOND_ACCOUNT),
    _against_computers("kick", SECOND_ACCOUNT),
]


class Cast:
    """Each game draws a few tricks, since a schemer who tried them all would always leave early."""

    def __init__(self, sitting):
        self.sitting, self.run = sitting, sitting.run
        rng, chance = self.run.rng, self.run.chance
        self.tricks = rng.sample(TRICKS, rng.choice([1, 2, 3, 6]))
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
            return rng.choice(self.tricks)(sitting)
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
