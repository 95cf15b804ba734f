"""The state of a tournament, and the chores that follow from it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from bot.contests.contest import Contest
from bot.contests.tournament.parts import (
    CancelReason,
    Chore,
    Due,
    Entrant,
    EntrantState,
    Match,
    Stage,
)
from bot.contests.tournament.scoring import Finish, Standing, standings
from bot.games import AnyGame, Options, game_type
from bot.tables import Ending, Pace, Table
from bot.tables.steps import placing
from data.database import Connection
from data.queries import contests as queries

FEWEST_PLAYERS, MOST_PLAYERS = 4, 100
"""Computers included. A title takes as many people as the minimum, each with a finished game."""
UNTITLED = 0
"""Stored as everybody's place in a tournament that had too few people to give a title."""


@dataclass(frozen=True)
class Tournament(Contest):
    kind = "tournament"

    channel_id: int
    organiser: int
    game_name: str
    rules: dict[str, Any]
    pace: Pace
    round_count: int
    size: int
    """The number of players at a table."""
    break_length: float
    next_at: float
    """When the next round begins, when a round's tables are next checked, or when it ended."""
    timed: bool = False
    """Whether a starting time was chosen."""
    language: str | None = None
    """The organiser's language, or None if we have no translation for it."""
    stage: Stage = Stage.SIGN_UP
    cause: CancelReason | None = None
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[tuple[Match, ...], ...] = ()
    threads: tuple[int, ...] = ()
    threads_made: int = 0
    card_id: int | None = None
    """The thread link from which the next thread is to be made."""
    thread_at: float = 0.0
    """When Discord may allow another thread."""
    message_id: int | None = None
    posted_after: int = 0
    """How many reposts had fallen due when its message was last posted."""
    version: int = 1
    """Rises with each change that its message must show. `shown` is the version last shown."""
    shown: int = 0
    show_at: float = 0.0

    @property
    def key(self) -> str | None:
        """The channel's id while it is open, so that a channel has one tournament at a time."""
        return str(self.channel_id) if self.is_open else None

    @property
    def is_open(self) -> bool:
        return self.stage not in (Stage.OVER, Stage.CALLED_OFF)

    @property
    def game(self) -> type[AnyGame]:
        return game_type(self.game_name)

    @property
    def options(self) -> Options:
        return self.game.options_type.read_leniently(self.rules)

    @property
    def playing(self) -> list[int]:
        """Those who would be seated if a round began now."""
        return [each.player for each in self.entrants if each.entry is EntrantState.IN]

    @property
    def unfinished(self) -> list[Match]:
        return [match for match in self.matches if not match.finishes]

    @property
    def matches(self) -> tuple[Match, ...]:
        """The matches of the latest round."""
        return self.rounds[-1] if self.rounds else ()

    @property
    def reposts_due(self) -> int:
        """The number of threads made and rounds ended. After each, its message is posted anew."""
        return self.threads_made + len(self.rounds) - bool(self.unfinished)

    @property
    def needs_reposting(self) -> bool:
        return self.posted_after != self.reposts_due

    @cached_property
    def standings(self) -> list[Standing]:
        ranked = (each.player for each in self.entrants if each.entry is not EntrantState.REMOVED)
        return standings(ranked, (match.finishes for each in self.rounds for match in each))

    @property
    def has_title(self) -> bool:
        counted = (match for each in self.rounds for match in each if not match.void)
        finishes = (finish for match in counted for finish in match.finishes)
        return len({f.player for f in finishes if f.player > 0 and not f.forfeit}) >= FEWEST_PLAYERS

    def entrant(self, player: int | None) -> Entrant | None:
        return next((each for each in self.entrants if each.player == player), None)

    def match_of(self, player: int | None) -> Match | None:
        """The match that a player has yet to finish."""
        return next((match for match in self.unfinished if player in match.players), None)

    @property
    def chores(self) -> list[Due]:
        found = [self._chore_of(match) for match in self.unfinished]
        if self.is_open:
            next_chore = Chore.CHECK if self.stage is Stage.PLAYING else Chore.BEGIN_ROUND
            found.append(Due(self.next_at, next_chore))
        elif self.card_id:
            found.append(Due(0, Chore.REMOVE_THREAD_LINK))
        if self.shown != self.version:
            found.append(Due(self.show_at, Chore.SHOW))
        return sorted(filter(None, found), key=lambda due: list(Chore).index(due.chore))

    def _chore_of(self, match: Match) -> Due | None:
        if match.stopping:
            return Due(0, Chore.STOP, match)
        if not match.people:
            return Due(0, Chore.PLAY_OUT, match)
        if match.thread_id is None:
            return Due(self.thread_at, Chore.MAKE_THREAD)
        if not match.dealt:
            return Due(0, Chore.DEAL if match.called else Chore.CALL, match)
        return Due(0, Chore.UNSEAT, match) if match.leaving else None

    @property
    def due_at(self) -> float | None:
        return min((due.at for due in self.chores), default=None)

    def changed(self, **changes: Any) -> Self:
        """Like `replace`, for a change that the tournament's message must show."""
        return replace(self, version=self.version + 1, **changes)

    def with_match(self, table_id: int, **changes: Any) -> Self:
        latest = (replace(m, **changes) if m.table_id == table_id else m for m in self.matches)
        return replace(self, rounds=(*self.rounds[:-1], tuple(latest)))

    def with_entrant(self, player: int, **changes: Any) -> Self:
        entrants = (e._replace(**changes) if e.player == player else e for e in self.entrants)
        return self.changed(entrants=tuple(entrants))

    def with_threads_shared_out(self) -> Self:
        """Give each waiting match a free thread, even one that another has just left."""
        taken = {match.thread_id for match in self.unfinished}
        free = (thread for thread in self.threads if thread not in taken)
        waiting = (m for m in self.unfinished if m.people and m.thread_id is None)
        for match, thread in zip(waiting, free, strict=False):
            self = self.with_match(match.table_id, thread_id=thread)
        return self

    def table_ended(self, conn: Connection, table: Table) -> Self:
        return self.with_result(table.ended_at or 0, table.id, result_of(table))

    def with_result(self, now: float, table_id: int, result: list[tuple[int, bool]] | None) -> Self:
        """Finish a match, given each seat's place and forfeit, or None if its game is void."""
        match = next((each for each in self.unfinished if each.table_id == table_id), None)
        if match is None:
            return self
        by_seat = zip(match.players, result or [(1, False)] * len(match.players), strict=True)
        finishes = tuple(Finish(player, *each) for player, each in by_seat)
        after = self.with_match(table_id, finishes=finishes, void=result is None)
        if not self.is_open:
            return after
        for entrant in (self.entrant(each.player) for each in finishes if each.forfeit):
            if entrant and entrant.entry is EntrantState.IN and entrant.asked_in < len(self.rounds):
                after = after.with_entrant(entrant.player, entry=EntrantState.OUT)
        if after.unfinished:
            return after.changed().with_threads_shared_out()
        if len(self.rounds) == self.round_count:
            return after.changed(stage=Stage.OVER, next_at=now)
        return after.changed(stage=Stage.BREAK, next_at=now + self.break_length)

    def on_saved(self, conn: Connection) -> None:
        if self.stage is Stage.OVER:
            titled = self.has_title
            places = {
                each.player: each.place if titled else UNTITLED
                for each in self.standings
                if each.player > 0 and each.games
            }
            queries.set_places(conn, self.id, self.guild_id, places)


def result_of(table: Table) -> list[tuple[int, bool]] | None:
    if table.is_restored or table.ending in (None, Ending.CORRUPT, Ending.VOIDED):
        return None
    places = placing.places(table)
    return [(place, placing.forfeits(table, seat)) for seat, place in enumerate(places)]
