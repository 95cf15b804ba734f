"""Palace's coach: why a move is good, and which of a player's were not."""

from collections.abc import Iterator, Sequence
from math import comb, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from bot.computer.brain import Mistake
from bot.computer.palace.casual import fits_on, next_player
from bot.computer.palace.hard import best_table, blend, deals_within, hard, prospect
from bot.computer.palace.position import BY_WORTH, WORTH, Position, position_of
from bot.computer.palace.sampling import try_out
from bot.games import Card, Move, Rank
from bot.games.palace import (
    Blind,
    Luck,
    PalaceView,
    PickUp,
    Play,
    Ready,
    Swap,
    burns,
    fitting_ranks,
)
from bot.games.words import both, laid_out, phrase, term, terms

CLEARLY_WRONG = 0.05
"""As a share of the way from last place to first."""
MOST_DECISIONS, MOST_SUSPECTS, WORK_A_SUSPECT = 400, 10, 25_000
"""A review reads the last so many decisions, and tries out those that the network likes least."""
OPINIONS = 8
"""`hard` varies with its trials. A move that a hint might well have given is not clearly wrong."""

_NUMBERS = (
    term("two"),
    term("three"),
    term("four"),
    term("five"),
    term("six"),
    term("seven"),
    term("eight"),
)


class _Doubt(NamedTuple):
    lost: float
    turn: int
    view: PalaceView
    played: Move
    better: Move


def explain(view: PalaceView, move: Move) -> str:
    return laid_out("{move}: {reason}.", move=_in_words(move), reason=_reason(view, move))


def mistakes(decisions: Sequence[tuple[PalaceView, Move]], rng: Random) -> Iterator[Mistake]:
    turns = [(view, move) for view, move in decisions if not view.opening]
    doubts = []
    for turn, (view, played) in list(enumerate(turns, 1))[-MOST_DECISIONS:]:
        if len(view.legal_moves) > 1 and not isinstance(played, Blind):
            p = position_of(view)
            prospects = {move: prospect(p, move) for move in view.legal_moves}
            better = max(prospects, key=prospects.__getitem__)
            if (lost := prospects[better] - prospects[played]) > CLEARLY_WRONG / 2:
                doubts.append(_Doubt(lost, turn, view, played, better))
    doubts.sort(key=lambda doubt: -doubt.lost)

    found = [_tried_out(doubt, rng) for doubt in doubts[:MOST_SUSPECTS]]
    found += [_table_left(view) for view, move in decisions if move == Ready()]
    for lost, mistake in sorted(found, key=lambda each: -each[0]):
        if lost >= CLEARLY_WRONG:
            yield mistake


def _tried_out(doubt: _Doubt, rng: Random) -> tuple[float, Mistake]:
    """What a move lost; nothing, unless trials bear the network out beyond their own noise."""
    view, p = doubt.view, position_of(doubt.view)
    trials = try_out(p, [doubt.better, doubt.played], deals_within(WORK_A_SUSPECT, p), rng)
    gaps = [better - played for better, played in zip(*trials, strict=True)]
    borne_out = fmean(gaps) > 2 * stdev(gaps) / sqrt(len(gaps))
    lost = blend(doubt.lost, fmean(gaps)) if borne_out else 0
    if lost >= CLEARLY_WRONG and any(hard(view, rng) == doubt.played for _ in range(OPINIONS)):
        lost = 0
    if view.pile:
        when = phrase(
            "Your turn {turn}, on {card}", turn=doubt.turn, card=view.pile[-1].rank.spoken
        )
    else:
        when = phrase("Your turn {turn}, on an empty pile", turn=doubt.turn)
    played, better = _in_words(doubt.played), _in_words(doubt.better)
    return lost, Mistake(when, played, better, _cost(lost, view))


def _table_left(view: PalaceView) -> tuple[float, Mistake]:
    p = position_of(view)
    best = best_table(p)
    lost = prospect(best, Ready()) - prospect(p, Ready())
    return lost, Mistake(phrase("The opening"), _table(p), _table(best), _cost(lost, view))


def _table(p: Position) -> str:
    ranks = [rank for rank, n in zip(BY_WORTH, p.face_up[p.seat], strict=True) for _ in range(n)]
    return phrase("Start with {cards} face up", cards=both(ranks))


def _cost(lost: float, view: PalaceView) -> str:
    if view.players == 2:
        return phrase("about {percent}% in your chance of winning", percent=round(100 * lost))
    return phrase("about {percent}% in your chance of a good finish", percent=round(100 * lost))


def _in_words(move: Move) -> str:
    match move:
        case Play(rank, 1):
            return phrase("Play {card}", card=rank.spoken)
        case Play(rank, count):
            return phrase("Play {number} {cards}", number=_NUMBERS[count - 2], cards=rank.plural)
        case Swap(hand, table):
            return phrase(
                "Swap {held} from your hand for {shown} on the table",
                held=hand.spoken,
                shown=table.spoken,
            )
        case PickUp(card) if card:
            return phrase("Pick up the pile with {card}", card=card.spoken)
        case PickUp():
            return phrase("Pick up the pile")
        case Blind(position):
            return phrase("Turn over face-down card {position}", position=position)
    return phrase("Try your luck") if move == Luck() else phrase("Say you're ready")


def _reason(view: PalaceView, move: Move) -> str:
    match move:
        case Play():
            return _why_play(view, move)
        case Swap(hand, table) if WORTH[hand] > WORTH[table]:
            return phrase("face-up cards are played late, when you can least afford to be stuck")
        case Swap():
            return phrase("your six cards work better together that way round")
        case Blind():
            return phrase("nobody knows what they are, so one is as good as another")
        case Luck():
            fails = _chance_of_none(view, fitting_ranks(view.pile, view.options), cards=1)
            return phrase(
                "the chance that the stock's top card fits is about {percent}%",
                percent=round(100 * (1 - fails)),
            )
        case PickUp() if len(view.legal_moves) == 1:
            return phrase("you have nothing that fits")
        case PickUp(card) if card and all(isinstance(m, PickUp) for m in view.legal_moves):
            return phrase("nothing fits, and that card is the best one to get off the table")
        case PickUp():
            cards = terms("{count} card", "{count} cards", len(view.pile))
            return phrase(
                "taking its {cards} now should cost you less than anything else you can do",
                cards=cards,
            )
    return phrase("no swap would leave you better placed")


def _why_play(view: PalaceView, play: Play) -> str:
    assert view.seat is not None
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    options = view.options
    if play.count == view.seats[view.seat].cards_left and not view.stock:
        return phrase("that takes you out")
    if burns((*view.pile, *[Card(play.rank, None)] * play.count)):
        return phrase("that burns the pile, and you go again")
    if options.skip_eights and play.rank is Rank.EIGHT:
        return phrase("that skips the next player")
    if options.reverse_fives and play.rank is Rank.FIVE and view.players - len(view.out) > 2:
        return phrase("that turns the play round")
    if (stuck := _chance_stuck(view, play.rank)) >= 0.6:
        if stuck == 1:
            return phrase("the next player has no card ready that fits on it")
        return phrase("the next player probably has nothing that fits on it")
    if Play(play.rank, play.count + 1) in plays:
        return phrase("the rest of that rank is worth keeping for a later turn")
    ranks = {move.rank for move in plays}
    if len(ranks) == 1:
        return phrase("no other rank of yours fits")
    cheapest = min(ranks, key=WORTH.__getitem__)
    if play.rank is cheapest:
        return phrase("it is the cheapest rank that fits, so your better cards keep for later")
    if stuck >= _chance_stuck(view, cheapest) + 0.1:
        return phrase(
            "it is harder to follow, and should stop the next player {percent}% of the time",
            percent=round(100 * stuck),
        )
    if play.count > 1:
        return phrase("that sheds {number} cards at once", number=play.count)
    return phrase("your cheaper cards can wait, and this gives you the best chances from here")


def _chance_stuck(view: PalaceView, rank: Rank) -> float:
    rival, fits = next_player(view), fits_on(rank, view)
    known = rival.seen if rival.hand_size else [card for card in rival.face_up if card]
    if any(card.rank in fits for card in known):
        return 0
    unknown = rival.hand_size - len(known) if rival.hand_size else int(not known)
    return _chance_of_none(view, fits, unknown)


def _chance_of_none(view: PalaceView, ranks: frozenset[Rank], cards: int) -> float:
    """The chance that none of so many unseen cards is of these ranks."""
    unseen = position_of(view).unseen
    others = sum(unseen) - sum(unseen[WORTH[rank]] for rank in ranks)
    return comb(others, cards) / comb(sum(unseen), cards)
