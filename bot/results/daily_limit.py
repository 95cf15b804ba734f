"""The daily limit: only so many games a day against any one person move a rating or add a win.

It counts by pair, so adding a third player does not reset it. Nor does being forgotten: as nothing
identifies such a person, they are assumed to be anyone who has been new to the server since.
"""

from collections.abc import Sequence
from functools import cache

from bot.durations import DAY
from bot.results.outcome import Outcome
from data.database import Connection
from data.queries import recent_rivals
from data.queries.recent_rivals import Meeting

RATED_GAMES_A_DAY = 3


def rivals_within_limit(
    conn: Connection, outcome: Outcome, numbers: Sequence[int]
) -> list[set[int]]:
    """Return `outcome.rivals()`, less those over the limit. `numbers` are of `outcome.people`."""
    guild_id, now = outcome.guild_id, outcome.ended_at
    rivals = outcome.rivals()
    if not any(rivals):
        return rivals
    opened_at = recent_rivals.opened_at(conn, outcome.table_id, default=now)
    here = [
        Meeting(0, number, None if person.user_id else opened_at)
        for number, person in zip(numbers, outcome.people, strict=True)
    ]

    @cache
    def first_game_at(player: int) -> float:
        return recent_rivals.first_game_at(conn, guild_id, player, default=now)

    def may_be_same_rival(first: Meeting, second: Meeting) -> bool:
        if first.forgotten_since is None:
            first, second = second, first
        if first.forgotten_since is None:
            return first.rival == second.rival
        both_forgotten = second.forgotten_since is not None
        return both_forgotten or first_game_at(second.rival) >= first.forgotten_since

    def has_room(today: list[Meeting], rival: Meeting) -> bool:
        games = {each.game for each in today if may_be_same_rival(each, rival)}
        return len(games) < RATED_GAMES_A_DAY

    allowed = []
    for number, theirs in zip(numbers, rivals, strict=True):
        today = recent_rivals.rated_since(conn, guild_id, outcome.game, number, now - DAY)
        allowed.append({index for index in theirs if has_room(today, here[index])})
    return allowed
