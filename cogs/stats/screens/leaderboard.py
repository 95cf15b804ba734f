"""A leaderboard as a message, and the menus that lead to the others."""

from collections.abc import Mapping
from functools import partial

from bot import render
from bot.games import GAMES, game_type
from bot.games.words import joined, laid_out, phrase, sentences, terms
from bot.render.text import bold, lines
from bot.results import leaderboards
from bot.results.careers import (
    ALL_TIME,
    AVERAGE,
    HOLES_FOR_AN_AVERAGE,
    RATING,
    SOLO,
    SOLO_POINTS,
    WINS,
    Tally,
)
from bot.results.leaderboards import Leaderboard, LeaderboardEntry
from bot.results.recent import LAST_DAY, LAST_WEEK, MOST_GAMES
from cogs.core.messages import figures
from cogs.core.messages.pages import page_buttons
from cogs.core.messages.parts import GOLD, LEVEL_NAMES, MEDALS, dotted, small, title
from cogs.core.messages.screen import Button, Choice, Row, Screen, Select
from cogs.core.messages.taps import UnknownTap
from cogs.settings.screens.off_boards import take_off_menu
from cogs.stats.taps import LeaderboardTap, PostLeaderboard, ShowLeaderboard, TakeOffBoards

BOARDS = {
    RATING: phrase("Rating"),
    WINS: phrase("Wins"),
    AVERAGE: phrase("Best average"),
    SOLO: phrase("Solo"),
}


PERIODS = {
    LAST_DAY: phrase("Last 24 hours"),
    LAST_WEEK: phrase("Last 7 days"),
    ALL_TIME: phrase("All time"),
}

_SEASONS_IN_A_MENU = 25 - len(PERIODS)


def leaderboards_of(game: str) -> list[str]:
    scored = game_type(game).options_type.read({}).scoring is not None
    return [by for by in BOARDS if scored or by != AVERAGE]


def leaderboard_screen(
    board: Leaderboard, extra_titles: Mapping[str, str], manager: bool, note: str
) -> Screen:
    return Screen.of(
        note or None,
        _heading(board),
        _rows(board, mark_own=True),
        _own_row(board),
        _footnote(board),
        _board_menu(board, extra_titles),
        _scoring_menu(board),
        _season_menu(board),
        take_off_menu(board, _tap(board, TakeOffBoards, board.page)) if manager else None,
        _buttons(board),
        accent=GOLD,
    )


def posted_screen(board: Leaderboard) -> Screen:
    """For everyone in the channel. Its one button gives each their own copy."""
    return Screen.of(
        _heading(board),
        _rows(board, mark_own=False),
        _footnote(board),
        (Button(phrase("Where am I?"), _tap(board, ShowLeaderboard, board.page)),),
        accent=GOLD,
    )


# Every button and every choice of a menu names in full the board that it leads to.


def _address(game: str, by: str, season: int, scoring: str | None = None) -> str:
    return f"{game}/{by}/{season}/{scoring or ''}"


def _tap(board: Leaderboard, kind: type[LeaderboardTap], page: int) -> LeaderboardTap:
    return kind(page, _address(board.game, board.by, board.season, board.scoring))


def chosen(tap: LeaderboardTap) -> leaderboards.LeaderboardChoice:
    address = tap.values[0] if tap.values and isinstance(tap, ShowLeaderboard) else tap.address
    match address.split("/", 3):
        case [game, by, season, scoring] if game in GAMES and by in BOARDS:
            if season.isdecimal() or season in map(str, PERIODS):
                return leaderboards.LeaderboardChoice(
                    game, by, int(season), scoring or None, page=tap.page
                )
    raise UnknownTap


def _heading(board: Leaderboard) -> str:
    page = phrase("page {page} of {pages}", page=board.page + 1, pages=board.pages)
    about = dotted(
        _season_name(board.season, board.current_season),
        board.scoring and _scoring(board, board.scoring),
        page if board.pages > 1 else None,
    )
    return lines(title(dotted(game_type(board.game).title, BOARDS[board.by])), small(about))


def _scoring(board: Leaderboard, key: str) -> str:
    return game_type(board.game).options_type.scoring_title(key)


def _season_name(season: int, current: int) -> str:
    if season in PERIODS:
        return PERIODS[season]
    if season < current:
        return phrase("Season {season} (ended)", season=season)
    return phrase("Season {season}", season=season)


def _rows(board: Leaderboard, *, mark_own: bool) -> str:
    if not board.entries:
        return sentences(phrase("Nobody is on this board."), _way_on(board))
    return lines(*(_row(board, each, mark_own and each == board.own) for each in board.entries))


def _own_row(board: Leaderboard) -> str | None:
    if not board.entries or board.own in board.entries:
        return None
    if board.own and board.own.rank:
        return _row(board, board.own, own=True)
    return sentences(phrase("You aren't on this board."), _way_on(board))


def _row(board: Leaderboard, entry: LeaderboardEntry, own: bool) -> str:
    career = entry.career
    tally = career.solo if board.by == SOLO else career.social
    figure: str
    details: list[str] = [figures.wins_in_games(tally)]
    if board.by == AVERAGE and board.scoring:
        scores = tally.scores[board.scoring]
        figure = figures.average(scores)
        details.append(figures.holes(scores.holes))
    else:
        details += _usual_average(board, tally)
        if board.by == RATING and entry.gain is not None:
            figure = figures.gain(entry.gain)
        elif board.by == RATING:
            figure = figures.rating(career.rating)
        elif board.by == WINS:
            figure = figures.wins(tally.wins)
        else:
            figure = terms("{count} point", "{count} points", career.solo_points)
            details.append(phrase("won {games}", games=figures.against_levels(career)))
    rank = (MEDALS.get(entry.rank or 0) if tally.wins else None) or f"`{entry.rank}.`"
    name = render.plain(entry.name)
    who = joined(" ", (rank, phrase("{name} (you)", name=name) if own else name))
    return lines(dotted(who, bold(figure)), small(dotted(*details)))


def _usual_average(board: Leaderboard, tally: Tally) -> list[str]:
    """With its way of scoring, since the next row's may be another."""
    if not (key := tally.usual_scoring):
        return []
    average = figures.average(tally.scores[key])
    return [laid_out("{average} ({scoring})", average=average, scoring=_scoring(board, key))]


def _way_on(board: Leaderboard) -> str:
    if ALL_TIME < board.season < board.current_season:
        return phrase("That season is over.")
    if board.taken_off:
        return phrase("A manager has taken you off this server's boards.")
    why_not = board.why_not and small(sentences(phrase("About your last game:"), board.why_not))
    return lines(_what_it_takes(board), why_not)


def _what_it_takes(board: Leaderboard) -> str:
    start = f"`/{board.game} start`"
    if board.by == SOLO:
        return phrase(
            "To get on it, finish a game against computers alone, without a hint: "
            "{start}, then Add computer.",
            start=start,
        )
    if board.by != AVERAGE:
        return phrase(
            "To get on it, finish a rated game with another person: {start}.", start=start
        )
    scores = board.own.career.social.scores.get(board.scoring or "") if board.own else None
    return sentences(
        phrase(
            "To get on it, play {holes} with other people under the same scoring: {start}.",
            holes=figures.holes(HOLES_FOR_AN_AVERAGE),
            start=start,
        ),
        phrase("You have played {holes}.", holes=scores.holes) if scores else None,
    )


def _footnote(board: Leaderboard) -> str | None:
    cut = phrase("Only the server's latest {games} games are counted.", games=MOST_GAMES)
    return lines(_key(board) or "", small(cut) if board.cut_short else "")


def _key(board: Leaderboard) -> str | None:
    if board.by == RATING and board.season < ALL_TIME:
        return small(phrase("Rating won or lost in that time.")) if board.entries else None
    if board.by == RATING and any(each.career.rating.provisional for each in board.entries):
        return small(figures.PROVISIONAL)
    if board.by == SOLO and board.entries:
        points = joined(
            ", ", (joined(" ", (LEVEL_NAMES[level], worth)) for level, worth in SOLO_POINTS.items())
        )
        return small(phrase("Points for a win: {points}.", points=points))
    return None


def _board_menu(board: Leaderboard, extra_titles: Mapping[str, str]) -> Select:
    choices = tuple(
        Choice(
            dotted(game_type(game).title, BOARDS[by]),
            _address(game, by, board.season),
            chosen=(game, by) == (board.game, board.by),
        )
        for game in GAMES
        for by in leaderboards_of(game)
    )
    return Select(
        ShowLeaderboard(address="which"),
        phrase("Board"),
        (*choices, *(Choice(name, key) for key, name in extra_titles.items())),
    )


def _scoring_menu(board: Leaderboard) -> Select | None:
    if board.by != AVERAGE or len(board.scorings) < 2:
        return None
    # A menu holds 25, so it offers those around the one shown, and the rest are reached in steps.
    at = board.scorings.index(board.scoring) if board.scoring in board.scorings else 0
    offered = board.scorings[: max(at + 13, 25)][-25:]
    choices = tuple(
        Choice(
            _scoring(board, each),
            _address(board.game, AVERAGE, board.season, each),
            None,
            each == board.scoring,
        )
        for each in offered
    )
    return Select(ShowLeaderboard(address="scoring"), phrase("Scoring"), choices)


def _season_menu(board: Leaderboard) -> Select:
    # The seasons around the one shown, so that even the oldest can be reached in steps.
    current = board.current_season
    newest = min(current, (max(board.season, 0) or current) + _SEASONS_IN_A_MENU // 2)
    seasons = [*PERIODS, *range(newest, 0, -1)[:_SEASONS_IN_A_MENU]]
    choices = tuple(
        Choice(
            _season_name(season, current),
            _address(board.game, board.by, season, board.scoring),
            chosen=season == board.season,
        )
        for season in seasons
    )
    return Select(ShowLeaderboard(address="season"), phrase("Season"), choices)


def _buttons(board: Leaderboard) -> Row:
    tap_for = partial(_tap, board, ShowLeaderboard)
    turning = page_buttons(board.page, board.page + 1 < board.pages, tap_for)
    post = Button(phrase("Post in channel"), _tap(board, PostLeaderboard, board.page))
    return (*turning, post) if board.entries else turning
