"""Why a move of Golf is illegal, and what would work."""

from bot.games.game import Move
from bot.games.golf.moves import Discard, Draw, Flip, Knock, Ready, Replace, Source
from bot.games.golf.view import GolfView
from bot.games.words import Words, both, either, phrase, sentences


def why_not(view: GolfView, move: Move) -> Words:
    return sentences(_cause(view, move), _remedy(view))


def _cause(view: GolfView, move: Move) -> Words:
    legal = view.legal_moves[0]
    match move:
        case Knock() if not view.options.may_knock:
            return phrase("Knocking takes four-card Golf, or the rule Knock.")
        case Ready() if not view.options.memory:
            return phrase("Only four-card Golf has `{move}`.", move=move)
        case Flip() if view.options.memory:
            return phrase("In four-card Golf the cards stay face down.")
        case Flip(positions) if isinstance(legal, Flip):
            if outside := [p for p in positions if not 1 <= p <= view.options.cards]:
                return phrase("There is no position {position}.", position=outside[0])
            return phrase("That isn't an opening.")
        case _ if isinstance(legal, Flip | Ready):
            return phrase("Your opening comes first.")
        case Flip() | Ready():
            return phrase("You have made your opening.")
        case Draw() | Knock() if view.drawn_from:
            return phrase("You have already drawn.")
        case Knock() if view.knocked:
            return phrase("Somebody has already knocked.")
        case Knock():
            return phrase("Somebody has already gone out.")
        case Replace() | Discard() if not view.drawn_from:
            return phrase("You haven't drawn a card yet.")
        case Discard() if view.drawn_from is Source.DISCARD:
            return phrase("A card taken from the discard pile can't go straight back.")
        case Discard(None) if view.options.cards == 8:
            return phrase("In eight-card Golf a discard also turns a card up.")
        case Discard(None):
            return phrase("Under the rule Forced flip, a discard also turns a card up.")
        case Discard() if not view.options.must_flip:
            return phrase("At this table a discard turns nothing up.")
        case Discard(int(position)) if 1 <= position <= view.options.cards:
            return phrase("Position {position} is already face up.", position=position)
        case Replace(position) | Discard(int(position)):
            return phrase("There is no position {position}.", position=position)
    return phrase("That isn't a move of Golf.")


def _remedy(view: GolfView) -> Words:
    cards = view.options.cards
    match view.legal_moves[0]:
        case Ready():
            return phrase("Look at your cards 3 and 4, then say ready.")
        case Flip(positions) if cards == 8:
            return phrase("Flip one column, such as {positions}.", positions=both(positions))
        case Flip(positions) if cards == 9:
            return phrase(
                "Flip three different cards from 1 to {last}, such as {positions}.",
                last=cards,
                positions=both(positions),
            )
        case Flip(positions):
            return phrase(
                "Flip two different cards from 1 to {last}, such as {positions}.",
                last=cards,
                positions=both(positions),
            )
        case Draw() if Knock() in view.legal_moves:
            return phrase("Draw from the stock or the discard pile, or knock.")
        case Draw():
            return phrase("Draw from the stock or the discard pile.")
    return _remedy_after_drawing(view.legal_moves, cards)


def _remedy_after_drawing(legal: tuple[Move, ...], last: int) -> Words:
    flips = either(move.flip for move in legal if isinstance(move, Discard) and move.flip)
    if flips and Discard() in legal:
        return phrase(
            "Replace a card from 1 to {last}, or discard, or discard and flip {positions}.",
            last=last,
            positions=flips,
        )
    if flips:
        return phrase(
            "Replace a card from 1 to {last}, or discard and flip {positions}.",
            last=last,
            positions=flips,
        )
    if Discard() in legal:
        return phrase("Replace a card from 1 to {last}, or discard.", last=last)
    return phrase("Replace a card from 1 to {last}.", last=last)
