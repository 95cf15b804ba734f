"""Golf's hints: a move in words, and the reasons for it."""

from bot.computer.golf import reasons as why
from bot.computer.golf.features import DOWN
from bot.computer.golf.hard import Hard
from bot.computer.golf.judge import DRAW, KNOCK, TAKE, Ending, cheapest, is_opening
from bot.computer.golf.odds import in_lines, is_matched
from bot.computer.reason import Reason, advice
from bot.games import Move, Rank
from bot.games.golf import Discard, Flip, GolfView, Replace, Source
from bot.games.words import both, phrase, phrase_as

NOTICEABLE = 0.5
"""The smallest gain or loss, in points, that a hint mentions. It rounds to one."""
CLEARLY_MORE = 2
USEFUL = 4
"""The points that a card must save the next player to be called useful to them."""


def explain(view: GolfView, move: Move) -> str:
    return advice(in_words(view, move), reasons(view, move))


def in_words(view: GolfView, move: Move) -> str:
    """Describe a move, and say if it goes out: often that is all that is right or wrong with it."""
    held = view.drawn.rank.definite if view.drawn else ""
    match move:
        case Flip(positions):
            return phrase("Turn up {positions}", positions=both(positions))
        case Replace(position) if position == view.last_position:
            return phrase(
                "Put {card} in position {position}, and go out", card=held, position=position
            )
        case Replace(position):
            assert view.seat is not None
            # `layouts`, not `known`: in four-card Golf, remembering is the player's job.
            if old := view.layouts[view.seat][position - 1]:
                return phrase(
                    "Put {card} in position {position}, over {old}",
                    card=held,
                    position=position,
                    old=old.rank.yours,
                )
            return phrase("Put {card} in position {position}", card=held, position=position)
        case Discard(flip) if flip and flip == view.last_position:
            return phrase("Discard {card}, turn up {position} and go out", card=held, position=flip)
        case Discard(flip) if flip:
            return phrase(
                "Discard {card} and turn up position {position}", card=held, position=flip
            )
        case Discard():
            return phrase_as("advice", "Discard {card}", card=held)
    if move == DRAW:
        return phrase("Draw from the stock")
    if move == TAKE:
        return phrase_as("advice", "Take {card}", card=view.discards[-1].rank.definite)
    return phrase_as("advice", "Knock") if move == KNOCK else phrase("Say you're ready")


def reasons(view: GolfView, move: Move) -> tuple[Reason, ...]:
    """Why to make a move, and then what it gives up."""
    if not is_opening(view):
        return _Turn(view).reasons(move)
    if view.options.memory:
        return (why.MEMORISE,)
    return (why.ANY_COLUMN if view.options.cards == 8 else why.SPREADS_OUT,)


class _Turn:
    """Finds the reasons for a move with the drawn card or, before the draw, the top discard."""

    def __init__(self, view: GolfView) -> None:
        self._view = view
        self._judge = judge = Hard(view)
        self._rank = (view.drawn or view.discards[-1]).rank
        self._score = judge.odds.score(judge.layout)
        self._endings = list(judge.endings(int(self._rank), from_stock=False))
        self._saves_most = max(self._endings, key=self._saved)

    def reasons(self, move: Move) -> tuple[Reason, ...]:
        if move == KNOCK:
            return (why.Knocks(ahead=self._score < min(self._judge.theirs)),)
        if move == TAKE:
            next_move = cheapest(
                {each.move: self._judge.cost(each, DOWN) for each in self._endings}
            )
            assert isinstance(next_move, Replace)
            ending = self._endings[next_move.position - 1]
            return (why.GoesTo(next_move.position, ending.closes), *self._to_keep(ending))
        if isinstance(move, Replace):
            return self._to_keep(self._endings[move.position - 1])
        if isinstance(move, Discard) and move.flip and move.flip == self._view.last_position:
            return (self._standing(self._score), *self._cost(self._saved(self._saves_most)))
        return (self._not_to_keep(),)

    def _to_keep(self, ending: Ending) -> tuple[Reason, ...]:
        saved = self._saved(ending)
        if ending.closes:
            return (self._standing(self._score - saved), *self._cost(-saved))
        if saved < NOTICEABLE:
            return (self._purpose(ending), *self._cost(-saved))
        gain = self._gain(ending, saved)
        if self._saved(self._saves_most) - saved < CLEARLY_MORE or self._view.options.memory:
            return (gain,)
        return (gain, why.SavesMoreElsewhere(self._endings.index(self._saves_most) + 1))

    def _gain(self, ending: Ending, saved: float) -> Reason:
        options, odds = self._view.options, self._judge.odds
        if is_matched(ending.layout[ending.changed]):
            return why.Matches(self._figure(saved))
        if options.lines_cancel and self._endings.index(ending) in in_lines(ending.layout):
            return why.MatchesLine(_whole(saved))
        unseen = ending.discarded == DOWN
        old = odds.mean if unseen else odds.values[ending.discarded]
        if options.memory and odds.values[self._rank] >= old:
            return why.BETTER_ODDS
        return why.Saves(self._figure(saved), over_unseen=unseen)

    def _purpose(self, ending: Ending) -> Reason:
        """The reason for putting a card where it saves no points."""
        view, rank, column = self._view, self._rank, ending.layout[ending.changed]
        goes_on = view.ended_by is None
        builds = column.count(rank) == 2 < len(column) and ending.discarded != rank
        if builds and goes_on and self._judge.odds.values[rank] > 0:
            return why.TWO_OF_THREE
        if self._is_useful(rank) and not self._is_useful(ending.discarded):
            return why.WITHHOLDS
        if goes_on and ending.discarded == DOWN:
            return why.LEARNS if view.options.memory else why.NEARER_OUT
        if view.drawn_from is Source.DISCARD:
            return why.CANNOT_GO_BACK
        return why.PLAYS_FOR_TIME if goes_on and not view.options.memory else why.ON_BALANCE

    def _not_to_keep(self) -> Reason:
        view, rank, ending = self._view, self._rank, self._saves_most
        saved = self._saved(ending)
        if saved < NOTICEABLE:
            return why.NoUse(rank)
        if ending.closes:
            return why.TooSoonToGoOut(rank, _whole(saved))
        if not view.drawn:
            return why.FreshCard(rank, self._figure(saved))
        feeds = self._is_useful(ending.discarded) and not self._is_useful(rank)
        if feeds and not view.options.memory:
            return why.WouldFeed(rank, _whole(saved), Rank(ending.discarded))
        return why.NotWorthKeeping(rank, self._figure(saved))

    def _is_useful(self, rank: int) -> bool:
        """Whether the next player has a turn to come, and would gain much by this card."""
        following, odds = self._judge.others()[0], self._judge.odds
        if rank == DOWN or following == self._view.ended_by:
            return False
        layout = odds.layouts[following]
        return any(
            odds.saving(layout, index, row, rank) >= USEFUL
            for index, column in enumerate(layout)
            for row in range(len(column))
        )

    def _standing(self, score: float) -> Reason:
        yours, theirs = round(score), round(min(self._judge.theirs))
        return why.OutAhead(yours, theirs) if yours < theirs else why.OutAnyway(yours, theirs)

    def _cost(self, points: float) -> tuple[Reason, ...]:
        return (why.Costs(self._figure(points)),) if points >= NOTICEABLE else ()

    def _saved(self, ending: Ending) -> float:
        return self._score - self._judge.odds.score(ending.layout)

    def _figure(self, points: float) -> int | None:
        """The points to quote. None in four-card Golf, where they would give a card away."""
        return None if self._view.options.memory else _whole(points)


def _whole(points: float) -> int:
    return max(1, round(points))
