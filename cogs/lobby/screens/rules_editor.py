"""The menus and buttons for a game's rules and its pace. The lobby and /settings use them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from discord import ButtonStyle

from bot.games import Options
from bot.games.words import either, laid_out, phrase, term
from bot.render.names import spoken
from bot.render.text import lines
from bot.tables import Pace, Refusal
from cogs.core.messages.parts import GREY, TURN_TIMES, small
from cogs.core.messages.screen import Button, Choice, Row, Screen, Select
from cogs.core.messages.taps import Tap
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
_SWITCHES = "switches"


def rules_controls(
    game: str,
    options: Options,
    saved: Mapping[str, Options],
    tap_for: Callable[[str], Tap],
    table_id: int = 0,
) -> tuple[Select | None, Row]:
    """The presets, and then the way to the form that has all the rest.

    `tap_for` makes a menu's tap from its name, which `edited` must be given.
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


def edited(
    options: OptionsT, menu: str, values: Sequence[str], saved: Mapping[str, Options] | None = None
) -> OptionsT:
    """The options after a choice among the presets, or in a menu that release 1.0 sent."""
    value = values[0] if values else ""
    if menu == _PRESET and value.startswith(_SAVED):
        if (preset := (saved or {}).get(value.removeprefix(_SAVED))) is None:
            raise Refusal(phrase("That preset has been deleted."))
        return options.carried_over(preset.as_dict())
    if menu == _PRESET:
        return options.read(_beside_presets(options) | dict(options.presets.get(value, {})))
    if menu == _SWITCHES:
        switches = (
            each.name for each in options.declared()[: options.first_released] if not each.choices
        )
        return options.changed({name: name in values for name in switches})
    return options.changed({menu: int(value) if value.isdecimal() else None})


def _beside_presets(options: Options) -> dict[str, Any]:
    """The size of the game, such as its layout, which a change of preset leaves alone."""
    given = options.as_dict()
    in_force = [preset for preset in options.presets.values() if preset.items() <= given.items()]
    sizes = (each.name for each in options.declared()[: options.first_released] if each.choices)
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
