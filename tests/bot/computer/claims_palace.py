"""What each of Palace's reasons claims, worked out by the rules alone, without `bot.computer`."""

from collections import Counter
from itertools import chain

from bot.computer.palace import reasons as why
from bot.games import Card, Rank
from bot.games.cards import RANKS, packs
from bot.games.palace import Blind, Luck, PickUp, Play, Ready, Swap, fitting_ranks


class Position:
    def __init__(self, game, seat):
        self.game, self.seat = game, seat
        self.view = view = game.view(seat)
        self.options = options = view.options
        self.mine = view.seats[seat]
        ready = view.hand or filter(None, self.mine.face_up)
        fits = fitting_ranks(view.pile, options)
        self.playable = Counter(card.rank for card in ready if card.rank in fits)
        named = {power: options.rank_with(f"{power}_on") for power in ("low", "skip", "reverse")}
        self.wild = {Rank.TWO, Rank.TEN, Rank.JOKER, options.rank_with("invisible_on")}
        self.plain = set(self.playable) - self.wild - set(named.values())
        others = [each.seen for other, each in enumerate(view.seats) if other != seat]
        tables = [each.face_up for each in view.seats]
        self.unseen = Counter(card.rank for card in packs(view.packs, jokers=options.jokers))
        seen = chain(view.hand, view.pile, view.burnt, *others, *tables)
        self.unseen.subtract(card.rank for card in seen if card)

    def after(self, move):
        game = self.game.copy()
        game.play(self.seat, move)
        return game.view(self.seat)

    def reach(self, rank):
        return sum(rank in fitting_ranks([Card(top, None)], self.options) for top in RANKS)

    def chance_of_none(self, ranks, cards):
        misses = sum(count for rank, count in self.unseen.items() if rank not in ranks)
        chance = 1
        for dealt in range(cards):
            chance *= max(0, misses - dealt) / (self.unseen.total() - dealt)
        return chance

    def luck(self):
        return 1 - self.chance_of_none(fitting_ranks(self.view.pile, self.options), 1)

    def chance_next_is_stuck(self, after):
        rival, fits = after.seats[after.to_act[0]], fitting_ranks(after.pile, self.options)
        if rival.hand_size:
            known, unknown = rival.seen, rival.hand_size - len(rival.seen)
        else:
            known = list(filter(None, rival.face_up))
            unknown = 0 if known else 1
        return 0 if any(card.rank in fits for card in known) else self.chance_of_none(fits, unknown)


def about(percent, chance):
    return abs(percent - 100 * chance) < 1 and (percent == 100) == (chance == 1)


def holds(reason, p, move):
    after = p.after(move)
    event, table = after.events[-1], [c.rank for c in after.seats[p.seat].face_up if c]
    match reason:
        case why.FitsMoreOften(rank, wild):
            better = rank is move.hand and p.reach(rank) > p.reach(move.table)
            return better and wild == (p.reach(rank) == len(RANKS))
        case why.StrongerTable(ranks):
            return sum(map(p.reach, ranks)) > sum(map(p.reach, table))
        case why.PairsUp(rank):
            together = table if rank is move.hand else [card.rank for card in after.hand]
            return rank in (move.hand, move.table) and together.count(rank) > 1
        case why.BETTER_SPLIT:
            return isinstance(move, Swap | Ready)
        case why.NO_BETTER_SWAP:
            return move == Ready()
        case why.GOES_OUT:
            return event.went_out
        case why.BURNS:
            return event.burnt and after.to_act == (p.seat,)
        case why.Skips(again):
            one = after.turns_skipped(event) == 1
            return one and again == (after.to_act == (p.seat,))
        case why.SkipsSeveral(turns, again):
            return turns == after.turns_skipped(event) and again == (after.to_act == (p.seat,))
        case why.GOES_AGAIN:
            return after.to_act == (p.seat,)
        case why.REVERSES:
            return event.reversed and after.players - len(after.out) > 2
        case why.Blocks(percent):
            stuck = p.chance_next_is_stuck(after)
            return after.to_act != (p.seat,) and stuck >= 0.099 and about(percent, stuck)
        case why.ONLY_RANK:
            return set(p.playable) == {move.rank}
        case why.CHEAPEST:
            return move.rank is min(p.plain, default=None) and len(p.playable) > 1
        case why.PassesOn(to_beat):
            fits = fitting_ranks([Card(to_beat, None)], p.options)
            return fitting_ranks(after.pile, p.options) == fits and to_beat is not move.rank
        case why.ForcesLow(rank):
            lower = {each for each in RANKS if each <= rank}
            return fitting_ranks(after.pile, p.options) - p.wild == lower - p.wild
        case why.Sheds(cards):
            return cards == len(event.cards) > 1
        case why.Keeps(rank):
            return rank in p.playable and rank is not move.rank
        case why.KeepsRest(cards):
            return cards == p.playable[move.rank] - move.count > 0
        case why.SpendsWild(cards):
            return cards == move.count and move.rank in p.wild and p.plain
        case why.ANY_CARD:
            return isinstance(move, Blind) and len(p.mine.face_down) > 1
        case why.LAST_CARD:
            return p.mine.cards_left == 1 and (event.went_out or event.picked_up)
        case why.Gamble(percent):
            return move == Luck() and about(percent, p.luck())
        case why.Risks(cards):
            return cards == (event.picked_up or len(p.view.pile) + 1)
        case why.NOTHING_FITS:
            return not p.playable
        case why.NoGamble(percent):
            return Luck() in p.view.legal_moves and about(percent, p.luck())
        case why.TAKES_ALONG:
            return move.card and len({card.rank for card in p.mine.face_up if card}) > 1
        case why.WorthTaking(cards, wild):
            has_wild = any(card.rank in p.wild for card in p.view.pile)
            return p.playable and cards == event.picked_up and wild == has_wild
    raise AssertionError(f"Nothing checks {reason}.")


def faults(reasons, p, move):
    """The reasons that are false, and what they leave unsaid."""
    found = [reason for reason in reasons if not holds(reason, p, move)]
    said = set(map(type, reasons))
    if isinstance(move, Play) and move.rank in p.wild and p.plain and why.SpendsWild not in said:
        found.append("no word of the wild card spent")
    if move == Luck() and p.luck() < 1 and why.Risks not in said:
        found.append("no word of the risk")
    if isinstance(move, PickUp) and p.playable and why.WorthTaking not in said:
        found.append("no word of the cards taken")
    return found
