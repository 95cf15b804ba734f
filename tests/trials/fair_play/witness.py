"""What the search knows of a game from what people did, without asking the table."""

from dataclasses import dataclass, field

MISSES_TO_AWAY = 3


class Exploit(AssertionError):
    """Something that the rules of fair play forbid has happened."""


def require(condition, exploit):
    if not condition:
        raise Exploit(exploit)


@dataclass
class Conduct:
    """How one person who was dealt a seat has behaved."""

    seat: int
    user_id: int
    took_part: bool = False
    is_excused: bool = False
    """They never came, or were removed, so the game is nothing to them."""
    has_left: bool = False
    is_silent: bool = False
    """Their turn has run out, and they have done nothing since."""
    is_forgotten: bool = False
    had_gone_out: bool = False
    """Whether they were out of cards when they were last there."""
    misses_in_a_row: int = 0
    misses: int = 0
    agreed_to_end: int | None = None
    """How many holes were finished when they voted to end."""

    @property
    def is_in(self):
        return self.took_part and not self.is_excused

    @property
    def is_playing(self):
        return not (self.is_excused or self.has_left)

    @property
    def is_away(self):
        return self.is_silent and self.misses_in_a_row >= MISSES_TO_AWAY


@dataclass
class Witness:
    is_friendly: bool
    """What the lobby said before the deal."""
    people: list[Conduct]
    capped_pairs: tuple = ()
    was_helped: bool = False
    was_stopped: bool = False
    """Whether a game between people was stopped by somebody or something outside it."""
    timed_out_at_end: bool = False
    latecomers: set[int] = field(default_factory=set)

    @property
    def is_solo(self):
        return len(self.people) == 1

    def find(self, user_id):
        """The conduct of the person whose own seat this still is, or was until they left it."""
        theirs = (each for each in self.people if each.user_id == user_id)
        return next((each for each in theirs if not (each.is_excused or each.is_forgotten)), None)

    def playing(self, user_id):
        person = self.find(user_id)
        return person if person and person.is_playing else None

    def took_part(self, user_id, game):
        if person := self.playing(user_id):
            require(person.took_part or game.turn == 1, "someone is in after seeing how it goes")
            person.took_part, person.is_silent = True, False
            person.had_gone_out = person.seat in game.out

    def left(self, user_id, game):
        if person := self.playing(user_id):
            person.has_left, person.is_excused = True, not person.took_part
            person.had_gone_out = person.seat in game.out

    def turn_ran_out(self, seats):
        for person in self.people:
            if person.seat in seats and person.is_playing and not person.is_away:
                person.is_silent, person.is_excused = True, not person.took_part
                person.misses_in_a_row += 1
                person.misses += 1

    def all_agreed_to_end(self, game):
        present = [each for each in self.people if each.is_playing and not each.is_away]
        return bool(present) and all(each.agreed_to_end == len(game.rounds) for each in present)
