"""Menus for any game's options, built from their declaration. The lobby and /settings use them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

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


def option_menus(options: Options, tap_for: Callable[[str], Tap]) -> list[Select]:
    """`tap_for` makes a menu's tap from its name, which `edited` must be given."""
    declared = options.declared()
    menus = [
        Select(tap_for(option.name), option.label, _numbers(option, getattr(options, option.name)))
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


def _numbers(option: Option, chosen: int | None) -> tuple[Choice, ...]:
    choices = [
        Choice(
            laid_out("{label}: {number}", label=option.label, number=number),
            str(number),
            chosen=number == chosen,
        )
        for number in option.choices
    ]
    if option.default is None:
        as_needed = phrase("{label}: as needed", label=option.label)
        choices.insert(0, Choice(as_needed, _USUAL, option.help, chosen is None))
    return tuple(choices)


def edited(options: OptionsT, menu: str, values: Sequence[str]) -> OptionsT:
    """The options after a choice in one of their menus. All else stays, however old the menu."""
    given = options.as_dict()
    value = values[0] if values else ""
    shown, _, menu = menu.rpartition(":")
    switches = [each.name for each in options.declared() if not each.choices]
    if menu == _SWITCHES:
        was_on = {name: mark == "1" for name, mark in zip(switches, shown, strict=False)}
        given |= {name: name in values for name in switches if was_on.get(name) != (name in values)}
    elif menu == _PRESET:
        in_presets = {*switches, *(name for preset in options.presets.values() for name in preset)}
        given = {name: given[name] for name in given.keys() - in_presets}
        given |= options.presets.get(value, {})
    elif value.isdecimal():
        given[menu] = int(value)
    else:
        given.pop(menu, None)
    return options.read(given)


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
