"""Palace's options."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from bot.games.options import Options, option
from bot.games.words import phrase, term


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
    preset_titles: ClassVar[Mapping[str, str]] = {"pub rules": term("Pub rules")}

    reverse_fives: bool = option(
        False, term("Reverse fives"), phrase("A play of fives reverses the direction")
    )
    picker_leads: bool = option(
        True, term("Picker leads"), phrase("Who takes the pile starts the new one")
    )
    free_pickup: bool = option(
        False,
        term("Free pickup"),
        phrase("A player may take the pile, or try their luck, although they can play"),
    )
    low_sevens: bool = option(
        False, term("Low sevens"), phrase("On a seven, only a seven or lower, or a ten, fits")
    )
    skip_eights: bool = option(
        False, term("Skip eights"), phrase("A play of eights skips the next player")
    )
    invisible_threes: bool = option(
        False,
        term("Invisible threes"),
        phrase("A three fits on anything, and the card under it still counts"),
    )
