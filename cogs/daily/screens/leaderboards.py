"""A day's leaderboard, the streaks, and the records by which a deal is checked."""

from bot import render
from bot.contests.daily.leaderboards import DailyEntry, DailyLeaderboard
from bot.durations import DAY
from bot.games.words import joined, phrase, signed, term
from bot.render.standings import MEDALS
from bot.render.text import bold, lines
from cogs.core.messages.pages import page_buttons
from cogs.core.messages.parts import GOLD, clock_time, dotted, small, title
from cogs.core.messages.screen import Button, File, Row, Screen
from cogs.daily import taps
from cogs.daily.screens.result import (
    NO_MORE_SCORES,
    days,
    heading,
    leaderboard_button,
    play_button,
    server_streak,
)

STREAKS = "streaks"


def daily_leaderboard_screen(ranking: DailyLeaderboard, page: int = 0) -> Screen:
    page, pages, shown = ranking.page(page)
    par = None if ranking.par is None else phrase("Par {par}", par=signed(ranking.par))
    rows = [_row(ranking, each) for each in _with_own(ranking, shown)]
    other_days = {phrase("Earlier"): ranking.earlier, phrase("Later"): ranking.later}
    day, scored = ranking.date.toordinal(), any(each.rank for each in ranking.entries)
    return Screen.of(
        lines(heading(ranking), _subtitle(par, server_streak(ranking), page=page, pages=pages)),
        lines(*rows) or phrase("Nobody has played yet."),
        small(phrase("Score against par, and accuracy.")) if scored else None,
        small(NO_MORE_SCORES) if ranking.restored else None,
        _footnote(ranking),
        _pages(day, page, pages, ""),
        (
            *(leaderboard_button(label, to) for label, to in other_days.items() if to),
            Button(phrase("Streaks"), taps.ShowLeaderboard(view=STREAKS)),
        ),
        _own_buttons(ranking),
        accent=GOLD,
    )


def streaks_screen(ranking: DailyLeaderboard, page: int = 0) -> Screen:
    page, pages, shown = ranking.page(page)
    rows = [dotted(_label(each), bold(days(each.streak))) for each in _with_own(ranking, shown)]
    return Screen.of(
        lines(
            title(phrase("Daily streaks")),
            _subtitle(server_streak(ranking), page=page, pages=pages),
        ),
        lines(*rows) or phrase("Nobody has a streak. `/daily` begins one."),
        _pages(0, page, pages, STREAKS),
        (leaderboard_button(phrase("Today's board"), ranking.date),),
        accent=GOLD,
    )


def check_screen(ranking: DailyLeaderboard, records: list[File]) -> Screen:
    return Screen.of(
        lines(
            heading(ranking, phrase("Fair deal")),
            phrase(
                "These are the records of the game that set par, and of the day's best games. "
                "Each holds the day's secret. `tableside replay FILE` checks its deal and moves."
            ),
        ),
        *records,
        (leaderboard_button(phrase("Back"), ranking.date),),
    )


def _subtitle(*facts: str | None, page: int, pages: int) -> str:
    where = phrase("page {page} of {pages}", page=page + 1, pages=pages) if pages > 1 else None
    return small(text) if (text := dotted(*facts, where)) else ""


def _with_own(ranking: DailyLeaderboard, shown: tuple[DailyEntry, ...]) -> tuple[DailyEntry, ...]:
    return shown if ranking.own is None or ranking.own in shown else (*shown, ranking.own)


def _label(entry: DailyEntry) -> str:
    name = render.plain(entry.name)
    rank = entry.rank and (MEDALS.get(entry.rank) or f"`{entry.rank}.`")
    return joined(" ", (rank or None, phrase("{name} (you)", name=name) if entry.own else name))


def _row(ranking: DailyLeaderboard, entry: DailyEntry) -> str:
    if entry.to_par is not None:
        to_par = f"+{entry.to_par}" if entry.to_par > 0 else signed(entry.to_par)
        percent = None if entry.accuracy is None else round(100 * entry.accuracy)
        graded = None if percent is None else term("{percent}%", percent=percent)
        return dotted(_label(entry), bold(to_par), graded)
    if entry.playing:
        return dotted(_label(entry), phrase("playing"))
    gave_up = ranking.revealed and not ranking.restored
    return dotted(_label(entry), phrase("didn't finish") if gave_up else phrase("has played"))


def _footnote(ranking: DailyLeaderboard) -> str | None:
    if ranking.closed or not ranking.entries:
        return None
    time = clock_time(ranking.closes_at, DAY)
    if ranking.revealed:
        return small(phrase("The day closes at {time}.", time=time))
    return small(phrase("Scores show once you have played, or at {time}.", time=time))


def _pages(day: int, page: int, pages: int, view: str) -> Row:
    return page_buttons(page, page + 1 < pages, lambda to: taps.ShowLeaderboard(day, to, view))


def _own_buttons(ranking: DailyLeaderboard) -> Row:
    own, day, buttons = ranking.own, ranking.date.toordinal(), []
    if own and not own.playing:
        buttons.append(Button(phrase("My game"), taps.DailyResult(day)))
    elif own or ranking.is_today:
        buttons.append(play_button(phrase("Play on") if own else phrase("Play")))
    if ranking.closed:
        buttons.append(Button(phrase("Check the deal"), taps.CheckDaily(day)))
    return tuple(buttons)
