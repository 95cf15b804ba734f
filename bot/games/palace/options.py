"""Palace's options."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from bot.games.options import Options, option


@dataclass(frozen=True, slots=True)
class PalaceOptions(Options):
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "pub rules": {
            "free_pickup": True,
            "low_sevens": True,
            "skip_eights": True,
            "invisible_threes": True,
            "picker_leads": False,
        }
    }

    reverse_fives: bool = option(False, "Reverse fives", "A play of fives reverses the direction")
    picker_leads: bool = option(True, "Picker leads", "Who takes the pile starts the new one")
    free_pickup: bool = option(
        False,
        "Free pickup",
        "A player may take the pile, or try their luck, although they can play",
    )
    low_sevens: bool = option(
        False, "Low sevens", "On a seven, only a seven or lower, or a ten, fits"
    )
    skip_eights: bool = option(False, "Skip eights", "A play of eights skips the next player")
    invisible_threes: bool = option(
        False, "Invisible threes", "A three fits on anything, and the card under it still counts"
    )
