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
from bot.games.words import both, laid_out, phrase, plural, term, terms

CLEARLY_WRONG = 2.0
"""In points. The network's estimates are not fine enough to scold anyone for less."""


def explain(view: GolfView, move: Move) -> str:
    return laid_out("{move}: {reason}.", move=_in_words(view, move), reason=_reason(view, move))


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
            when=phrase(
                "Hole {hole}, your turn {turn}",
                hole=view.hole + 1,
                turn=view.turns // view.players + 1,
            ),
            played=_as_a_choice(view, played),
            better=_as_a_choice(view, better),
            cost=plural("about {count} point", "about {count} points", round(lost)),
        )


def _as_a_choice(view: GolfView, move: Move) -> str:
    """Whether a move goes out is often all that is right or wrong with it."""
    if view.drawn:
        endings = Judge(view).endings(int(view.drawn.rank), view.drawn_from is Source.STOCK)
        if any(ending.closes and ending.move == move for ending in endings):
            return laid_out("{move}, {out}", move=_in_words(view, move), out=phrase("and go out"))
    return _in_words(view, move)


def _in_words(view: GolfView, move: Move) -> str:
    held = view.drawn.rank.noun if view.drawn else ""
    match move:
        case Flip(positions):
            return phrase("Turn up {positions}", positions=both(positions))
        case Replace(position):
            assert view.seat is not None
            # `layouts`, not `known`: in four-card Golf, remembering is the player's job.
            if old := view.layouts[view.seat][position - 1]:
                return phrase(
                    "Put the {card} in position {position}, over your {old}",
                    card=held,
                    position=position,
                    old=old.rank.noun,
                )
            return phrase("Put the {card} in position {position}", card=held, position=position)
        case Discard(None):
            return phrase("Discard the {card}", card=held)
        case Discard(flip):
            return phrase(
                "Discard the {card} and turn up position {position}", card=held, position=flip
            )
    if move == DRAW:
        return phrase("Draw from the stock")
    if move == TAKE:
        return phrase("Take the {card} from the discard pile", card=view.discards[-1].rank.noun)
    return phrase("Knock") if move == KNOCK else phrase("Say you're ready")


def _reason(view: GolfView, move: Move) -> str:
    if is_opening(view):
        if view.options.memory:
            return phrase("there is nothing to choose yet, but learn your two bottom cards first")
        if view.options.cards == 8:
            return phrase("face down, one column is as good as another")
        return phrase("cards in different columns give you more ranks to match")
    judge = Hard(view)
    rank = (view.drawn or view.discards[-1]).rank
    places = list(judge.endings(int(rank), from_stock=False))
    if move == TAKE:
        return _why_place(judge, min(places, key=lambda each: judge.cost(each, DOWN)), rank)
    if isinstance(move, Replace):
        return _why_place(judge, places[move.position - 1], rank)
    yours, theirs, rival = _standing(judge, judge.odds.score(judge.layout))
    if isinstance(move, Discard):
        if move.flip and judge.down == 1 and view.ended_by is None:
            return phrase(
                "that goes out, and you should score about {yours} to {theirs} for {rival}",
                yours=yours,
                theirs=theirs,
                rival=rival,
            )
        return _why_not_keep(judge, places, term("it"))
    if move == DRAW:
        return _why_not_keep(judge, places, term("the {card} on the discard pile", card=rank.noun))
    return phrase(
        "you should score about {yours} to {theirs} for {rival}, and waiting helps the others more",
        yours=yours,
        theirs=theirs,
        rival=rival,
    )


def _why_place(judge: Hard, ending: Ending, rank: Rank) -> str:
    odds, column = judge.odds, ending.layout[ending.changed]
    saved = _saved(judge, ending)
    if ending.closes:
        yours, theirs, rival = _standing(judge, odds.score(ending.layout))
        return phrase(
            "it lets you go out, and you should score about {yours} to {theirs} for {rival}",
            yours=yours,
            theirs=theirs,
            rival=rival,
        )
    if is_matched(column) and ending.discarded != rank:
        return phrase("it matches the column, which then scores nothing")
    if saved >= 0.5 and ending.discarded == DOWN:
        return phrase(
            "it should save about {points} over a card you haven't seen", points=_points(saved)
        )
    if saved >= 0.5:
        return phrase("it lowers your likely score by about {points}", points=_points(saved))
    if column.count(rank) == 2 < len(column):
        return phrase("two alike in a column are one card from scoring nothing")
    if max(judge.gains(rank)) >= 5 and ending.discarded != rank:
        return phrase("on the discard pile it would be a gift to the next player")
    if ending.discarded == DOWN and judge.view.ended_by is None:
        if judge.view.options.memory:
            return phrase("it is worth a little to know what lies there")
        return phrase("it brings you a card nearer to going out")
    return phrase("nothing lowers your score by much, and this leaves you best placed")


def _why_not_keep(judge: Hard, places: list[Ending], card: str) -> str:
    best = max(places, key=lambda each: _saved(judge, each))
    saved = _saved(judge, best)
    if saved < 0.5:
        return phrase("{card} would do next to nothing for your score", card=card)
    if best.closes:
        return phrase(
            "{card} helps most by taking you out, and you should gain more by playing on", card=card
        )
    if judge.view.drawn:
        return phrase(
            "{card} would save about {points} now, but not by the end of the hole",
            card=card,
            points=_points(saved),
        )
    return phrase(
        "{card} would save about {points} now, and a fresh card should do you more good",
        card=card,
        points=_points(saved),
    )


def _standing(judge: Hard, score: float) -> tuple[int, int, str]:
    rival = term("the best of the others") if len(judge.theirs) > 1 else term("your opponent")
    return round(score), round(min(judge.theirs)), rival


def _saved(judge: Hard, ending: Ending) -> float:
    return judge.odds.score(judge.layout) - judge.odds.score(ending.layout)


def _points(amount: float) -> str:
    return terms("{count} point", "{count} points", max(1, round(amount)))
