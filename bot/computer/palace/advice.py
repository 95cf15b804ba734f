"""Palace's hints: a move in words, and the reasons for it."""

from collections.abc import Iterator, Sequence
from math import comb

from bot.computer.palace import reasons as why
from bot.computer.palace.casual import fits_on, largest_plays, next_player, next_seat
from bot.computer.palace.position import position_of
from bot.computer.palace.rules import held, size
from bot.computer.reason import Reason, advice
from bot.games import Card, Move, Rank
from bot.games.cards import RANKS
from bot.games.palace import (
    Blind,
    Luck,
    PalaceOptions,
    PalaceView,
    PickUp,
    Play,
    Swap,
    burns,
    fitting_ranks,
    rank_to_beat,
)
from bot.games.palace.powers import powers_of
from bot.games.words import phrase, phrase_as

LIKELY, LIKELIER = 0.6, 0.1
"""Blocking the next player is a reason at this chance, or this much above the cheapest play's."""


def explain(view: PalaceView, move: Move) -> str:
    return advice(in_words(move), reasons(view, move))


def in_words(move: Move) -> str:
    match move:
        case Play(rank, 1):
            return phrase("Play {card}", card=rank.spoken)
        case Play(rank, 2):
            return phrase("Play two {cards}", cards=rank.plural)
        case Play(rank, 3):
            return phrase("Play three {cards}", cards=rank.plural)
        case Play(rank, count):
            return phrase("Play {number} of your {cards}", number=count, cards=rank.plural)
        case Swap(hand, table):
            return phrase(
                "Swap {held} from your hand for {shown} on the table",
                held=hand.spoken,
                shown=table.spoken,
            )
        case PickUp(card) if card:
            return phrase("Pick up the pile with {card}", card=card.spoken)
        case PickUp():
            return phrase_as("advice", "Pick up the pile")
        case Blind(position):
            return phrase("Turn over face-down card {position}", position=position)
    return phrase_as("advice", "Try your luck") if move == Luck() else phrase("Say you're ready")


def reasons(view: PalaceView, move: Move) -> tuple[Reason, ...]:
    """Why to make a move, and then what it gives up."""
    match move:
        case Play():
            return tuple(_to_play(view, move))
        case Swap():
            return (_to_swap(view, move),)
        case PickUp():
            return tuple(_to_pick_up(view, move))
        case Blind():
            return (why.ANY_CARD if len(view.legal_moves) > 1 else why.LAST_CARD,)
        case Luck() if (percent := _luck_percent(view)) < 100:
            return (why.Gamble(percent), why.Risks(len(view.pile) + 1))
        case Luck():
            return (why.Gamble(100),)
    return (why.NO_BETTER_SWAP,)


def to_start_with(view: PalaceView, better: Sequence[Rank], chosen: Sequence[Rank]) -> Reason:
    """Why the `better` cards should have been laid face up, and not the `chosen` ones."""
    gain = sum(
        _ranks_it_fits_on(a, view.options) - _ranks_it_fits_on(b, view.options)
        for a, b in zip(better, chosen, strict=True)
    )
    return why.StrongerTable(tuple(better)) if gain > 0 else why.BETTER_SPLIT


def _to_swap(view: PalaceView, swap: Swap) -> Reason:
    assert view.seat is not None
    fits = _ranks_it_fits_on(swap.hand, view.options)
    if fits > _ranks_it_fits_on(swap.table, view.options):
        return why.FitsMoreOften(swap.hand, wild=fits == len(RANKS))
    if any(card and card.rank is swap.hand for card in view.seats[view.seat].face_up):
        return why.PairsUp(swap.hand)
    if any(card.rank is swap.table for card in view.hand):
        return why.PairsUp(swap.table)
    return why.BETTER_SPLIT


def _to_pick_up(view: PalaceView, move: PickUp) -> Iterator[Reason]:
    if _playable(view):
        wild = any(_is_wild(card.rank, view.options) for card in view.pile)
        yield why.WorthTaking(len(view.pile) + bool(move.card), wild)
        return
    yield why.NOTHING_FITS
    if Luck() in view.legal_moves:
        yield why.NoGamble(_luck_percent(view))
    elif len(view.legal_moves) > 1:
        yield why.TAKES_ALONG


def _to_play(view: PalaceView, play: Play) -> Iterator[Reason]:
    assert view.seat is not None
    if play.count == view.seats[view.seat].cards_left and not view.stock:
        yield why.GOES_OUT
        return
    playable = _playable(view)
    plain = [rank for rank in playable if _is_plain(rank, view.options)]
    yield _power(view, play) or _main_reason(view, play, cheapest=(plain or list(playable))[0])
    if plain and _is_wild(play.rank, view.options):
        yield why.SpendsWild(play.count)
    if rest := playable[play.rank] - play.count:
        yield why.KeepsRest(rest)


def _power(view: PalaceView, play: Play) -> Reason | None:
    """The reason that a play changes whose turn comes next, if it does."""
    still_in = view.players - len(view.out)
    if burns((*view.pile, *[Card(play.rank, None)] * play.count)):
        return why.BURNS
    powers, again = powers_of(view.options), next_seat(view, play) == view.seat
    if play.rank is powers.skip:
        if play.count > 1 and view.options.skip_each:
            return why.SkipsSeveral(play.count, again)
        return why.Skips(again)
    if again:
        return why.GOES_AGAIN
    if play.rank in powers.reversing and still_in > 2:
        return why.REVERSES
    return None


def _main_reason(view: PalaceView, play: Play, cheapest: Rank) -> Reason:
    rank, options = play.rank, view.options
    others = [other for other in _playable(view) if other is not rank]
    stuck = _chance_stuck(view, rank)
    if stuck >= LIKELY:
        return why.Blocks(_percent(stuck))
    if not others:
        return why.ONLY_RANK
    if rank is cheapest and _is_plain(rank, options):
        return why.CHEAPEST
    if stuck >= _chance_stuck(view, cheapest) + LIKELIER:
        return why.Blocks(_percent(stuck))
    to_beat = rank_to_beat(view.pile, options)
    powers = powers_of(options)
    if rank in powers.invisible and to_beat and to_beat > Rank.FOUR:
        return why.PassesOn(to_beat)
    if rank is powers.low:
        return why.ForcesLow(rank)
    if play.count > 1:
        return why.Sheds(play.count)
    return why.Keeps(others[0] if rank is cheapest else cheapest)


def _playable(view: PalaceView) -> dict[Rank, int]:
    """How many cards of each rank could be played, with the ranks in order of worth."""
    return {play.rank: play.count for play in largest_plays(view)}


def _ranks_it_fits_on(rank: Rank, options: PalaceOptions) -> int:
    """On how many ranks a card of this rank fits."""
    return sum(rank in fitting_ranks([Card(top, None)], options) for top in RANKS)


def _is_wild(rank: Rank, options: PalaceOptions) -> bool:
    return rank in powers_of(options).wild


def _is_plain(rank: Rank, options: PalaceOptions) -> bool:
    powers = powers_of(options)
    return rank not in {powers.low, powers.skip, *powers.reversing, *powers.wild}


def _luck_percent(view: PalaceView) -> int:
    """The chance, in percent, that the stock's top card fits."""
    return _percent(1 - _chance_of_none(view, fitting_ranks(view.pile, view.options), cards=1))


def _chance_stuck(view: PalaceView, rank: Rank) -> float:
    """The chance that the next player has nothing that fits on this rank."""
    if next_seat(view, Play(rank)) == view.seat:
        return 0
    rival, fits = next_player(view, Play(rank)), fits_on(rank, view)
    known = rival.seen if rival.hand_size else [card for card in rival.face_up if card]
    if any(card.rank in fits for card in known):
        return 0
    unknown = rival.hand_size - len(known) if rival.hand_size else int(not known)
    return _chance_of_none(view, fits, unknown)


def _chance_of_none(view: PalaceView, ranks: frozenset[Rank], cards: int) -> float:
    """The chance that none of so many unseen cards is of these ranks."""
    p = position_of(view)
    others = size(p.unseen) - sum(held(p.unseen, p.rules.slot[rank]) for rank in ranks)
    return comb(others, cards) / comb(size(p.unseen), cards)


def _percent(chance: float) -> int:
    """Only a certainty is rounded to 100."""
    return 100 if chance == 1 else min(99, round(100 * chance))
