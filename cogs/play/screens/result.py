"""The table message and a player's panel, once the game is over."""

from discord import ButtonStyle

from bot import render
from bot.computer.brain import brain_for
from bot.games.words import both, laid_out, ordinal, phrase, sentences, signed, term, terms
from bot.render.names import plain_names
from bot.render.text import lines
from bot.tables import Ending, Status, Table
from bot.tables.model.seat import Role
from bot.tables.steps import placing
from cogs.coach import taps as coach_taps
from cogs.core.messages import figures
from cogs.core.messages.parts import (
    GOLD,
    GREY,
    HOW_TO_START,
    MEDALS,
    dotted,
    players,
    public_view,
    small,
    title,
)
from cogs.core.messages.screen import PICTURE_PLACEHOLDER, Button, Row, Screen
from cogs.lobby import taps as lobby_taps
from cogs.play import taps
from cogs.play.screens.series import series_line

_WHY_IT_ENDED = {
    Ending.PLAYED: "",
    Ending.ENDED: phrase("It was ended early."),
    Ending.CLAIMED: phrase("It was ended by the last person left."),
    Ending.DESERTED: phrase("Nobody was left playing."),
    Ending.IDLE: phrase("It sat idle for too long."),
    Ending.STOPPED: phrase("A moderator stopped it."),
    Ending.REMOVED: phrase("I lost access to its channel."),
    Ending.CORRUPT: phrase("What was stored of it is damaged."),
    Ending.VOIDED: phrase("It was voided after a backup was restored."),
}


def result_screen(table: Table, *, pictured: bool) -> Screen:
    view, why, seated = public_view(table), _why_it_ended(table), players(table)
    return Screen.of(
        lines(
            title(phrase("{game}: the result", game=table.kind.title)),
            *_places(table),
            sentences(
                phrase("It's a draw.") if placing.is_draw(table) else "", why, _placing_note(table)
            ),
            render.caption(view, seated)
            if pictured
            else render.result_text(view, seated, pictured=False),
            _empty_seats(table),
            series_line(table),
            _next_in_line(table),
            small(table.result.verdict) if table.result else "",
        ),
        PICTURE_PLACEHOLDER if pictured else None,
        (*_next_buttons(table), Button(phrase("Details"), taps.Details(table.id))),
        accent=GOLD,
    )


def _mentions(table: Table, role: Role) -> list[str]:
    return [f"<@{guest.user_id}>" for guest in table.guests_who_are(role)]


def _why_it_ended(table: Table) -> str:
    if stoppers := _mentions(table, Role.STOPPER):
        return phrase("It was stopped by {name}.", name=stoppers[0])
    return _WHY_IT_ENDED[table.ending or Ending.PLAYED]


def _empty_seats(table: Table) -> str:
    absent, removers = _mentions(table, Role.NO_SHOW), _mentions(table, Role.REMOVER)
    return sentences(
        phrase("Never came: {names}.", names=both(absent)) if absent else "",
        phrase("A player was removed by {names}.", names=both(removers)) if removers else "",
    )


def _next_in_line(table: Table) -> str:
    waiting = _mentions(table, Role.NEXT)
    return phrase("🙋 Waiting for the rematch: {names}", names=both(waiting)) if waiting else ""


def _next_buttons(table: Table) -> Row:
    rematch = Button(phrase("Rematch"), lobby_taps.Rematch(table.id), ButtonStyle.success)
    review = Button(phrase("Review"), coach_taps.Review(table.id))
    again = (rematch,) if table.terms.rematch else ()
    return (*again, review) if brain_for(table.game_name).mistakes else again


def _places(table: Table) -> list[str]:
    changes = {c.user_id: c for c in table.result.changes} if table.result else {}
    found: list[str] = []
    places, names = placing.places(table), plain_names(players(table))
    for place, index in sorted((place, index) for index, place in enumerate(places)):
        seat, name = table.seats[index], names[index]
        if placing.forfeits(table, index):
            line = phrase("🚪 **Last** {name} · didn't finish", name=name)
        else:
            medal = _medal(table, index, places)
            line = laid_out(
                "{medal} **{place}** {name}", medal=medal, place=ordinal(place), name=name
            )
            line = dotted(
                line, _figure(table, index), term("joined late") if seat.is_latecomer else None
            )
        if change := changes.get(seat.user_id or 0):
            mark = "?" if change.provisional else ""
            line = dotted(
                line, f"{change.after}{mark} ({figures.gain(change.after - change.before)})"
            )
        found.append(line)
    if any(change.provisional for change in changes.values()):
        found.append(small(phrase("A rating with ? is provisional.")))
    return found


def _medal(table: Table, index: int, places: list[int]) -> str:
    if places[index] == 1 and placing.is_draw(table):
        return "🤝"
    is_decided = placing.tells_apart(table) or table.ending is Ending.CLAIMED
    earned = is_decided and places[index] < max(places) and not placing.only_against_leavers(table)
    return MEDALS.get(places[index], "🃏") if earned else "🃏"


def _figure(table: Table, index: int) -> str:
    """Return the score or standing that gave a seat its place."""
    if not placing.has_standings(table):
        return ""
    if not table.game.rounds:
        return render.standing(public_view(table), index)
    total = placing.totals(table)[index]
    return terms("{total} point", "{total} points", abs(total), total=signed(total))


def _placing_note(table: Table) -> str:
    if table.ending is Ending.CLAIMED:
        return phrase("Whoever stays to the end comes first.")
    if table.game.rounds and not table.game.over:
        return phrase("The scores are of finished holes only.")
    return ""


def closed_screen(table: Table) -> Screen:
    closed = phrase("**This table of {game} is closed.**", game=table.kind.title)
    nothing = phrase("It counts for nothing.") if table.is_dealt else ""
    return Screen.of(
        lines(
            sentences(closed, _why_it_ended(table), nothing),
            _empty_seats(table),
            small(phrase("Open a new one with {start}.", start=HOW_TO_START)),
        ),
        (Button(phrase("Record"), taps.FairDeal(table.id)),) if table.is_dealt else None,
        accent=GREY,
    )


def game_over_panel(table: Table, index: int) -> Screen:
    if table.status is Status.CLOSED:
        return Screen.of(phrase("This table is closed."), accent=GREY)
    last_moves = render.news(render.stopped(table.game.view(index)), players(table))
    text = lines(last_moves, sentences(_own_place(table, index), _own_total(table, index)))
    return Screen.of(text, _next_buttons(table) or None, accent=GREY)


def _own_place(table: Table, index: int) -> str:
    if placing.forfeits(table, index):
        return phrase("The game is over. You didn't finish it, so you are placed last.")
    place = placing.places(table)[index]
    if place == 1 and placing.is_draw(table):
        return phrase("🤝 **It's a draw.**")
    if placing.only_against_leavers(table):
        return phrase("The game ended early, and counts only against those who left.")
    if place == 1:
        return phrase("🏆 **You won!**")
    return phrase(
        "You came **{place}** of {players}.", place=ordinal(place), players=len(table.seats)
    )


def _own_total(table: Table, index: int) -> str:
    if not table.game.rounds:
        return ""
    total = placing.totals(table)[index]
    return phrase("Your total is **{total}**.", total=signed(total))
