"""What each of Golf's reasons claims, worked out by the rules alone, without `bot.computer`."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain, combinations, product
from math import prod

from bot.computer.golf import reasons as why
from bot.games import Card
from bot.games.cards import packs
from bot.games.golf import Discard, Draw, Knock, Ready, Replace, Source, card_value, score

TAKE = Draw(Source.DISCARD)
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Position:
    """A seat's turn, with the card that it holds or else could take."""

    def __init__(self, game, seat):
        self.game, self.seat = game, seat
        self.view = view = game.view(seat)
        self.options = view.options
        self.mine = view.known[seat]
        self.card = view.drawn or view.discards[-1]
        self.following = (seat + 1) % view.players
        seen = filter(None, chain(*view.known, view.discards, [view.drawn]))
        self.unseen = Counter(card.rank for card in packs(view.packs, jokers=view.options.jokers))
        self.unseen.subtract(card.rank for card in seen)
        self.average = cache(self._column_average)
        self.card_average = cache(self._card_average)
        self.savings = self.savings_of(seat, self.card)
        self.best_saving = max(self.savings.values())
        rivals = (layout for other, layout in enumerate(view.known) if other != seat)
        self.best_rival = min(map(self.expected, rivals))

    def _column_average(self, ranks):
        """Over every way of dealing the column's unknown cards."""
        known, points, ways = [rank for rank in ranks if rank], 0, 0
        for dealt in product(self.unseen, repeat=len(ranks) - len(known)):
            count = 1
            for index, rank in enumerate(dealt):
                count *= max(0, self.unseen[rank] - dealt[:index].count(rank))
            column = [*known, *dealt]
            if not self.options.columns_cancel or len(set(column)) > 1:
                points += count * sum(card_value(rank, self.options) for rank in column)
            ways += count
        return points / ways

    def _chance_all(self, rank, ranks):
        """That these cards, some of them unknown, are all of one rank."""
        if set(ranks) - {None, rank}:
            return 0
        dealt = range(ranks.count(None))
        return prod(max(0, self.unseen[rank] - n) / max(self.unseen.total() - n, 1) for n in dealt)

    def _card_average(self, own, lines):
        """What a card scores, given the other two cards of each line that it lies in."""
        return sum(
            card_value(rank, self.options)
            * (-1) ** size
            * self._chance_all(rank, (own, *chain(*some)))
            for rank in ([own] if own else self.unseen)
            for size in range(len(lines) + 1)
            for some in combinations(lines, size)
        )

    def _with_lines(self, layout):
        ranks, points = [card and card.rank for card in layout], 0
        for at, own in enumerate(ranks):
            mates = (tuple(ranks[i] for i in line if i != at) for line in LINES if at in line)
            points += self.card_average(own, tuple(m for m in mates if len({own, *m} - {None}) < 2))
        bonus = score(layout, self.options) - score(
            layout, replace(self.options, double_pair=False)
        )
        return points + bonus

    def expected(self, layout):
        if self.options.lines_cancel:
            return self._with_lines(layout)
        width = self.options.columns
        columns = [layout[index::width] for index in range(width)]
        ranks = [sorted(card.rank if card else 0 for card in column) for column in columns]
        complete = [card if all(columns[i % width]) else None for i, card in enumerate(layout)]
        # The rules score the complete columns, and so any bonus for double pairs.
        rest = [self.average(tuple(column)) for column in ranks if not all(column)]
        return score(complete, self.options) + sum(rest)

    def savings_of(self, seat, card):
        layout = self.view.known[seat]
        return {
            at: self.expected(layout) - self.expected((*layout[: at - 1], card, *layout[at:]))
            for at in range(1, len(layout) + 1)
        }

    def useful_to_next(self, card):
        has_a_turn = self.following != self.view.ended_by
        return has_a_turn and max(self.savings_of(self.following, card).values()) >= 3.99

    def column_mates(self, at):
        width = self.options.columns
        others = (i for i in range((at - 1) % width, len(self.mine), width) if i != at - 1)
        return [self.mine[index] and self.mine[index].rank for index in others]

    def goes_out(self, *moves):
        game = self.game.copy()
        for move in moves:
            game.play(self.seat, move)
        after = game.view(None)
        ended = after.last_hole if len(after.holes) > len(self.view.holes) else after
        return ended.ended_by == self.seat


def about(figure, points, p):
    if p.options.memory:
        return figure is None and points >= 0.49
    return abs(figure - points) <= 0.51


def holds(reason, p, move, at):
    """`at` is where the move puts the card, if it keeps it."""
    moves = [move, Replace(at)] if move == TAKE else [move]
    if at:
        saved, old, mates = p.savings[at], p.mine[at - 1], p.column_mates(at)
    else:
        saved = 0
    best_places = [place for place, each in p.savings.items() if each > p.best_saving - 0.01]
    goes_on = p.view.ended_by is None
    if getattr(reason, "rank", p.card.rank) is not p.card.rank:
        return False
    match reason:
        case why.MEMORISE:
            return move == Ready() and all(p.view.layouts[p.seat][2:])
        case why.ANY_COLUMN:
            return not any(p.mine) and len(p.view.legal_moves) == p.options.columns
        case why.SPREADS_OUT:
            return len({at % p.options.columns for at in move.positions}) == len(move.positions)
        case why.GoesTo(_, goes_out):
            return move == TAKE and goes_out == p.goes_out(*moves)
        case why.OutAhead(yours, theirs) | why.OutAnyway(yours, theirs):
            return (
                p.goes_out(*moves)
                and about(yours, p.expected(p.mine) - saved, p)
                and about(theirs, p.best_rival, p)
                and (yours < theirs) == isinstance(reason, why.OutAhead)
            )
        case why.Knocks(ahead):
            lead = p.best_rival - p.expected(p.mine)
            return move == Knock() and (lead > -0.01 if ahead else lead < 0.01)
        case why.Matches(points):
            return set(mates) == {p.card.rank} and about(points, saved, p)
        case why.MatchesLine(points):
            ranks = [p.card.rank if i == at else c and c.rank for i, c in enumerate(p.mine, 1)]
            lines = [{ranks[i] for i in line} for line in LINES if at - 1 in line]
            return p.options.lines and {p.card.rank} in lines and about(points, saved, p)
        case why.BETTER_ODDS:
            return p.options.four_pairs and about(None, saved, p)
        case why.Saves(points, over_unseen):
            if (
                old
                and p.options.memory
                and card_value(p.card.rank, p.options) >= card_value(old.rank, p.options)
            ):
                return False
            return over_unseen == (old is None) and about(points, saved, p)
        case why.TWO_OF_THREE:
            return goes_on and len(mates) == 2 and mates.count(p.card.rank) == 1
        case why.WITHHOLDS:
            return p.useful_to_next(p.card) and (old is None or old.rank is not p.card.rank)
        case why.NEARER_OUT:
            return goes_on and old is None and not p.options.memory
        case why.LEARNS:
            return old is None and p.options.memory
        case why.CANNOT_GO_BACK:
            return (
                not any(isinstance(each, Discard) for each in p.view.legal_moves) and p.view.drawn
            )
        case why.PLAYS_FOR_TIME:
            return goes_on and old is not None
        case why.ON_BALANCE:
            return saved < 0.51
        case why.Costs(points):
            return about(points, -saved if at else p.best_saving, p)
        case why.SavesMoreElsewhere(position):
            return p.savings[position] > saved + 1
        case why.NoUse():
            return not at and p.best_saving < 0.51
        case why.TooSoonToGoOut(_, points):
            first = [] if p.view.drawn else [TAKE]
            out = any(p.goes_out(*first, Replace(place)) for place in best_places)
            return out and about(points, p.best_saving, p)
        case why.WouldFeed(_, points, freed):
            there = [card.rank for place in best_places if (card := p.mine[place - 1])]
            fed = freed in there and p.useful_to_next(Card(freed, None))
            return fed and about(points, p.best_saving, p)
        case why.FreshCard(_, points):
            return move == Draw(Source.STOCK) and about(points, p.best_saving, p)
        case why.NotWorthKeeping(_, points):
            return isinstance(move, Discard) and about(points, p.best_saving, p)
    raise AssertionError(f"Nothing checks {reason}.")


def faults(reasons, p, move):
    """The reasons that are false, and what they leave unsaid."""
    at = reasons[0].position if move == TAKE else getattr(move, "position", None)
    found = [reason for reason in reasons if not holds(reason, p, move, at)]
    if at and p.savings[at] < -0.51 and why.Costs not in map(type, reasons):
        found.append("no word of the cost")
    return found
