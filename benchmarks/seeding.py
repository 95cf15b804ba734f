"""Fills a database with tables, through the bot's own steps and store but without Discord."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, cycle

from bot.computer import choose_move
from bot.games import GAMES, game_type
from bot.tables import Pace, Table, Timing, lobby, play
from bot.tables import Person as Player
from bot.tables.deadlines import settled
from bot.tables.store import BoardRow, Store
from data.database import Database, Shards
from tests.standin import Channel
from tests.standin.players import Party

_DIFFERENT_GAMES = 20
# Ids as large as real ones, since SQLite stores a small number in fewer bytes, once for each move.
_ids = count(int(time.time() * 1000) << 20)


def _played(number: int, share: float) -> Table:
    """A game of four under the default rules, with this share of its moves made."""
    name, now, rng = GAMES[number % len(GAMES)], time.time(), random.Random(number)
    options = game_type(name).options_type.read({})
    host = Player(1, "Host")
    table = lobby.new_table(
        now, Timing(), guild_id=0, channel_id=1, host=host, game_name=name, options=options
    )
    table = replace(table, pace=Pace.SLOW, secret=f"{number:064x}")
    for user_id in (2, 3, 4):
        table = lobby.join(table, now, Player(user_id, "Guest"))
    dealt = lobby.deal(table, now, host.id, "salt")
    game, moves = dealt.game.copy(), []
    while not game.over:
        seat = game.to_act[0]
        moves.append((seat, choose_move(game.view(seat), "easy", rng), True))
        game.play(*moves[-1][:2])
    return settled(table, play.played(dealt, moves[: int(len(moves) * share)]), now)


async def seed(url: str, parties: Sequence[Party], *, finished: bool = False) -> int:
    """Store a game for each party, half played or finished, and return the number of moves."""
    games = [_played(number, 1 if finished else 0.5) for number in range(_DIFFERENT_GAMES)]
    database = await Database.open(url)
    store, at_once = Store(database, Shards(), Timing()), asyncio.Semaphore(64)

    async def save(party: Party, game: Table) -> int:
        channel: Channel = party.channel
        seats = tuple(
            replace(seat, user_id=person.id, name=person.name)
            for seat, person in zip(game.seats, party.people, strict=True)
        )
        table = replace(
            game, id=next(_ids), guild_id=channel.guild.id, channel_id=channel.id, seats=seats
        )
        async with at_once:
            await store.create(table)
            await store.save(replace(table, seats=()), table)
            await store.set_board(table.id, None if finished else BoardRow(None, tidy=True))
        return len(table.unsaved)

    try:
        return sum(await asyncio.gather(*map(save, parties, cycle(games))))
    finally:
        await database.close()
