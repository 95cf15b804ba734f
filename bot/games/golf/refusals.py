"""Why a move of Golf is illegal, and what would work."""

from bot.games.game import Move
from bot.games.golf.moves import Discard, Draw, Flip, Knock, Ready, Replace, Source
from bot.games.golf.view import GolfView
from bot.games.words import both, either


def why_not(view: GolfView, move: Move) -> str:
    return f"{_cause(view, move)} {_remedy(view)}"


def _cause(view: GolfView, move: Move) -> str:
    legal = view.legal_moves[0]
    match move:
        case Knock() | Ready() if not view.options.memory:
            return f"Only four-card Golf has `{move}`."
        case Flip() if view.options.memory:
            return "In four-card Golf the cards stay face down."
        case Flip(positions) if isinstance(legal, Flip):
            if outside := [p for p in positions if not 1 <= p <= view.options.cards]:
                return f"There is no position {outside[0]}."
            return "That isn't an opening."
        case _ if isinstance(legal, Flip | Ready):
            return "Your opening comes first."
        case Flip() | Ready():
            return "You have made your opening."
        case Draw() | Knock() if view.drawn_from:
            return "You have already drawn."
        case Knock():
            return "Somebody has already knocked."
        case Replace() | Discard() if not view.drawn_from:
            return "You haven't drawn a card yet."
        case Discard() if view.drawn_from is Source.DISCARD:
            return "A card taken from the discard pile can't go straight back."
        case Discard(None):
            return "At this table a discard also turns a card up."
        case Discard() if not view.options.must_flip:
            return "At this table a discard turns nothing up."
        case Discard(int(position)) if 1 <= position <= view.options.cards:
            return f"Position {position} is already face up."
        case Replace(position) | Discard(int(position)):
            return f"There is no position {position}."
    return "That isn't a move of Golf."


def _remedy(view: GolfView) -> str:
    cards = view.options.cards
    match view.legal_moves[0]:
        case Ready():
            return "Look at your cards 3 and 4, then say ready."
        case Flip(positions) if cards == 8:
            return f"Flip one column, such as {both(positions)}."
        case Flip(positions):
            count = "three" if cards == 9 else "two"
            return f"Flip {count} different cards from 1 to {cards}, such as {both(positions)}."
        case Draw():
            knock = ", or knock" if Knock() in view.legal_moves else ""
            return f"Draw from the stock or the discard pile{knock}."
    ways = [f"Replace a card from 1 to {cards}"]
    if Discard() in view.legal_moves:
        ways.append("discard")
    if flips := [m.flip for m in view.legal_moves if isinstance(m, Discard) and m.flip]:
        ways.append(f"discard and flip {either(flips)}")
    return ", or ".join(ways) + "."
