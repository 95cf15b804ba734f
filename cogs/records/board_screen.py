"""A leaderboard as a message, and the menus that lead to the others."""

from bot import render
from bot.games import GAMES, game_type
from bot.games.words import counted
from bot.tables import Refusal
from bot.tables.records import boards
from bot.tables.records.boards import Entry, Leaderboard
from bot.tables.records.careers import (
    ALL_TIME,
    AVERAGE,
    HOLES_FOR_AN_AVERAGE,
    RATING,
    SOLO,
    SOLO_POINTS,
    WINS,
    Tally,
)
from cogs.kit.screen import Button, Choice, Row, Screen, Select
from cogs.kit.taps import Tap, tap_id
from cogs.records import words
from cogs.screens.parts import GOLD, MEDALS

BOARDS = {RATING: "Rating", WINS: "Wins", AVERAGE: "Best average", SOLO: "Solo"}

_SEASONS_IN_A_MENU = 24


def boards_of(game: str) -> list[str]:
    scored = game_type(game).options_type.read({}).scoring is not None
    return [by for by in BOARDS if scored or by != AVERAGE]


def leaderboard_screen(board: Leaderboard) -> Screen:
    return Screen.of(
        _heading(board),
        _rows(board, mark_own=True),
        _own_row(board),
        _footnote(board),
        _board_menu(board),
        _scoring_menu(board),
        _season_menu(board),
        _buttons(board),
        accent=GOLD,
    )


def posted_screen(board: Leaderboard) -> Screen:
    """For everyone in the channel. Its one button gives each their own copy."""
    return Screen.of(
        _heading(board),
        _rows(board, mark_own=False),
        _footnote(board),
        (Button("Where am I?", _id(board, "board", board.page)),),
        accent=GOLD,
    )


# Every button and every choice of a menu names in full the board that it leads to.


def _address(game: str, by: str, season: int, scoring: str | None = None) -> str:
    return f"{game}/{by}/{season}/{scoring or ''}"


def _id(board: Leaderboard, action: str, page: int) -> str:
    return tap_id(action, 0, page, _address(board.game, board.by, board.season, board.scoring))


def chosen(tap: Tap) -> boards.Choice:
    match (tap.values[0] if tap.values else tap.argument).split("/", 3):
        case [game, by, season, scoring] if game in GAMES and by in BOARDS and season.isdecimal():
            return boards.Choice(game, by, int(season), scoring or None, page=tap.moment)
    raise Refusal("I don't know that board. `/leaderboard` shows those there are.")


def _heading(board: Leaderboard) -> str:
    about = [_season_name(board.season, board.current_season), board.scoring]
    if board.pages > 1:
        about.append(f"page {board.page + 1} of {board.pages}")
    title = f"{game_type(board.game).title} · {BOARDS[board.by]}"
    return f"### {title}\n-# {' · '.join(filter(None, about))}"


def _season_name(season: int, current: int) -> str:
    if season == ALL_TIME:
        return "All time"
    return f"Season {season}" + (" (ended)" if season < current else "")


def _rows(board: Leaderboard, *, mark_own: bool) -> str:
    if not board.entries:
        return f"Nobody is on this board. {_way_on(board)}"
    return "\n".join(_row(board, each, mark_own and each == board.own) for each in board.entries)


def _own_row(board: Leaderboard) -> str | None:
    if not board.entries or board.own in board.entries:
        return None
    if board.own and board.own.rank:
        return _row(board, board.own, own=True)
    return f"You aren't on this board. {_way_on(board)}"


def _row(board: Leaderboard, entry: Entry, own: bool) -> str:
    career = entry.career
    tally = career.solo if board.by == SOLO else career.social
    details = [words.wins_in_games(tally)]
    if board.by == AVERAGE and board.scoring:
        scores = tally.scores[board.scoring]
        figure = words.average(scores)
        details.append(counted(scores.holes, "hole"))
    else:
        details += _usual_average(tally)
        if board.by == RATING:
            figure = words.rating(career.rating)
        elif board.by == WINS:
            figure = counted(tally.wins, "win")
        else:
            figure = counted(career.solo_points, "point")
            details.append(f"won {words.against_levels(career)}")
    rank = MEDALS.get(entry.rank or 0, f"`{entry.rank}.`")
    name = render.plain(entry.name) + (" (you)" if own else "")
    return f"{rank} {name} · **{figure}**\n-# {' · '.join(details)}"


def _usual_average(tally: Tally) -> list[str]:
    """With its way of scoring, since the next row's may be another."""
    scoring = tally.usual_scoring
    return [f"{words.average(tally.scores[scoring])} ({scoring})"] if scoring else []


def _way_on(board: Leaderboard) -> str:
    if ALL_TIME != board.season < board.current_season:
        return "That season is over."
    start = f"`/{board.game} start`"
    if board.by == SOLO:
        return f"To get on it, finish a game against computers alone: {start}, then Add computer."
    if board.by != AVERAGE:
        return f"To get on it, finish a game with another person: {start}."
    scores = board.own.career.social.scores.get(board.scoring or "") if board.own else None
    so_far = f" You have played {scores.holes}." if scores else ""
    return (
        f"To get on it, play {HOLES_FOR_AN_AVERAGE} holes with other people "
        f"under the same scoring: {start}.{so_far}"
    )


def _footnote(board: Leaderboard) -> str | None:
    if board.by == RATING and any(each.career.rating.provisional for each in board.entries):
        return f"-# {words.PROVISIONAL}"
    if board.by == SOLO and board.entries:
        points = ", ".join(f"{level} {points}" for level, points in SOLO_POINTS.items())
        return f"-# Points for a win: {points}."
    return None


def _board_menu(board: Leaderboard) -> Select:
    choices = tuple(
        Choice(
            f"{game_type(game).title} · {BOARDS[by]}",
            _address(game, by, board.season),
            chosen=(game, by) == (board.game, board.by),
        )
        for game in GAMES
        for by in boards_of(game)
    )
    return Select(tap_id("board", argument="which"), "Board", choices)


def _scoring_menu(board: Leaderboard) -> Select | None:
    if board.by != AVERAGE or len(board.scorings) < 2:
        return None
    choices = tuple(
        Choice(each, _address(board.game, AVERAGE, board.season, each), None, each == board.scoring)
        for each in board.scorings
    )
    return Select(tap_id("board", argument="scoring"), "Scoring", choices)


def _season_menu(board: Leaderboard) -> Select:
    # The seasons around the one shown, so that even the oldest can be reached in steps.
    current = board.current_season
    newest = min(current, (board.season or current) + _SEASONS_IN_A_MENU // 2)
    seasons = [ALL_TIME, *range(newest, 0, -1)[:_SEASONS_IN_A_MENU]]
    choices = tuple(
        Choice(
            _season_name(season, current),
            _address(board.game, board.by, season, board.scoring),
            chosen=season == board.season,
        )
        for season in seasons
    )
    return Select(tap_id("board", argument="season"), "Season", choices)


def _buttons(board: Leaderboard) -> Row:
    buttons = []
    if board.page > 0:
        buttons.append(Button("Previous", _id(board, "board", board.page - 1)))
    if board.page + 1 < board.pages:
        buttons.append(Button("Next", _id(board, "board", board.page + 1)))
    if board.entries:
        buttons.append(Button("Post in channel", _id(board, "post-board", board.page)))
    return tuple(buttons)
