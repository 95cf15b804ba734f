"""Who is in charge of a lobby."""

from dataclasses import replace

from bot.games.words import phrase, sentences
from bot.tables.model.errors import Refusal
from bot.tables.model.table import Status, Table


def require_host(table: Table, now: float, user_id: int, why_not: str) -> None:
    """Refuse anyone but the host with `why_not`, unless the host has long been quiet."""
    require_lobby(table, phrase("`/hand` shows your cards."))
    if table.is_host(user_id):
        return
    if not table.seats[table.seat_of(user_id)].attended:
        raise Refusal(phrase("Your seat is only held for you so far. Tap **Join** first."))
    until = table.touched_at + table.timing.vanished(table.pace)
    if now >= until:
        return
    if table.pace.is_slow:
        remedy = phrase(
            "If the host stays quiet until {when}, you can too.", when=f"<t:{int(until)}:f>"
        )
    else:
        remedy = phrase(
            "If the host stays quiet for {seconds} s more, you can too.",
            seconds=int(until - now) + 1,
        )
    raise Refusal(sentences(why_not, remedy))


def act_as_host(table: Table, now: float, user_id: int, why_not: str) -> Table:
    """Refuse as `require_host` does, and otherwise note that the host is active."""
    require_host(table, now, user_id, why_not)
    return replace(table, touched_at=now) if table.is_host(user_id) else table


def require_lobby(table: Table, remedy: str) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal(sentences(phrase("The cards have already been dealt."), remedy))
