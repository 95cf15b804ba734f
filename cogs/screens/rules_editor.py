"""Menus for any game's options, built from their declaration. The lobby and /settings use them."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from bot.games import Options
from bot.games.options import Option
from bot.games.words import either, laid_out, phrase, term
from bot.tables import Pace, Refusal
from cogs.pieces.screen import Choice, Select
from cogs.pieces.taps import Tap
from cogs.screens.parts import TURN_TIMES

OptionsT = TypeVar("OptionsT", bound=Options)

_PACE_NAMES = {
    Pace.FAST: term("fast"),
    Pace.LIVE: term("live"),
    Pace.RELAXED: term("relaxed"),
    Pace.HOURS: term("hours"),
    Pace.SLOW: term("slow"),
    Pace.DAYS: term("days"),
}

_SWITCHES, _PRESET, _USUAL = "switches", "preset", "usual"
_MOST_CHOICES, _STEP = 24, 25
"""A menu holds 25 choices, so of a longer range it offers every 25th."""


def option_menus(options: Options, tap_for: Callable[[str], Tap]) -> list[Select]:
    """`tap_for` makes a menu's tap from its name, which `edited` must be given."""
    declared = options.declared()
    menus = [
        Select(tap_for(option.name), option.label, _choices(option, getattr(options, option.name)))
        for option in declared
        if option.choices
    ]
    if options.presets:
        presets = (
            Choice(phrase("Usual"), _USUAL),
            *(Choice(options.preset_title(key), key) for key in options.presets),
        )
        menus.append(Select(tap_for(_PRESET), phrase("Start from a set of rules"), presets))
    switches = tuple(
        Choice(option.label, option.name, option.help, getattr(options, option.name))
        for option in declared
        if not option.choices
    )
    if switches:
        # The menu sends all that is ticked, so its id says what was, to tell what was changed.
        shown = "".join("1" if switch.chosen else "0" for switch in switches)
        tap = tap_for(f"{shown}:{_SWITCHES}")
        menus.append(Select(tap, phrase("House rules: none"), switches, many=True))
    return menus


def _choices(option: Option, chosen: int | str | None) -> tuple[Choice, ...]:
    def choice(shown: str, value: str, note: str | None, is_chosen: bool) -> Choice:
        label = laid_out("{label}: {value}", label=option.label, value=shown)
        return Choice(label, value, note, is_chosen)

    values = option.choices
    if len(values) > _MOST_CHOICES:  # The start command takes those in between.
        values = sorted({*values[::_STEP], *([] if chosen is None else [chosen])})
    choices = [choice(option.shown(value), str(value), None, value == chosen) for value in values]
    if option.default is None:
        choices.insert(0, choice(option.unset, _USUAL, option.help, chosen is None))
    return tuple(choices)


def edited(options: OptionsT, menu: str, values: Sequence[str]) -> OptionsT:
    """The options after a choice in one of their menus. All else stays, however old the menu."""
    value = values[0] if values else ""
    shown, _, menu = menu.rpartition(":")
    if menu == _PRESET:
        return options.read(_beside_presets(options) | dict(options.presets.get(value, {})))
    if menu == _SWITCHES:
        return options.changed(_switched(options, shown, values))
    # What was chosen earlier is chosen again, so that nothing that follows from this undoes it.
    declared = options.declared()
    changes = {
        each.name: getattr(options, each.name)
        for each in declared
        if getattr(options, each.name) != each.default
    }
    offered = (choice for each in declared if each.name == menu for choice in each.choices)
    changes[menu] = next((choice for choice in offered if str(choice) == value), value)
    return options.changed(changes | {menu: None} if value in ("", _USUAL) else changes)


def _switched(options: Options, shown: str, on: Sequence[str]) -> dict[str, bool]:
    """`shown` has a 1 or a 0 for each switch that the menu had. One of release 1.0 has none."""
    offered = options.declared()[: None if shown else options.first_released]
    switches = [each.name for each in offered if not each.choices]
    marks = zip(switches, shown or "?" * len(switches), strict=False)
    return {name: name in on for name, mark in marks if mark != str(int(name in on))}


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
