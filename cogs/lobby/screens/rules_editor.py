"""The menus for a game's presets and its pace, shared by lobbies, /settings and tournaments."""

from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from typing import Any, TypeVar

from discord import ButtonStyle

from bot.games import Options
from bot.games.words import either, laid_out, phrase, term
from bot.render.names import spoken
from bot.render.text import lines
from bot.tables import Pace, Refusal
from cogs.core.messages.parts import GREY, TURN_TIMES, small
from cogs.core.messages.screen import Button, Choice, Row, Screen, Select
from cogs.core.messages.taps import Tap, UnknownTap
from cogs.lobby.taps import OpenRulesForm

OptionsT = TypeVar("OptionsT", bound=Options)

_PACE_NAMES = {
    Pace.FAST: term("fast"),
    Pace.LIVE: term("live"),
    Pace.RELAXED: term("relaxed"),
    Pace.HOURS: term("hours"),
    Pace.SLOW: term("slow"),
    Pace.DAYS: term("days"),
}

_PRESET, _USUAL, _SAVED = "preset", "usual", "saved:"


def rules_controls(
    game: str,
    options: Options,
    saved: Mapping[str, Options],
    tap_for: Callable[[str], Tap],
    table_id: int = 0,
) -> tuple[Select | None, Row]:
    """Return the menu of presets, and the button that opens the form with all the rules.

    `tap_for` makes the menu's tap from the menu's name, which `with_preset` must then be given.
    """
    presets = [
        *(Choice(options.preset_title(key), key) for key in options.presets),
        *(Choice(spoken(name), f"{_SAVED}{name}") for name in saved),
    ]
    choices = (Choice(phrase("Usual"), _USUAL), *presets)
    menu = Select(tap_for(_PRESET), phrase("Start from a set of rules"), choices)
    form = Button(phrase("All the rules…"), OpenRulesForm(table_id, address=game))
    return menu if presets else None, (form,) if options.declared() else ()


def clash_screen(why: str, again: Tap, back: Tap) -> Screen:
    return Screen.of(
        lines(
            laid_out("⚠️ {why}", why=why),
            small(phrase("Nothing has changed. The form still has your choices.")),
        ),
        (
            Button(phrase("Back to the form"), again, ButtonStyle.primary),
            Button(phrase("Cancel"), back),
        ),
        accent=GREY,
    )


def with_preset(
    options: OptionsT, menu: str, values: Sequence[str], saved: Mapping[str, Options]
) -> OptionsT:
    """Return the options after a choice in the menu of presets. `saved` are the server's own."""
    if menu != _PRESET:
        raise UnknownTap
    value = values[0] if values else ""
    if not value.startswith(_SAVED):
        return options.read(_kept_by_presets(options) | dict(options.presets.get(value, {})))
    if (preset := saved.get(value.removeprefix(_SAVED))) is None:
        raise Refusal(phrase("That preset has been deleted."))
    return options.read_leniently(preset.as_dict())


def _kept_by_presets(options: Options) -> dict[str, Any]:
    """Return the game's size (such as Golf's cards and holes), which choosing a preset keeps.

    These are the options that a game declares before its first on/off option, except any that a
    preset now in force has set.
    """
    given = options.as_dict()
    in_force = [preset for preset in options.presets.values() if preset.items() <= given.items()]
    sizes = (each.name for each in takewhile(lambda each: each.choices, options.declared()))
    return {n: given[n] for n in sizes if n in given and not any(n in each for each in in_force)}


def pace_menu(pace: Pace, tap: Tap) -> Select:
    choices = (
        Choice(
            phrase("Pace: {pace}", pace=_PACE_NAMES[each]),
            each.value,
            TURN_TIMES[each],
            each == pace,
        )
        for each in Pace
    )
    return Select(tap, phrase("Pace"), tuple(choices))


def chosen_pace(values: Sequence[str]) -> Pace:
    if not values or values[0] not in _PACE_NAMES:
        raise Refusal(phrase("Choose a pace: {paces}.", paces=either(_PACE_NAMES.values())))
    return Pace(values[0])
