"""What is played on a day: everyone's table, and the game that sets par."""

from dataclasses import asdict
from random import Random

from bot.computer import choose_move
from bot.contests.daily.day import Day, score
from bot.games.fair import Proof, commitment_to, seed_from
from bot.games.golf import Golf, GolfOptions
from bot.games.record import Record
from bot.tables import Pace, Person, Seat, Table, Timing
from bot.tables.model.location import NO_CHANNEL
from bot.tables.model.terms import Terms
from bot.tables.steps import deadlines, lobby
from bot.tables.steps.computers import shared_move_seed

OPTIONS = GolfOptions(cards=6, holes=3, same_deals=True)
_LEVEL = "hard"
OPPONENT = Seat("Birdie", level=_LEVEL)


def table_of(day: Day, table_id: int, person: Person, now: float, timing: Timing) -> Table:
    terms = Terms(day.id, _computer_seed(day.id), sealed_until=day.closes_at, on_the_record=False)
    table = Table(
        id=table_id,
        guild_id=day.guild_id,
        channel_id=NO_CHANNEL,
        game_name=Golf.name,
        options=OPTIONS,
        pace=Pace.SLOW,
        level=_LEVEL,
        seats=(Seat(person.name, person.id, host=True, username=person.username), OPPONENT),
        secret=day.secret,
        timing=timing,
        created_at=now,
        touched_at=now,
        event=terms,
        restored=day.restored,
    )
    return deadlines.restart_wait(lobby.with_cards_dealt(table, day.salt), now)


def play_par(day_id: int, seed: str) -> tuple[int, tuple[tuple[int, str], ...]]:
    """Play `hard` in the person's seat, and return its score and the moves. Slow and blocking.

    The opponent answers as it does at a table, so whoever makes the same moves makes par.
    """
    game = Golf(2, seed, OPTIONS)
    moves: list[tuple[int, str]] = []
    while not game.over:
        seat = game.to_act[0]
        rng = Random(shared_move_seed(_computer_seed(day_id), len(moves), seat))
        move = choose_move(game.view(seat), _LEVEL, rng)
        game.play(seat, move)
        moves.append((seat, str(move)))
    return score(game.standings().totals), tuple(moves)


def par_record(day: Day) -> bytes:
    """Export the game that set par. The record reveals the day's secret."""
    seed = seed_from(day.secret, day.salt)
    game = Golf(2, seed, OPTIONS)
    for seat, move in day.par_moves:
        game.play(seat, move)
    return Record(
        game=Golf.name,
        options=OPTIONS.non_default(),
        players=("Par", OPPONENT.name),
        seed=seed,
        moves=day.par_moves,
        result=asdict(game.result()),
        proof=Proof(commitment_to(day.secret), day.secret, day.salt),
    ).to_json()


def _computer_seed(day_id: int) -> str:
    return f"daily:{day_id}"
