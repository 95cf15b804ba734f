"""Taking someone off a server's leaderboards, and putting them back."""

from bot.results.careers import load_careers
from data.database import Connection
from data.queries import players, rankings
from data.queries.rankings import Ladder, ScoreChange


def set_off_boards(conn: Connection, guild_id: int, player: int, *, off: bool) -> None:
    """Their results stay, and their totals go on being kept, so putting back loses nothing."""
    players.change(conn, guild_id, player, off_boards=off)
    rankings.remove(conn, guild_id, player)
    if off:
        return
    steps = [
        ScoreChange(Ladder(guild_id, game, season, measure), player, None, score)
        for game, season in players.seasons_played(conn, guild_id, player)
        for career in load_careers(conn, guild_id, game, season, [player]).values()
        for measure, score in career.standings().items()
    ]
    rankings.move(conn, steps)
