"""The text of a Golf player's private panel, and the labels of their moves."""

from collections.abc import Sequence

from bot.games import Card, Move
from bot.games.golf import (
    Discard,
    Draw,
    Flip,
    GolfOptions,
    GolfView,
    Knock,
    Ready,
    Replace,
    Source,
    card_value,
)
from bot.games.words import Words, both, laid_out, phrase, sentences, signed, term
from bot.render.golf.story import last_round, names_or_count
from bot.render.names import Player, bold_names
from bot.render.text import lines, shown, waiting, your_turn


def prompt(view: GolfView, players: Sequence[Player]) -> str:
    if not view.legal_moves:
        return _what_to_do(view)
    names = bold_names(players)
    return lines(
        last_round(view, names), _nearly_out(view, names), _one_card_left(view), _what_to_do(view)
    )


def _nearly_out(view: GolfView, names: Sequence[str]) -> str:
    """Warn of players with one card face down. Only before the draw, while the panel has room."""
    close = [
        names[seat]
        for seat, layout in enumerate(view.layouts)
        if seat != view.seat and layout.count(None) == 1
    ]
    if (
        not close
        or view.drawn
        or view.opening
        or view.ended_by is not None
        or Flip in map(type, view.legal_moves)
    ):
        return ""
    return phrase("-# One card from going out: {names}.", names=names_or_count(close))


def _one_card_left(view: GolfView) -> str:
    """Say what turning up the player's own last card would do."""
    last = view.last_position
    if not view.drawn or last is None:
        return ""
    penalty = view.options.out_penalty
    return sentences(
        phrase("-# Card {position} takes you out; the others get one turn.", position=last)
        if view.options.last_turn
        else phrase("-# Card {position} is your last: it ends the hole.", position=last),
        phrase("That costs {points} if anyone is lower.", points=penalty) if penalty else "",
    )


def _to_remember(view: GolfView) -> Words:
    """Show the two cards to memorise, as a heading because Discord shows emojis large there."""
    assert view.seat is not None
    third, fourth = (shown(card) for card in view.layouts[view.seat][2:])
    remember = phrase("**Remember your cards 3 and 4**, the bottom two. You won't see them again.")
    return lines(
        sentences(_new_hole(view), remember),
        laid_out("# {third} {fourth}", third=third, fourth=fourth),
    )


def _new_hole(view: GolfView) -> str:
    """Explain that a new hole has begun, since the picture still shows the one before."""
    return (
        phrase("That was hole {hole}. Your new cards are below.", hole=view.hole)
        if view.hole
        else ""
    )


def _priced(view: GolfView, card: Card) -> Words:
    value = signed(card_value(card.rank, view.options))
    return term("{card} (worth {value})", card=shown(card), value=value)


def _what_to_do(view: GolfView) -> Words:
    if view.over:
        return phrase("The game is over.")
    if not view.legal_moves:
        return waiting(opening=view.opening)
    match view.legal_moves[0]:
        case Ready():
            return _to_remember(view)
        case Flip() if view.options.cards == 8:
            return sentences(_new_hole(view), phrase("**Pick a column** to turn up."))
        case Flip((_, _)):
            return sentences(_new_hole(view), phrase("**Pick two cards** to turn up."))
        case Flip():
            return sentences(_new_hole(view), phrase("**Pick three cards** to turn up."))
        case Draw():
            top = _priced(view, view.discards[-1])
            return your_turn(
                phrase("Draw from the stock, or take {card}.", card=top),
                _or_knock(view) if Knock() in view.legal_moves else "",
            )
    assert view.drawn is not None
    card = _priced(view, view.drawn)
    if view.drawn_from is Source.DISCARD:
        return phrase("**You took** {card}. Swap it for:", card=card)
    return phrase("**You drew** {card}. Swap it for:", card=card)


def _or_knock(view: GolfView) -> Words:
    if penalty := view.options.out_penalty:
        return phrase("Or knock: it costs {points} if anyone is lower.", points=penalty)
    return phrase("Or knock, if you think you are lowest.")


def tip(view: GolfView) -> Words:
    if view.options.memory:
        return phrase(
            "Lowest score wins, and your cards stay face down. Swap high cards for low ones "
            "(a king is 0). A hole ends one round after someone knocks."
        )
    return sentences(
        phrase("Lowest score wins: swap high cards for low ones."),
        _low_cards(view.options),
        phrase("A hole ends one round after someone's cards are all face up.")
        if view.options.last_turn
        else phrase("A hole ends as soon as someone's cards are all face up."),
        phrase("A knock ends it after one more round.") if view.options.knock else "",
    )


def _low_cards(options: GolfOptions) -> Words:
    if options.jokers:
        return phrase(
            "Kings are 0, jokers are {points}, and a column that matches scores 0.",
            points=signed(options.joker_value),
        )
    if options.two_scores < 0:
        return phrase("Kings are 0, twos are −2, and a column that matches scores 0.")
    return phrase("Kings are 0, aces are 1, and a column that matches scores 0.")


def move_label(view: GolfView, move: Move) -> Words:
    match move:
        case Flip(positions):
            return phrase("Turn up {positions}", positions=both(positions))
        case Draw(Source.STOCK):
            return phrase("Draw from the stock")
        case Draw():
            return phrase("Take {card}", card=view.discards[-1])
        case Replace(position):
            assert view.seat is not None
            if card := view.layouts[view.seat][position - 1]:
                return phrase("Replace {position} ({card})", position=position, card=card)
            return phrase("Replace {position} (face down)", position=position)
        case Discard(None):
            return phrase("Discard {card}", card=view.drawn)
        case Discard(position):
            return phrase(
                "Discard {card} and turn up {position}", card=view.drawn, position=position
            )
        case Knock():
            return phrase("Knock")
    return phrase("Ready")
