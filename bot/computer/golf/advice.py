"""Golf's coach: why a move is good, and which of a player's were not."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.computer.brain import Mistake
from bot.computer.golf.features import DOWN
from bot.computer.golf.hard import Foresight, Hard, hard
from bot.computer.golf.judge import DRAW, KNOCK, TAKE, Ending, Judge, is_opening
from bot.computer.golf.odds import is_matched
from bot.games import Move, Rank
from bot.games.golf import Discard, Flip, GolfView, Replace, Source
from bot.games.words import both, counted

CLEARLY_WRONG = 2.0
"""In points. The network's estimates are not fine enough to scold anyone for less."""


def explain(view: GolfView, move: Move) -> str:
    return f"{_in_words(view, move)}: {_reason(view, move)}."


def mistakes(decisions: Sequence[tuple[GolfView, Move]], rng: Random) -> Iterator[Mistake]:
    found = []
    for view, played in decisions:
        if is_opening(view) or (better := hard(view, rng)) == played:
            continue
        costs = Foresight(view).costs()
        if (lost := costs[played] - costs[better]) >= CLEARLY_WRONG:
            found.append((lost, view, played, better))
    for lost, view, played, better in sorted(found, key=lambda each: -each[0]):
        yield Mistake(
            when=f"Hole {view.hole + 1}, your turn {view.turns // view.players + 1}",
            played=_as_a_choice(view, played),
            better=_as_a_choice(view, better),
            cost=f"about {_points(lost)}",
        )


def _as_a_choice(view: GolfView, move: Move) -> str:
    """Whether a move goes out is often all that is right or wrong with it."""
    if view.drawn:
        endings = Judge(view).endings(int(view.drawn.rank), view.drawn_from is Source.STOCK)
        if any(ending.closes and ending.move == move for ending in endings):
            return f"{_in_words(view, move)}, and go out"
    return _in_words(view, move)


def _in_words(view: GolfView, move: Move) -> str:
    held = _named(view.drawn.rank) if view.drawn else ""
    match move:
        case Flip(positions):
            return f"Turn up {both(positions)}"
        case Replace(position):
            assert view.seat is not None
            # `layouts`, not `known`: in four-card Golf, remembering is the player's job.
            old = view.layouts[view.seat][position - 1]
            over = f", over your {_named(old.rank)}" if old else ""
            return f"Put the {held} in position {position}{over}"
        case Discard(flip):
            return f"Discard the {held}" + (f" and turn up position {flip}" if flip else "")
    if move == DRAW:
        return "Draw from the stock"
    if move == TAKE:
        return f"Take the {_named(view.discards[-1].rank)} from the discard pile"
    return "Knock" if move == KNOCK else "Say you're ready"


def _reason(view: GolfView, move: Move) -> str:
    if is_opening(view):
        if view.options.memory:
            return "there is nothing to choose yet, but learn your two bottom cards first"
        if view.options.cards == 8:
            return "face down, one column is as good as another"
        return "cards in different columns give you more ranks to match"
    judge = Hard(view)
    rank = int((view.drawn or view.discards[-1]).rank)
    places = list(judge.endings(rank, from_stock=False))
    if move == TAKE:
        return _why_place(judge, min(places, key=lambda each: judge.cost(each, DOWN)), rank)
    if isinstance(move, Replace):
        return _why_place(judge, places[move.position - 1], rank)
    if isinstance(move, Discard):
        if move.flip and judge.down == 1 and view.ended_by is None:
            return f"that goes out, and {_standing(judge, judge.odds.score(judge.layout))}"
        return _why_not_keep(judge, places, "it")
    if move == DRAW:
        return _why_not_keep(judge, places, f"the {_named(rank)} on the discard pile")
    return f"{_standing(judge, judge.odds.score(judge.layout))}, and waiting helps the others more"


def _why_place(judge: Hard, ending: Ending, rank: int) -> str:
    odds, column = judge.odds, ending.layout[ending.changed]
    saved = _saved(judge, ending)
    if ending.closes:
        return f"it lets you go out, and {_standing(judge, odds.score(ending.layout))}"
    if is_matched(column) and ending.discarded != rank:
        return "it matches the column, which then scores nothing"
    if saved >= 0.5 and ending.discarded == DOWN:
        return f"it should save about {_points(saved)} over a card you haven't seen"
    if saved >= 0.5:
        return f"it lowers your likely score by about {_points(saved)}"
    if column.count(rank) == 2 < len(column):
        return "two alike in a column are one card from scoring nothing"
    if max(judge.gains(rank)) >= 5 and ending.discarded != rank:
        return "on the discard pile it would be a gift to the next player"
    if ending.discarded == DOWN and judge.view.ended_by is None:
        if judge.view.options.memory:
            return "it is worth a little to know what lies there"
        return "it brings you a card nearer to going out"
    return "nothing lowers your score by much, and this leaves you best placed"


def _why_not_keep(judge: Hard, places: list[Ending], card: str) -> str:
    best = max(places, key=lambda each: _saved(judge, each))
    saved = _saved(judge, best)
    if saved < 0.5:
        return f"{card} would do next to nothing for your score"
    if best.closes:
        return f"{card} helps most by taking you out, and you should gain more by playing on"
    if judge.view.drawn:
        return f"{card} would save about {_points(saved)} now, but not by the end of the hole"
    return f"{card} would save about {_points(saved)} now, and a fresh card should do you more good"


def _standing(judge: Hard, score: float) -> str:
    best = "the best of the others" if len(judge.theirs) > 1 else "your opponent"
    return f"you should score about {round(score)} to {round(min(judge.theirs))} for {best}"


def _saved(judge: Hard, ending: Ending) -> float:
    return judge.odds.score(judge.layout) - judge.odds.score(ending.layout)


def _points(amount: float) -> str:
    return counted(max(1, round(amount)), "point")


def _named(rank: int) -> str:
    return Rank(rank).spoken.split()[1]
