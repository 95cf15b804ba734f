"""Golf: the lowest total after the last hole wins."""

from bot.games.golf.game import Golf, GolfResult
from bot.games.golf.moves import Discard, Draw, Flip, Knock, Ready, Replace, Source
from bot.games.golf.options import GolfOptions
from bot.games.golf.scoring import card_value, matched_columns, score
from bot.games.golf.view import FinishedHole, GolfEvent, GolfView, Layout

__all__ = [
    "GAME",
    "Discard",
    "Draw",
    "FinishedHole",
    "Flip",
    "Golf",
    "GolfEvent",
    "GolfOptions",
    "GolfResult",
    "GolfView",
    "Knock",
    "Layout",
    "Ready",
    "Replace",
    "Source",
    "card_value",
    "matched_columns",
    "score",
]

GAME = Golf
