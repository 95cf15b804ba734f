"""How a game ended, and what that means for each person at the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.computer import LEVELS
from bot.games.game import places_by
from bot.results.careers import Career, Scores, Tally
from bot.results.ratings import rated_against


class Caveat(StrEnum):
    """Why a game with other people counts for less than usual for one of them."""

    UNTOUCHED = "untouched"
    """They were dealt in, and took no part."""
    UNOPPOSED = "unopposed"
    """Nobody else took part."""
    STAYED = "stayed"
    """They stayed to the end, and the game counts only against those who left."""
    CAPPED = "capped"
    """They had reached the daily limit of rated games against some or all of the others."""
    EXCUSED = "excused"
    """They were removed, and had missed no turn."""
    RESTORED = "restored"
    """The game was under way in a restored backup. This applies to solo games too."""


@dataclass(frozen=True, slots=True)
class Finisher:
    """How a seat finished. A computer has a `level`, a person a `user_id` unless forgotten."""

    seat: int
    user_id: int | None
    name: str
    level: str | None
    place: int
    """Among everyone at the table, computers included."""
    forfeit: bool
    """Whether its person was away or gone at the end."""
    scores: tuple[int, ...]
    """The score of each finished hole, in a game that has holes."""
    touched: bool = True
    """Whether its person took any part in the game."""
    excused: bool = False
    """Whether its person was removed without having missed a turn."""


@dataclass(frozen=True, slots=True)
class Outcome:
    table_id: int
    guild_id: int
    game: str
    scoring: str | None
    ended_at: float
    hinted: bool
    complete: bool
    """Whether it was played to the end by the rules."""
    finishers: tuple[Finisher, ...]
    only_against_leavers: bool = False
    restored: bool = False

    @property
    def people(self) -> list[Finisher]:
        return [each for each in self.finishers if each.level is None]

    def places_among_people(self) -> list[int]:
        return places_by([(each.forfeit, each.place) for each in self.people])

    def caveat(self, person: Finisher) -> Caveat | None:
        """Why the game counts for nothing at all for this person."""
        if self.restored:
            return Caveat.RESTORED
        if len(self.people) == 1:
            return None
        if person.excused:
            return Caveat.EXCUSED
        if not person.touched:
            return Caveat.UNTOUCHED
        if sum(each.touched for each in self.people) == 1:
            return Caveat.UNOPPOSED
        return Caveat.STAYED if self.only_against_leavers and not person.forfeit else None

    def rivals(self) -> list[set[int]]:
        """For each of `people`, the indexes of those against whom the game counts.

        One can lose to an excused person but never beat them, so that nobody gains by a removal.
        """
        people, places = self.people, self.places_among_people()

        def counts(index: int, rival: int) -> bool:
            if rival == index or not people[rival].touched:
                return False
            return not people[rival].excused or places[rival] < places[index]

        everyone = range(len(people))
        return [
            set() if self.caveat(people[index]) else {r for r in everyone if counts(index, r)}
            for index in everyone
        ]

    def add_to(
        self, careers: list[Career], *, rate: bool, rivals: Sequence[set[int]] | None = None
    ) -> None:
        """Count this game in the careers of its people, given in the order of `people`.

        `rivals` replaces `rivals()`. Someone with no rivals has only their holes counted.
        """
        if self.restored:
            return
        if len(careers) == 1:
            self._add_solo(careers[0])
            return
        people, places = self.people, self.places_among_people()
        ratings = [career.rating for career in careers]
        for person, place, career, theirs in zip(
            people, places, careers, rivals or self.rivals(), strict=True
        ):
            if not self.caveat(person):
                self._add_holes(career.social, person)
            if not theirs:
                continue
            first = place == min(p for p, each in zip(places, people, strict=True) if each.touched)
            # A tie of everybody is nobody's win.
            beat_someone = any(places[rival] > place for rival in theirs)
            career.social.add(won=first and beat_someone and not person.forfeit)
            if rate:
                against = [(ratings[rival], places[rival]) for rival in theirs]
                career.rating = rated_against(career.rating, place, against, forfeit=person.forfeit)

    def _add_solo(self, career: Career) -> None:
        (person,) = self.people
        # Stopping while ahead of the computers is no win, and stopping while behind is a loss.
        lost = not self.complete or person.forfeit or person.place > 1
        if self.hinted and not lost:
            return
        won = not lost and any(each.place > 1 for each in self.finishers)
        level = max((each.level for each in self.finishers if each.level), key=LEVELS.index)
        for tally in (career.solo, career.levels.setdefault(level, Tally())):
            tally.add(won=won)
        if not self.hinted:
            self._add_holes(career.solo, person)

    def _add_holes(self, tally: Tally, person: Finisher) -> None:
        if self.scoring is None or not person.scores:
            return
        if not person.forfeit:
            scores = tally.scores.setdefault(self.scoring, Scores())
            scores.add(person.scores, whole_round=self.complete)
        elif self.scoring in tally.scores:
            tally.scores[self.scoring].add_forfeited(person.scores)
