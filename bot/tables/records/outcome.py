"""How a game ended, and what that means for each person at the table."""

from dataclasses import dataclass

from bot.computer import LEVELS
from bot.games.game import places_by
from bot.tables.records.careers import Career, Scores, Tally
from bot.tables.records.ratings import rated


@dataclass(frozen=True, slots=True)
class Finisher:
    """One seat. A computer has a `level`, a person a `user_id`, a forgotten person neither."""

    seat: int
    user_id: int | None
    name: str
    level: str | None
    place: int
    """At the table, computers included."""
    forfeit: bool
    """Away or gone at the end."""
    scores: tuple[int, ...]
    """Of the finished holes, in a game that has them."""


@dataclass(frozen=True, slots=True)
class Outcome:
    table_id: int
    guild_id: int
    game: str
    scoring: str | None
    ended_at: float
    hinted: bool
    complete: bool
    """Played to the end by the rules."""
    finishers: tuple[Finisher, ...]

    @property
    def people(self) -> list[Finisher]:
        return [each for each in self.finishers if each.level is None]

    def places_among_people(self) -> list[int]:
        return places_by([(each.forfeit, each.place) for each in self.people])

    def add_to(self, careers: list[Career], *, rate: bool) -> None:
        """Count this game in the careers of its people, given in the order of `people`."""
        if len(careers) == 1:
            self._add_solo(careers[0])
            return
        people, places = self.people, self.places_among_people()
        for person, place, career in zip(people, places, careers, strict=True):
            # A tie of everybody is nobody's win.
            self._add(career.social, person, won=place == 1 < max(places))
        if rate:
            after = rated([c.rating for c in careers], places, [p.forfeit for p in people])
            for career, rating in zip(careers, after, strict=True):
                career.rating = rating

    def _add_solo(self, career: Career) -> None:
        (person,) = self.people
        # Stopping while ahead of the computers is no win, and stopping while behind is a loss.
        last = max(each.place for each in self.finishers)
        won = self.complete and not person.forfeit and person.place == 1 < last
        self._add(career.solo, person, won=won)
        level = max((each.level for each in self.finishers if each.level), key=LEVELS.index)
        career.levels.setdefault(level, Tally()).add(won=won)

    def _add(self, tally: Tally, person: Finisher, *, won: bool) -> None:
        tally.add(won=won and not person.forfeit)
        if self.scoring is None or not person.scores:
            return
        if not person.forfeit:
            scores = tally.scores.setdefault(self.scoring, Scores())
            scores.add(person.scores, whole_round=self.complete)
        elif self.scoring in tally.scores:
            tally.scores[self.scoring].add_forfeited(person.scores)
