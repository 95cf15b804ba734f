"""Golf's review: how good each of a player's moves was, and which were clearly wrong."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.computer.brain import Mistake
from bot.computer.golf.advice import in_words, reasons
from bot.computer.golf.hard import Hard, hard, is_obvious_draw
from bot.computer.golf.judge import DRAW, is_opening
from bot.computer.golf.network_judge import NetworkJudge
from bot.computer.reason import in_sentences
from bot.games import Move
from bot.games.golf import GolfView
from bot.games.words import joined, phrase, plural

CLEARLY_WRONG = 2.0
"""The least cost, in points, of a mistake. The network is too coarse to be sure of less."""
REAL_CHOICE = 0.5
"""The points by which the best and the worst move must differ for a choice to be graded."""
HALVING = 1.0
"""A move's grade halves each time that its cost rises by this many points."""


def grade(view: GolfView, played: Move) -> float | None:
    if is_opening(view):
        return None
    costs = Hard(view).costs()
    best = costs[DRAW] if is_obvious_draw(view) else min(costs.values())
    if max(costs.values()) - best < REAL_CHOICE:
        return None
    return float(0.5 ** (max(0, costs[played] - best) / HALVING))


def mistakes(decisions: Sequence[tuple[GolfView, Move]], rng: Random) -> Iterator[Mistake]:
    found = []
    for view, played in decisions:
        if is_opening(view) or (better := hard(view, rng)) == played:
            continue
        costs = NetworkJudge(view).costs()
        if (lost := costs[played] - costs[better]) >= CLEARLY_WRONG:
            found.append((lost, view, played, better))
    for lost, view, played, better in sorted(found, key=lambda each: -each[0]):
        turn = view.turns // view.players + 1
        yield Mistake(
            when=phrase("Hole {hole}, your turn {turn}", hole=view.hole + 1, turn=turn),
            played=in_words(view, played),
            better=in_words(view, better),
            cost=plural("about {count} point", "about {count} points", round(lost)),
            why=in_sentences(reasons(view, better)),
            view=view,
            knew=_remembered(view),
        )


def _remembered(view: GolfView) -> str:
    """In four-card Golf, the cards that the player had seen. After the game they are no secret."""
    if not view.options.memory:
        return ""
    assert view.seat is not None
    ranks = [card.rank if card else "?" for card in view.known[view.seat]]
    rows = joined(" / ", [joined(" ", ranks[:2]), joined(" ", ranks[2:])])
    return phrase("Your cards, as seen: **{cards}**", cards=rows)
