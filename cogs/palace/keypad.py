"""Palace's keypad. A rank is one key, which asks how many if the player has several."""

from discord import ButtonStyle

from bot.games import Card, Move, Rank
from bot.games.palace import Blind, Luck, PalaceView, PickUp, Play, Ready, Swap
from bot.games.words import laid_out, phrase
from cogs.core.messages.controls import Key, Keypad
from cogs.core.messages.screen import CardFace, in_rows

_FEW_RANKS = 2
"""With at most this many ranks to play, their keys have room for the word Play."""
_RANKS_A_ROW, _COUNTS_A_ROW = 4, 3
"""As many as a phone fits without wrapping."""
_HAND, _TABLE = "hand", "table"


def palace_keypad(view: PalaceView, pick: str) -> Keypad:
    if not view.legal_moves:
        return []
    if view.opening:
        return _opening(view, pick)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if counts := [play for play in plays if str(play.rank) == pick]:
        return _how_many(view, counts)
    others = [_key(move) for move in view.legal_moves if not isinstance(move, Play)]
    keys_a_row = 3 if isinstance(view.legal_moves[0], Blind) else 2
    return [*in_rows(_rank_keys(view, plays), _RANKS_A_ROW), *in_rows(others, keys_a_row)]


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
        phrase("-# Face up, for later"),
        [key(_TABLE, index, card) for index, card in enumerate(rows[_TABLE])],
        phrase("-# In your hand"),
        [key(_HAND, index, card) for index, card in enumerate(rows[_HAND])],
        [Key(phrase("Ready"), Ready(), style=ButtonStyle.success)],
    ]


def _rank_keys(view: PalaceView, plays: list[Play]) -> list[Key]:
    """A key for each rank that fits, in the order in which the cards lie."""
    most = {play.rank: play for play in plays}
    keys = []
    for rank, card in _cards_by_rank(view).items():
        if play := most.get(rank):
            label, face = laid_out("{rank}", rank=rank), CardFace(card)
            if len(most) <= _FEW_RANKS:
                label, face = phrase("Play {cards}", cards=label), CardFace(card, phrase("Play"))
            move, pick = (play, None) if play.count == 1 else (None, str(rank))
            keys.append(Key(label, move, pick, ButtonStyle.primary, face))
    return keys


def _how_many(view: PalaceView, plays: list[Play]) -> Keypad:
    card = _cards_by_rank(view)[plays[0].rank]
    keys = [
        Key(
            laid_out("{rank} ×{count}", rank=play.rank, count=play.count),
            play,
            style=ButtonStyle.primary,
            face=CardFace(card, f"×{play.count}"),
        )
        for play in plays
    ]
    # Back is lowest, where a hand's only row of ranks was, so a double tap there plays nothing.
    return [phrase("**How many?**"), *in_rows(keys, _COUNTS_A_ROW), [Key(phrase("Back"), pick="")]]


def _cards_by_rank(view: PalaceView) -> dict[Rank, Card]:
    """The first card of each rank among those that the seat is playing from."""
    cards: dict[Rank, Card] = {}
    for card in view.hand or _face_up(view):
        cards.setdefault(card.rank, card)
    return cards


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
