"""The daily deal: one person's result, what they share, and the day's post."""

from datetime import date

from discord import ButtonStyle

from bot import render
from bot.contests.daily.day import score
from bot.contests.daily.leaderboards import DailyEntry, DailyLeaderboard, DailyStats
from bot.durations import DAY
from bot.games.words import Voice, Words, joined, ordinal, phrase, plural, signed, term, terms
from bot.render.standings import MEDALS
from bot.render.text import bold, lines
from bot.results.verdict import RESTORED
from bot.tables import Table
from bot.tables.steps import placing
from cogs.coach import taps as coach_taps
from cogs.core.messages.parts import GOLD, GREY, clock_time, dotted, small, title
from cogs.core.messages.screen import Button, Picture, Screen
from cogs.daily import taps
from cogs.play import taps as play_taps

DAILY_DEAL = phrase("Daily deal")
WELCOME = small(phrase("Daily deal: 3 holes, one try, the same cards for everyone here."))
NO_MORE_SCORES = phrase("A backup was restored, and the tries since then have no score.")

_MOST_WINNERS = 10


def heading(ranking: DailyLeaderboard, name: str = DAILY_DEAL) -> str:
    return title(dotted(name, Words(_date_text, ranking.date)))


def _date_text(voice: Voice, day: date) -> str:
    return voice.day(day)


def against_par(to_par: float) -> Words:
    strokes = f"{abs(to_par):g}"
    if to_par < 0:
        return term("{strokes} under par", strokes=strokes)
    return term("{strokes} over par", strokes=strokes) if to_par else term("par")


def days(count: int) -> Words:
    return terms("{count} day", "{count} days", count)


def accuracy(entry: DailyEntry) -> str | None:
    if entry.accuracy is None:
        return None
    return phrase("accuracy {percent}%", percent=round(100 * entry.accuracy))


def server_streak(ranking: DailyLeaderboard) -> str | None:
    return phrase("Server streak: {days}", days=days(ranking.streak)) if ranking.streak else None


def play_button(label: str, source: str = "") -> Button:
    return Button(label, taps.PlayDaily(source), ButtonStyle.success)


def leaderboard_button(label: str, day: date) -> Button:
    return Button(label, taps.ShowLeaderboard(day.toordinal()))


def result_screen(
    table: Table, ranking: DailyLeaderboard, own: DailyEntry, picture: Picture | None
) -> Screen:
    finished = own.to_par is not None
    share = Button(phrase("Share"), taps.ShareDaily(ranking.date.toordinal()), ButtonStyle.primary)
    hidden = phrase(
        "Review and the record open at {time}.", time=clock_time(ranking.closes_at, DAY)
    )
    return Screen.of(
        lines(
            heading(ranking),
            RESTORED if table.is_restored else _result(own),
            _how_it_adds_up(table, ranking) if finished else "",
            dotted(_place(ranking, own), _streak(own)),
        ),
        picture,
        None if ranking.closed else small(hidden),
        (
            *((share,) if finished else ()),
            leaderboard_button(phrase("Board"), ranking.date),
            Button(phrase("Details"), play_taps.Details(table.id)),
            *((Button(phrase("Review"), coach_taps.Review(table.id)),) if ranking.closed else ()),
        ),
        accent=GOLD if finished else GREY,
    )


def shared_screen(ranking: DailyLeaderboard, own: DailyEntry) -> Screen:
    return Screen.of(
        lines(
            heading(ranking),
            dotted(render.plain(own.name), _result(own)),
            small(_streak(own)),
        ),
        (play_button(phrase("Play today's deal")),),
        accent=GOLD,
    )


def post_screen(ranking: DailyLeaderboard) -> Screen:
    """The day's post. A restart recognises it by the day in its Play button's id."""
    winners = [each for each in ranking.entries[:_MOST_WINNERS] if each.rank in MEDALS]
    rows = [
        dotted(
            joined(" ", (MEDALS[each.rank or 0], render.plain(each.name))),
            bold(against_par(each.to_par or 0)),
        )
        for each in winners
    ]
    played = plural("{count} person played", "{count} people played", len(ranking.entries))
    return Screen.of(
        heading(ranking),
        lines(
            *rows,
            NO_MORE_SCORES if ranking.restored else "" if rows else phrase("Nobody finished it."),
            small(dotted(played, server_streak(ranking))),
        ),
        phrase("Today's cards are dealt: three holes, one try."),
        (
            play_button(phrase("Play"), ranking.date.isoformat()),
            leaderboard_button(phrase("All results"), ranking.date),
        ),
        accent=GOLD,
    )


def door_button(streak: int) -> Button:
    """The daily deal's button in /play."""
    with_streak = phrase("Today's deal · streak {streak}", streak=streak)
    return Button(with_streak if streak else phrase("Today's deal"), taps.PlayDaily())


def stats_text(figures: DailyStats) -> str:
    """The daily deal's section of /stats."""
    totals = figures.totals
    scores = ""
    if totals.best is not None and totals.average is not None:
        scores = phrase(
            "Best {best} · average {average}",
            best=against_par(totals.best),
            average=against_par(round(totals.average, 1)),
        )
    return lines(
        title(DAILY_DEAL),
        phrase("Played on {days}", days=days(totals.days)),
        phrase("Streak {streak}, best {best}", streak=figures.streak, best=totals.best_streak),
        scores,
        small(phrase("Server streak: {days}", days=days(figures.server_streak))),
    )


def _result(own: DailyEntry) -> str:
    if own.to_par is None:
        return phrase("You didn't finish, and that was your try for the day.")
    return dotted(bold(against_par(own.to_par)), accuracy(own))


def _how_it_adds_up(table: Table, ranking: DailyLeaderboard) -> str:
    totals = placing.totals(table)
    return phrase(
        "Your {own} less the computer's {theirs} is {score}. Par is {par}.",
        own=signed(totals[0]),
        theirs=signed(totals[1]),
        score=signed(score(totals)),
        par=signed(ranking.par or 0),
    )


def _place(ranking: DailyLeaderboard, own: DailyEntry) -> str | None:
    if own.rank is None:
        return None
    place, people = ordinal(own.rank), len(ranking.entries)
    if ranking.closed:
        return phrase("{place} of {people}", place=place, people=people)
    return phrase("{place} of {people} so far", place=place, people=people)


def _streak(own: DailyEntry) -> str:
    return phrase("🔥 Streak: {days}", days=days(own.streak))
