"""The text of a Palace player's private panel, and the labels of their moves."""

from collections.abc import Sequence
from itertools import groupby

from bot.games import Move
from bot.games.palace import Blind, Luck, PalaceView, PickUp, Play, Swap
from bot.games.palace.powers import powers_of
from bot.games.words import Words, either, joined, ordinal, phrase, plural, sentences
from bot.render.names import Player
from bot.render.palace.story import anything_fits, what_fits
from bot.render.text import bold, lines, shown, waiting, your_turn


def prompt(view: PalaceView, players: Sequence[Player]) -> str:
    cards_are_buttons = view.opening and view.legal_moves
    return lines("" if cards_are_buttons else describe_hand(view), seat_prompt(view, players))


def seat_prompt(view: PalaceView, players: Sequence[Player]) -> str:
    if view.seat is not None and view.seat in view.out:
        place = ordinal(view.out.index(view.seat) + 1)
        return bold(phrase("You are out, in {place} place.", place=place))
    return _what_to_do(view)


def describe_hand(view: PalaceView) -> str:
    hand = joined(" ", (shown(*cards) for _, cards in groupby(view.hand, lambda card: card.rank)))
    return phrase("Your hand: {cards}", cards=hand) if hand else ""


def _what_to_do(view: PalaceView) -> Words:
    if view.over:
        return phrase("The game is over.")
    if not view.legal_moves:
        return waiting(opening=view.opening)
    if view.opening:
        return phrase("**To swap, tap a card in each row.** Put 2s, 10s and high cards face up.")
    match view.legal_moves[0]:
        case Blind():
            return your_turn(phrase("Turn over a face-down card, and hope that it fits."))
        case Play():
            return your_turn(_what_to_play(view))
    return sentences(bold(phrase("Your turn, and nothing fits.")), _what_to_pick_up(view))


def _what_to_play(view: PalaceView) -> Words:
    if anything_fits(view):
        if view.hand:
            return phrase("Play any card.")
        return phrase("Play any card from your face-up cards.")
    powers = powers_of(view.options)
    cards, wild = what_fits(view), either(sorted(powers.wild & powers.fitting_ranks(view.pile)))
    if view.hand:
        return phrase("Play {cards} (or a {wild}).", cards=cards, wild=wild)
    return phrase("Play {cards} (or a {wild}) from your face-up cards.", cards=cards, wild=wild)


def _what_to_pick_up(view: PalaceView) -> Words:
    # A hand is refilled while the stock lasts, so luck is never offered with face-up cards.
    if not view.hand:
        return phrase("Pick up the pile with one of your face-up cards.")
    if Luck() in view.legal_moves:
        return phrase("Pick up the pile, or try your luck with the top card of the stock.")
    return phrase("Pick up the pile.")


def tip(view: PalaceView) -> Words:
    return phrase(
        "Get rid of your hand, then your face-up and face-down cards. Match or beat the pile, or "
        "pick it up. First out wins; the game ends when only the loser has cards."
    )


def move_label(view: PalaceView, move: Move) -> Words:
    match move:
        case Play(rank, count):
            return phrase("Play {ranks}", ranks=joined(" ", [rank] * count))
        case Swap(hand, table):
            return phrase("Lay {hand}, take {table}", hand=hand, table=table)
        case PickUp(None):
            return plural("Pick up {count} card", "Pick up {count} cards", len(view.pile))
        case PickUp(rank):
            return phrase("Pick up with your {rank}", rank=rank)
        case Luck():
            return phrase("Try your luck")
        case Blind(position):
            return phrase("Turn over {position}", position=position)
    return phrase("Ready")
