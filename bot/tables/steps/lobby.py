"""The steps of a lobby, from opening it to the deal."""

import secrets
from collections.abc import Set
from dataclasses import replace
from itertools import chain, count

from bot.games import Options, game_type
from bot.games.fair import seed_from
from bot.games.words import phrase, plural
from bot.tables.model.errors import Refusal
from bot.tables.model.seat import Guest, Person, Presence, Role, Seat
from bot.tables.model.table import REMOVED, Status, Table
from bot.tables.model.timing import Pace, Timing
from bot.tables.steps import series
from bot.tables.steps.host import act_as_host, require_host, require_lobby

COMPUTER_NAMES = [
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

MOST_BARRED = 50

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
    follows_pace: bool = False,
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
        options=usual_at(pace, options) if follows_pace else options,
        follows_pace=follows_pace,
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
    """Open a lobby like `old`, under the newest rules, with the next player going first.

    The others' seats are only held for them, so that nobody is dealt in without asking.
    """
    table = new_table(
        now,
        old.timing,
        guild_id=old.guild_id,
        channel_id=old.channel_id,
        host=host,
        game_name=old.game_name,
        options=game_type(old.game_name).options_type.read_leniently(old.options.as_dict()),
        pace=old.pace,
        level=old.level,
        follows_pace=old.follows_pace,
    )
    return series.continue_series(old, table)


def join(table: Table, now: float, person: Person) -> Table:
    index = table.find_seat(person.id)
    if index is not None and table.seats[index].attended:
        raise Refusal(phrase("You already have a seat at this table. `/hand` shows your cards."))
    require_welcome(table, person.id)
    require_lobby(table, phrase("`/join` asks for a seat."))
    if index is not None:
        return table.with_seat(
            index, name=person.name, username=person.username, presence=Presence.PRESENT
        )
    return _add_seat(table, Seat(person.name, person.id, username=person.username))


def is_welcome(table: Table, user_id: int) -> bool:
    """Whether the table is open to this person, seats allowing."""
    if table.is_barred(user_id):
        return False
    return not table.invited_only or table.find_seat(user_id) is not None


def require_welcome(table: Table, user_id: int) -> None:
    if table.is_barred(user_id):
        raise Refusal(REMOVED)
    if not is_welcome(table, user_id):
        raise Refusal(phrase("The host has closed this table to others. You can start your own."))


def leave(table: Table, now: float, user_id: int) -> Table:
    require_lobby(table, phrase("If you must go, use `/leave`: you will be placed last."))
    index = table.seat_of(user_id)
    rest = replace(table, seats=table.seats[:index] + table.seats[index + 1 :])
    return replace(rest, touched_at=now) if table.is_host(user_id) else rest


def add_computer(table: Table, now: float, user_id: int) -> Table:
    table = act_as_host(table, now, user_id, phrase("Only the host can add a computer."))
    taken = {seat.name for seat in table.seats}
    names = chain(COMPUTER_NAMES, (f"Computer {number}" for number in count(1)))
    name = next(name for name in names if name not in taken)
    return _add_seat(table, Seat(name, level=table.level))


def remove(table: Table, now: float, user_id: int, key: str, moderator: bool = False) -> Table:
    """Take a seat away for good. `key` is from `seat_key`, so it holds if the order changes."""
    if moderator:
        require_lobby(table, phrase("`/kick` removes someone from a game."))
    else:
        table = act_as_host(table, now, user_id, phrase("Only the host can remove players."))
    seat = next((s for s in table.seats if seat_key(s) == key and s.user_id != user_id), None)
    if seat is None:
        raise Refusal(phrase("That player is no longer at the table."))
    rest = replace(table, seats=tuple(each for each in table.seats if each is not seat))
    if seat is not table.host:
        return bar(rest, seat)
    # A host whom the others remove has merely been quiet, and may come back.
    return replace(bar(rest, seat) if moderator else rest, touched_at=now)


def bar(table: Table, seat: Seat) -> Table:
    """Bar this seat's person. If the list of the barred is full, close the table to everyone."""
    if seat.user_id is None:
        return table
    if len(table.guests_who_are(Role.BARRED)) >= MOST_BARRED:
        return replace(table, invited_only=True)
    return replace(table, guests=(*table.guests, Guest(seat.user_id, "", Role.BARRED)))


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
    table = act_as_host(table, now, user_id, _RULES_ARE_THE_HOSTS)
    quicker = pace is not None and table.timing.turn(pace) < table.timing.turn(table.pace)
    if quicker and not table.is_host(user_id):
        raise Refusal(phrase("Only the host can quicken the pace: they may be counting on it."))
    level = level or table.level
    seats = tuple(seat if seat.is_person else replace(seat, level=level) for seat in table.seats)
    options, pace = options or table.options, pace or table.pace
    follows_pace = table.follows_pace and paced_alike(options, table.options)
    return replace(
        table,
        options=usual_at(pace, options) if follows_pace else options,
        follows_pace=follows_pace,
        pace=pace,
        level=level,
        seats=seats,
    )


def paced_alike(first: Options, second: Options) -> bool:
    """Whether two sets of options agree on all whose default depends on the pace."""
    return all(getattr(first, name) == getattr(second, name) for name in first.slow_defaults)


def left_to_the_pace(usual: Options, rules: Options, chosen: Set[str]) -> bool:
    """Whether the pace may set its options: nobody chose them, by name or through a preset."""
    return chosen.isdisjoint(rules.slow_defaults) and paced_alike(usual, rules)


def usual_at(pace: Pace, options: Options) -> Options:
    """`options`, with those whose default depends on the pace set to that default."""
    slow = options.slow_defaults
    usual = {each.name: each.default for each in options.declared() if each.name in slow}
    return replace(options, **(slow if pace.is_slow else usual))


def deal(table: Table, now: float, user_id: int, salt: str) -> Table:
    table = act_as_host(table, now, user_id, phrase("Only the host can deal."))
    return start_game(table.with_seat(table.seat_of(user_id), touched=True), now, salt)


def start_game(table: Table, now: float, salt: str) -> Table:
    """Deal to those who are present. Held seats are dropped."""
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
    return with_cards_dealt(replace(table, seats=seats, touched_at=now), salt)


def with_cards_dealt(table: Table, salt: str) -> Table:
    """Deal to every seat. The same secret, salt, rules and number of seats deal alike."""
    players = len(table.seats)
    options = table.options.fitted(players)
    return replace(
        table,
        status=Status.PLAYING,
        options=options,
        salt=salt,
        dealt=table.kind(players, seed_from(table.secret, salt), options),
        fresh_from=(0,) * players,
    )


def held_seats(table: Table) -> list[Seat]:
    """The seats kept for people who have not joined yet: the invited, and those of a rematch."""
    return [seat for seat in table.seats if seat.presence is Presence.AWAY]


def require_rules_host(table: Table, now: float, user_id: int) -> None:
    """Refuse anyone whom `change_rules` would refuse."""
    require_host(table, now, user_id, _RULES_ARE_THE_HOSTS)


def _add_seat(table: Table, newcomer: Seat) -> Table:
    seats = list(table.seats)
    most = table.kind.player_range[-1]
    if len(seats) == most:
        may_go = [seat for seat in held_seats(table) if not seat.invited]
        if not may_go:
            raise Refusal(
                phrase(
                    "This table is full: {game} seats {most}. "
                    "The host can remove a player, or you can start a game in another channel.",
                    game=table.kind.title,
                    most=most,
                )
            )
        seats.remove(may_go[-1])
    return replace(table, seats=(*seats, newcomer))
