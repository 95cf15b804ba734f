"""Menus for any game's options, built from their declaration. The lobby and /settings use them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.games import Options
from bot.games.options import Option
from bot.tables import Pace, Refusal
from cogs.kit.screen import Choice, Select

OptionsT = TypeVar("OptionsT", bound=Options)

PACES = {Pace.LIVE: "1 min a turn", Pace.RELAXED: "5 min a turn", Pace.SLOW: "24 h a turn"}

_SWITCHES, _PRESET, _USUAL = "switches", "preset", "usual"


def option_menus(options: Options, menu_id: Callable[[str], str]) -> list[Select]:
    """`menu_id` makes a component's id from the `part` that `edited` must be given."""
    declared = options.declared()
    menus = [
        Select(menu_id(option.name), option.label, _numbers(option, getattr(options, option.name)))
        for option in declared
        if option.choices
    ]
    if options.presets:
        presets = tuple(Choice(name.capitalize(), name) for name in (_USUAL, *options.presets))
        menus.append(Select(menu_id(_PRESET), "Start from a set of rules", presets))
    switches = tuple(
        Choice(option.label, option.name, option.help, getattr(options, option.name))
        for option in declared
        if not option.choices
    )
    if switches:
        menus.append(Select(menu_id(_SWITCHES), "House rules: none", switches, many=True))
    return menus


def _numbers(option: Option, chosen: int | None) -> tuple[Choice, ...]:
    choices = [
        Choice(f"{option.label}: {number}", str(number), chosen=number == chosen)
        for number in option.choices
    ]
    if option.default is None:
        choices.insert(0, Choice(f"{option.label}: as needed", _USUAL, option.help, chosen is None))
    return tuple(choices)


def edited(options: OptionsT, part: str, values: Sequence[str]) -> OptionsT:
    """The options after a choice in one of their menus."""
    given = options.as_dict()
    value = values[0] if values else ""
    if part == _SWITCHES:
        given |= {each.name: each.name in values for each in options.declared() if not each.choices}
    elif part == _PRESET:
        given = dict(options.presets.get(value, {}))
    elif value.isdecimal():
        given[part] = int(value)
    else:
        given.pop(part, None)
    return options.read(given)


def pace_menu(pace: Pace, menu_id: str) -> Select:
    choices = (Choice(f"Pace: {each}", each.value, PACES[each], each == pace) for each in Pace)
    return Select(menu_id, "Pace", tuple(choices))


def chosen_pace(values: Sequence[str]) -> Pace:
    if not values or values[0] not in PACES:
        raise Refusal("Choose a pace: live, relaxed or slow.")
    return Pace(values[0])
