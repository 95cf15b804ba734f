"""The steps of a lobby, from opening it to the deal."""

import secrets
from dataclasses import replace
from itertools import chain, count

from bot.games import Options, game_type
from bot.games.fair import seed_from
from bot.games.words import phrase, plural, sentences
from bot.tables.errors import Refusal
from bot.tables.table import Person, Presence, Seat, Status, Table
from bot.tables.timing import Pace, Timing

_COMPUTER_NAMES = [
    "Birdie",
    "Chip",
    "Duke",
    "Eagle",
    "Fable",
    "Gambit",
    "Hazard",
    "Jester",
    "Kitty",
    "Lucky",
    "Mulligan",
]

_RULES_ARE_THE_HOSTS = phrase("Only the host can change the rules.")


def new_table(
    now: float,
    timing: Timing,
    *,
    guild_id: int,
    channel_id: int,
    host: Person,
    game_name: str,
    options: Options,
    pace: Pace = Pace.LIVE,
    level: str = "normal",
    computers: int = 0,
) -> Table:
    most = game_type(game_name).player_range[-1]
    if computers >= most:
        raise Refusal(
            plural(
                "The table has {seats} seats, so it takes {count} computer at most.",
                "The table has {seats} seats, so it takes {count} computers at most.",
                most - 1,
                seats=most,
            )
        )
    table = Table(
        # Ids rise with time, which keeps the database's indexes compact.
        id=int(now * 1000) << 20 | secrets.randbits(20),
        guild_id=guild_id,
        channel_id=channel_id,
        game_name=game_name,
        options=options,
        pace=pace,
        level=level,
        seats=(Seat(host.name, host.id, host=True, username=host.username),),
        secret=secrets.token_hex(32),
        timing=timing,
        created_at=now,
        touched_at=now,
        deadline=now + timing.lobby(pace),
    )
    for _ in range(computers):
        table = add_computer(table, now, host.id)
    return table


def rematch(old: Table, now: float, host: Person) -> Table:
    """A lobby like `old`, under the newest rules and with the lead moved on by one.

    The others' seats are only held for them, so that nobody is dealt in without asking.
    """
    if old.event:
        raise Refusal(phrase("That game was part of a contest, so it has no rematch."))
    if old.find_seat(host.id) is None:
        raise Refusal(
            phrase(
                "A rematch is for those who played. Open a table with `/{command} start`.",
                command=old.game_name,
            )
        )
    table = new_table(
        now,
        old.timing,
        guild_id=old.guild_id,
        channel_id=old.channel_id,
        host=host,
        game_name=old.game_name,
        options=game_type(old.game_name).options_type.carried_over(old.options.as_dict()),
        pace=old.pace,
        level=old.level,
    )
    seats = []
    for seat in (*old.seats[1:], old.seats[0]):
        if seat.user_id == host.id:
            seats.append(table.seats[0])
        elif not seat.is_person:
            seats.append(seat)
        elif seat.occupied and seat.user_id is not None:
            seats.append(
                Seat(seat.name, seat.user_id, presence=Presence.AWAY, username=seat.username)
            )
    return replace(table, seats=tuple(seats), rematch_of=old.id, thread=old.thread)


def join(table: Table, now: float, person: Person) -> Table:
    index = table.find_seat(person.id)
    if index is not None and table.seats[index].attended:
        raise Refusal(phrase("You already have a seat at this table. `/hand` shows your cards."))
    _need_lobby(table, phrase("You can join the next game here, or start one in another channel."))
    if index is not None:
        return table.with_seat(
            index, name=person.name, username=person.username, presence=Presence.PRESENT
        )
    return _seated(table, Seat(person.name, person.id, username=person.username))


def leave(table: Table, now: float, user_id: int) -> Table:
    _need_lobby(table, phrase("If you must go, use `/leave`: you will be placed last."))
    index = table.seat_of(user_id)
    rest = replace(table, seats=table.seats[:index] + table.seats[index + 1 :])
    return replace(rest, touched_at=now) if table.is_host(user_id) else rest


def add_computer(table: Table, now: float, user_id: int) -> Table:
    table = _in_charge(table, now, user_id, phrase("Only the host can add a computer."))
    taken = {seat.name for seat in table.seats}
    names = chain(_COMPUTER_NAMES, (f"Computer {number}" for number in count(1)))
    name = next(name for name in names if name not in taken)
    return _seated(table, Seat(name, level=table.level))


def remove(table: Table, now: float, user_id: int, key: str) -> Table:
    """Take a seat away. `key` is from `seat_key`, which a change of order leaves true."""
    table = _in_charge(table, now, user_id, phrase("Only the host can remove players."))
    kept = tuple(s for s in table.seats if seat_key(s) != key or s.user_id == user_id)
    if len(kept) == len(table.seats):
        raise Refusal(phrase("That player is no longer at the table."))
    return replace(table, seats=kept)


def seat_key(seat: Seat) -> str:
    return str(seat.user_id) if seat.is_person else seat.name


def change_rules(
    table: Table,
    now: float,
    user_id: int,
    *,
    options: Options | None = None,
    pace: Pace | None = None,
    level: str | None = None,
) -> Table:
    table = _in_charge(table, now, user_id, _RULES_ARE_THE_HOSTS)
    quicker = pace is not None and table.timing.turn(pace) < table.timing.turn(table.pace)
    if quicker and not table.is_host(user_id):
        raise Refusal(phrase("Only the host can quicken the pace: they may be counting on it."))
    level = level or table.level
    seats = tuple(seat if seat.is_person else replace(seat, level=level) for seat in table.seats)
    return replace(
        table, options=options or table.options, pace=pace or table.pace, level=level, seats=seats
    )


def deal(table: Table, now: float, user_id: int, salt: str) -> Table:
    table = _in_charge(table, now, user_id, phrase("Only the host can deal."))
    table = table.with_seat(table.seat_of(user_id), touched=True)
    seats = tuple(seat for seat in table.seats if seat.presence is Presence.PRESENT)
    fewest = table.kind.player_range[0]
    if len(seats) < fewest:
        raise Refusal(
            plural(
                "{game} needs {count} player. Wait for a friend to join, or tap **Add computer**.",
                "{game} needs {count} players. Wait for a friend to join, or tap **Add computer**.",
                fewest,
                game=table.kind.title,
            )
        )
    options = table.options.fitted(len(seats))
    return replace(
        table,
        status=Status.PLAYING,
        seats=seats,
        options=options,
        salt=salt,
        dealt=table.kind(len(seats), seed_from(table.secret, salt), options),
        fresh_from=(0,) * len(seats),
        touched_at=now,
    )


def held(table: Table) -> list[Seat]:
    """The seats that a rematch is keeping for people who have not joined it yet."""
    return [seat for seat in table.seats if seat.presence is Presence.AWAY]


def need_rules_host(table: Table, now: float, user_id: int) -> None:
    """Refuse anyone whom `change_rules` would refuse."""
    need_host(table, now, user_id, _RULES_ARE_THE_HOSTS)


def need_host(table: Table, now: float, user_id: int, why_not: str) -> None:
    """Refuse anyone but the host with the sentence `why_not`, unless the host has vanished."""
    _need_lobby(table, phrase("`/hand` shows your cards."))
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


def _in_charge(table: Table, now: float, user_id: int, why_not: str) -> Table:
    need_host(table, now, user_id, why_not)
    return replace(table, touched_at=now) if table.is_host(user_id) else table


def _need_lobby(table: Table, remedy: str) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal(sentences(phrase("The cards have already been dealt."), remedy))


def _seated(table: Table, newcomer: Seat) -> Table:
    seats = list(table.seats)
    most = table.kind.player_range[-1]
    if len(seats) == most:
        if not held(table):
            raise Refusal(
                phrase(
                    "This table is full: {game} seats {most}. "
                    "The host can remove a player, or you can start a game in another channel.",
                    game=table.kind.title,
                    most=most,
                )
            )
        seats.remove(held(table)[-1])
    return replace(table, seats=(*seats, newcomer))
