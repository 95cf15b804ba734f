"""Plays the arena's matches: every seating of each deal, on several cores."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import process_time
from typing import Any

from bot.computer import choose_move, strategies_of
from bot.computer.workers import start_workers, stop_workers
from bot.games import InvalidOptions, new_game
from bot.games.words import either


@dataclass(frozen=True, slots=True)
class Lineup:
    """Who plays what. Raises `InvalidOptions` if that describes no game."""

    game: str
    players: tuple[str, ...]
    """Levels or sparring partners. A name may come more than once."""
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: str = "arena"

    def __post_init__(self) -> None:
        title = new_game(self.game, len(self.players), self.seed, self.options).title
        known = strategies_of(self.game)
        for name in self.players:
            if name not in known:
                raise InvalidOptions(f"{title} has no player {name!r:.40}. Choose {either(known)}.")


@dataclass(slots=True)
class PlayerResult:
    """How one player did in one match."""

    place: int = 0
    score: int = 0
    moves: int = 0
    """Only the moves in which there was a choice."""
    seconds: float = 0
    slowest: float = 0


@dataclass(frozen=True, slots=True)
class Match:
    results: list[PlayerResult]
    """In the order of the lineup's players, wherever they sat."""
    turns: int
    rounds: int
    """How many scored rounds (holes) it had; 0 in a game without scores."""
    deadlocked: bool = False
    """Whether it ended with several players still in, in a game that is played until one is."""


def play_deal(lineup: Lineup, deal: int) -> list[Match]:
    """Play one deal once with each player in each seat, so that its luck evens out."""
    return [play_match(lineup, deal, shift) for shift in range(len(lineup.players))]


def play_deals(lineup: Lineup, deals: int, workers: int = 1) -> Iterator[list[Match]]:
    """Yield each deal's matches in order. They do not depend on the number of workers."""
    play = partial(play_deal, lineup)
    if workers == 1:
        yield from map(play, range(deals))
        return
    pool = start_workers(workers)
    try:
        # In batches, so that a very long run does not begin by queueing all of itself.
        batch = 200 * workers
        for first in range(0, deals, batch):
            yield from pool.map(play, range(first, min(first + batch, deals)))
    finally:
        stop_workers(pool)


def play_match(lineup: Lineup, deal: int, shift: int) -> Match:
    """Play one deal, with the players moved on by `shift` seats."""
    count = len(lineup.players)
    game = new_game(lineup.game, count, f"{lineup.seed}:{deal}", lineup.options)
    seated = [(seat - shift) % count for seat in range(count)]
    rngs = [Random(f"{lineup.seed}:{deal}:{shift}:{seat}") for seat in range(count)]
    results = [PlayerResult() for _ in range(count)]
    turns = 0
    while not game.over:
        seat = game.to_act[0]
        view, result = game.view(seat), results[seated[seat]]
        began = process_time()
        move = choose_move(view, lineup.players[seated[seat]], rngs[seat])
        took = process_time() - began
        if len(view.legal_moves) > 1:
            result.moves += 1
            result.seconds += took
            result.slowest = max(result.slowest, took)
        turn, opening = game.turn, getattr(view, "opening", False)
        game.play(seat, move)
        turns += game.turn != turn and not opening
    for seat, place in enumerate(game.result().places):
        results[seated[seat]].place = place
        results[seated[seat]].score = sum(scores[seat] for scores in game.rounds)
    return Match(results, turns, len(game.rounds), not game.rounds and len(game.out) < count - 1)
