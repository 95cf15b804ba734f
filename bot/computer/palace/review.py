"""Palace's review: how good each of a player's moves was, and which were clearly wrong.

A cost is a loss of expected reward, which runs from 0 for last place to 1 for first.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from bot.computer.brain import Mistake
from bot.computer.palace.advice import in_words, reasons, to_start_with
from bot.computer.palace.casual import next_player
from bot.computer.palace.hard import best_table, hard, rewards_by_move, starting_reward, tables
from bot.computer.palace.position import Position, position_of
from bot.computer.palace.sampling import deals_within, try_out
from bot.computer.reason import in_sentences
from bot.games import Card, Move, Rank
from bot.games.palace import Blind, PalaceView, Ready, Swap
from bot.games.words import both, joined, phrase

CLEARLY_WRONG = 0.05
REAL_CHOICE = 0.01
"""By how much the best and the worst move must differ for a choice to be graded."""
HALVING = 0.02
"""A move's grade halves each time that its cost rises by this much."""
MOST_DECISIONS, MOST_SUSPECTS, WORK_PER_SUSPECT = 400, 10, 25_000
"""A review reads this many of the last decisions, and runs trials on the worst-looking ones."""
OPINIONS = 8
"""How often to ask `hard`, whose move varies. A move that it makes even once is no mistake."""


class _Suspect(NamedTuple):
    lost: float
    turn: int
    view: PalaceView
    played: Move
    better: Move


def grade(view: PalaceView, played: Move) -> float | None:
    """Grade by the network alone, as trials are random. All swaps are one choice, at `ready`."""
    if isinstance(played, Swap | Blind) or len(view.legal_moves) == 1:
        return None
    p = position_of(view)
    if view.opening:
        prospects, chosen = list(map(starting_reward, tables(p))), starting_reward(p)
    else:
        by_move = rewards_by_move(p, view)
        prospects, chosen = list(by_move.values()), by_move[played]
    if max(prospects) - min(prospects) < REAL_CHOICE:
        return None
    return float(0.5 ** ((max(prospects) - chosen) / HALVING))


def mistakes(decisions: Sequence[tuple[PalaceView, Move]], rng: Random) -> Iterator[Mistake]:
    turns = [(view, move) for view, move in decisions if not view.opening]
    doubts = []
    for turn, (view, played) in list(enumerate(turns, 1))[-MOST_DECISIONS:]:
        if len(view.legal_moves) > 1 and not isinstance(played, Blind):
            prospects = rewards_by_move(position_of(view), view)
            better = max(prospects, key=prospects.__getitem__)
            if (lost := prospects[better] - prospects[played]) > CLEARLY_WRONG / 2:
                doubts.append(_Suspect(lost, turn, view, played, better))
    doubts.sort(key=lambda doubt: -doubt.lost)

    found = [_tested_in_trials(doubt, rng) for doubt in doubts[:MOST_SUSPECTS]]
    found += [_opening_mistake(view) for view, move in decisions if move == Ready()]
    for lost, mistake in sorted(found, key=lambda each: -each[0]):
        if lost >= CLEARLY_WRONG:
            yield mistake


def _tested_in_trials(doubt: _Suspect, rng: Random) -> tuple[float, Mistake]:
    """A suspect move's cost: 0 unless trials confirm the network by more than their own noise."""
    view, p = doubt.view, position_of(doubt.view)
    trials = try_out(p, [doubt.better, doubt.played], deals_within(WORK_PER_SUSPECT, p), rng)
    gaps = [better - played for better, played in zip(*trials, strict=True)]
    borne_out = fmean(gaps) > 2 * stdev(gaps) / sqrt(len(gaps))
    lost = (doubt.lost + fmean(gaps)) / 2 if borne_out else 0
    if lost >= CLEARLY_WRONG and any(hard(view, rng) == doubt.played for _ in range(OPINIONS)):
        lost = 0
    return lost, Mistake(
        when=_when(doubt.turn, view),
        played=in_words(doubt.played),
        better=in_words(doubt.better),
        cost=_cost(lost, view),
        why=in_sentences(reasons(view, doubt.better)),
        view=view,
        knew=_hands(view),
    )


def _opening_mistake(view: PalaceView) -> tuple[float, Mistake]:
    """The cost of starting with the face-up cards that the player chose."""
    p = position_of(view)
    best = best_table(p)
    lost = starting_reward(best) - starting_reward(p)
    return lost, Mistake(
        when=phrase("The opening"),
        played=_start_with(p),
        better=_start_with(best),
        cost=_cost(lost, view),
        why=to_start_with(view, _face_up(best), _face_up(p)).words(),
        view=view,
        knew=_hands(view),
    )


def _when(turn: int, view: PalaceView) -> str:
    if not view.pile:
        return phrase("Your turn {turn}, on an empty pile", turn=turn)
    return phrase("Your turn {turn}, on {card}", turn=turn, card=view.pile[-1].rank.spoken)


def _hands(view: PalaceView) -> str:
    """The player's own hand, and what everyone saw go into that of the next player."""
    mine = phrase("Your hand: **{cards}**", cards=_ranks(view.hand)) if view.hand else ""
    seen = () if view.opening else next_player(view).seen
    theirs = phrase("Seen in the next hand: {cards}", cards=_ranks(seen)) if seen else ""
    return joined(" · ", [mine, theirs])


def _ranks(cards: Sequence[Card]) -> str:
    """The cards without their suits, which never matter, so that a large hand takes little room."""
    return joined(" ", sorted(card.rank for card in cards))


def _face_up(p: Position) -> list[Rank]:
    return p.rules.ranks(p.holdings[p.seat].face_up)


def _start_with(p: Position) -> str:
    return phrase("Start with {cards} face up", cards=both(_face_up(p)))


def _cost(lost: float, view: PalaceView) -> str:
    percent = round(100 * lost)
    if view.players == 2:
        return phrase("about {percent}% in your chance of winning", percent=percent)
    return phrase("about {percent}% in your chance of a good finish", percent=percent)
