"""Palace's keypad."""

from collections.abc import Sequence
from itertools import groupby

from discord import ButtonStyle

from bot.games import Card, Move
from bot.games.palace import Blind, Luck, PalaceView, PickUp, Play, Ready, Swap
from bot.games.words import laid_out, phrase
from cogs.core.messages.controls import Key, Keypad
from cogs.core.messages.screen import CardFace, in_rows

_FEW_PLAYS = 2
"""With at most this many plays, their keys have room for the word Play."""
_MOST_PLAYS = 20
"""With more legal plays than this, the panel asks for the rank and then the count."""
_MOST_ROWS = 4
_ROW_WIDTH, _CARD_WIDTH, _COUNT_WIDTH = 282, 68, 20
"""In a phone's pixels, gaps included: a row, a key of one card, and what "×2" adds to that."""
_HAND, _TABLE = "hand", "table"


def palace_keypad(view: PalaceView, pick: str) -> Keypad:
    if not view.legal_moves:
        return []
    if view.opening:
        return _opening(view, pick)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    others = [_key(move) for move in view.legal_moves if not isinstance(move, Play)]
    keys_a_row = 3 if isinstance(view.legal_moves[0], Blind) else 2
    return [*_play_rows(view, plays, pick), *in_rows(others, keys_a_row)]


def _face_up(view: PalaceView) -> list[Card]:
    assert view.seat is not None
    return [card for card in view.seats[view.seat].face_up if card]


def _opening(view: PalaceView, pick: str) -> Keypad:
    """A swap is a tap on a card of one row, and then on a card of the other."""
    rows = {_HAND: list(view.hand), _TABLE: _face_up(view)}
    cards = {f"{row} {index}": card for row in rows for index, card in enumerate(rows[row])}
    picked = cards.get(pick)

    def key(row: str, index: int, card: Card) -> Key:
        position, label, face = f"{row} {index}", laid_out("{card}", card=card), CardFace(card)
        if position == pick:
            return Key(label, pick="", style=ButtonStyle.success, face=face)
        if picked is None or pick.startswith(row):
            return Key(label, pick=position, face=face)
        hand, table = (card, picked) if row == _HAND else (picked, card)
        swap = Swap(hand.rank, table.rank)
        if swap not in view.legal_moves:
            return Key(label, face=face)
        return Key(label, swap, style=ButtonStyle.primary, face=face)

    return [
        phrase("-# In your hand"),
        [key(_HAND, index, card) for index, card in enumerate(rows[_HAND])],
        phrase("-# Face up, for later"),
        [key(_TABLE, index, card) for index, card in enumerate(rows[_TABLE])],
        [Key(phrase("Ready"), Ready(), style=ButtonStyle.success)],
    ]


def _play_rows(view: PalaceView, plays: list[Play], pick: str) -> Sequence[Sequence[Key]]:
    cards = {card.rank: card for card in reversed(view.hand or _face_up(view))}
    if len(plays) <= _MOST_PLAYS:
        few = len(plays) <= _FEW_PLAYS
        return _fit_to_phone([_play_key(play, cards[play.rank], spelt_out=few) for play in plays])
    if counts := [play for play in plays if str(play.rank) == pick]:
        keys = [_play_key(play, cards[play.rank]) for play in counts]
        return in_rows([*keys, Key(phrase("Back"), pick="")])
    return in_rows(
        _play_key(most, cards[rank]) if most.count == 1 else _how_many_key(cards[rank])
        for rank, most in {play.rank: play for play in plays}.items()
    )


def _fit_to_phone(keys: list[Key]) -> Sequence[Sequence[Key]]:
    """Lay keys out in rows that a phone does not wrap, each rank together if there is room."""
    by_rank = [list(same) for _, same in groupby(keys, lambda key: key.face and key.face.card)]
    for rows in (_packed(by_rank), _packed([[key] for key in keys])):
        if len(rows) <= _MOST_ROWS:
            return rows
    return in_rows(keys)


def _packed(groups: list[list[Key]]) -> list[list[Key]]:
    rows: list[list[Key]] = [[]]
    for group in groups:
        if rows[-1] and _width([*rows[-1], *group]) > _ROW_WIDTH:
            rows.append([])
        for key in group:
            if _width([*rows[-1], key]) > _ROW_WIDTH:
                rows.append([])
            rows[-1].append(key)
    return rows


def _width(keys: list[Key]) -> int:
    several = sum(isinstance(key.move, Play) and key.move.count > 1 for key in keys)
    return _CARD_WIDTH * len(keys) + _COUNT_WIDTH * several


def _play_key(play: Play, card: Card, *, spelt_out: bool = False) -> Key:
    times = f"×{play.count}" if play.count > 1 else ""
    label = laid_out("{rank} {times}" if times else "{rank}", rank=play.rank, times=times)
    emoji_label: str = times
    if spelt_out:
        label = phrase("Play {cards}", cards=label)
        emoji_label = phrase("Play {cards}", cards=times) if times else phrase("Play")
    return Key(label, play, style=ButtonStyle.primary, face=CardFace(card, emoji_label))


def _how_many_key(card: Card) -> Key:
    label = phrase("{rank}: how many?", rank=card.rank)
    return Key(label, pick=str(card.rank), face=CardFace(card, phrase("How many?")))


def _key(move: Move) -> Key:
    match move:
        case Blind(position):
            label = phrase("Turn {position}", position=position)
            return Key(label, move, style=ButtonStyle.primary, face=CardFace(position))
        case PickUp(None):
            return Key(phrase("Pick up the pile"), move, style=ButtonStyle.danger)
        case PickUp(rank):
            return Key(phrase("Pick up with {rank}", rank=rank), move, style=ButtonStyle.danger)
        case Luck():
            return Key(phrase("Try my luck"), move)
    raise ValueError(f"No key is made for {move}.")
