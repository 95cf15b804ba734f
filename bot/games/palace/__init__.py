"""Palace: shed your hand, then your face-up cards, then your face-down cards."""

from bot.games.palace.game import Palace
from bot.games.palace.moves import Blind, Luck, PickUp, Play, Ready, Swap
from bot.games.palace.options import PalaceOptions
from bot.games.palace.powers import burns, fitting_ranks, rank_to_beat
from bot.games.palace.view import PalaceEvent, PalaceSeat, PalaceView

__all__ = [
    "GAME",
    "Blind",
    "Luck",
    "Palace",
    "PalaceEvent",
    "PalaceOptions",
    "PalaceSeat",
    "PalaceView",
    "PickUp",
    "Play",
    "Ready",
    "Swap",
    "burns",
    "fitting_ranks",
    "rank_to_beat",
]

GAME = Palace
