"""Golf's keypad. Its cards lie as they do in the picture.

Draw and Take are the panel's last row, where its footer comes next. A double tap on either then
lands on the footer, and not on Discard or a card.
"""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.games import Card, Move
from bot.games.golf import Discard, Draw, Flip, GolfView, Knock, Ready, Replace, Source
from bot.games.words import laid_out, phrase
from cogs.core.messages.controls import FOOTER, Key, Keypad
from cogs.core.messages.screen import CardFace, in_rows

_KEYS_A_ROW = 4


def golf_keypad(view: GolfView, pick: str) -> Keypad:
    match view.legal_moves[:1]:
        case (Ready(),):
            return [[Key(phrase("Ready"), Ready(), style=ButtonStyle.success)]]
        case (Flip(positions),):
            picked = [int(position) for position in pick if position in "123456789"]
            keys = (
                _flip_key(view, p, picked, len(positions)) for p in range(1, view.options.cards + 1)
            )
            return in_rows(keys, view.options.columns)
        case (Draw(),):
            return [FOOTER, [_turn_start_key(view, move) for move in view.legal_moves]]
        case (Replace(),):
            return _after_drawing(view)
    return []


def _flip_key(view: GolfView, position: int, picked: list[int], needed: int) -> Key:
    label, face = str(position), CardFace(position)
    if view.options.cards == 8:
        # Either card flips its column. Naming the tapped one first keeps the two ids apart.
        opposite = (position + 3) % 8 + 1
        return Key(label, f"flip {position} {opposite}", style=ButtonStyle.primary, face=face)
    if position in picked:
        rest = [each for each in picked if each != position]
        return Key("✓", pick=spaced(rest), style=ButtonStyle.success, face=face)
    chosen = spaced(sorted([*picked, position]))
    if len(picked) + 1 < needed:
        return Key(label, pick=chosen, style=ButtonStyle.primary, face=face)
    return Key(label, f"flip {chosen}", style=ButtonStyle.primary, face=face)


def _turn_start_key(view: GolfView, move: Move) -> Key:
    if move == Knock():
        return Key(phrase("Knock"), move, style=ButtonStyle.danger)
    if move == Draw(Source.STOCK):
        return Key(phrase("Draw"), move, style=ButtonStyle.primary)
    top = view.discards[-1]
    face = CardFace(top, phrase("Take"))
    return Key(phrase("Take {card}", card=top), move, style=ButtonStyle.primary, face=face)


def _after_drawing(view: GolfView) -> Keypad:
    assert view.seat is not None and view.drawn is not None
    layout = (_replace_key(p, card) for p, card in enumerate(view.layouts[view.seat], start=1))
    flips = [
        Key(str(move.flip), move, style=ButtonStyle.danger, face=CardFace(move.flip))
        for move in view.legal_moves
        if isinstance(move, Discard) and move.flip
    ]
    discard = Key(
        phrase("Discard {card}", card=view.drawn),
        Discard(),
        style=ButtonStyle.danger,
        face=CardFace(view.drawn, phrase("Discard")),
    )
    return [
        *in_rows(layout, view.options.columns),
        phrase("Or discard it, and turn up:") if flips else "",
        *in_rows([*flips, *([discard] if Discard() in view.legal_moves else [])], _KEYS_A_ROW),
    ]


def _replace_key(position: int, card: Card | None) -> Key:
    """A face-down card is labelled with its position, as in the picture."""
    label = laid_out("{card}", card=card or position)
    return Key(label, Replace(position), style=ButtonStyle.primary, face=CardFace(card or position))


def spaced(positions: Iterable[int]) -> str:
    return " ".join(map(str, positions))
