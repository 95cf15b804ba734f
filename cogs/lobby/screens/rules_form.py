"""All of a game's options in one form, built from their declaration, and the reading of it.

A form sends back every field, changed or not. So each field's key holds what was in force when the
form was opened, and only what differs from that is changed.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bot.games import InvalidOptions, Options
from bot.games.options import Option
from bot.games.words import labelled, phrase
from cogs.core.messages.form import MAX_CHECKBOXES, MOST_FIELDS, Checkboxes, Field, Form, Menu
from cogs.core.messages.screen import MOST_CHOICES, Choice, in_rows
from cogs.core.messages.taps import Tap

Values = dict[str, Any]
"""Values by the option's name. Unlike `Options`, they are not checked and may clash."""

_STEP = 25
"""A menu offers every 25th value of a range that is too long for it. `start` takes any value."""


def rules_form(game_title: str, tap: Tap, options: Options, draft: str = "") -> Form:
    """Build the form. It shows the rules in force or, after a clash, the person's `draft`."""
    in_force = options.form_values()
    shown = in_force | (_unpacked(draft, options.declared()) if draft else {})
    fields: list[Field] = []
    for number, group in enumerate(_groups(options)):
        key = f"{number}:{_packed(in_force, group)}"
        if not group[0].choices:
            boxes = (Choice(each.label, each.name, each.help, shown[each.name]) for each in group)
            fields.append(Checkboxes(key, phrase("House rules"), tuple(boxes)))
        elif len(group) == 1:
            choices = _choices(group[0], shown, with_default=True)
            fields.append(Menu(key, group[0].label, tuple(choices), note=group[0].help))
        else:
            choices = [c for each in group for c in _choices(each, shown, with_default=False)]
            note = phrase("One of each at most. What you leave out is as usual.")
            fields.append(Menu(key, phrase("Other rules"), tuple(choices), many=True, note=note))
    return Form(phrase("Rules of {game}", game=game_title), tap, tuple(fields))


def changes_sent(options: Options, answers: Iterable[tuple[str, Sequence[str]]]) -> Values:
    """Return the values that the person changed in the form."""
    groups = dict(enumerate(_groups(options)))
    changes: Values = {}
    for key, picked in answers:
        number, _, was = key.partition(":")
        group = groups.get(int(number), ()) if number.isdecimal() else ()
        before = _unpacked(was, group)
        sent = {each.name: _sent(each, picked) for each in group if each.name in before}
        changes |= {name: value for name, value in sent.items() if value != before[name]}
    return changes


def with_changes(options: Options, changes: Values) -> Options:
    """Apply changes. Earlier choices are repeated, so that no side effect undoes one."""
    defaults = type(options)().form_values()
    earlier = {name: v for name, v in options.form_values().items() if v != defaults[name]}
    return options.changed(earlier | changes) if changes else options


def require_one_value_each(options: Options, answers: Iterable[tuple[str, Sequence[str]]]) -> None:
    """Refuse two values for one option, which the menu that several options share lets through."""
    picks = Counter(pick.partition("=")[0] for _, picked in answers for pick in picked)
    for option in options.declared():
        if picks[option.name] > 1:
            raise InvalidOptions(
                phrase("{rule} can have only one value. Choose one.", rule=option.label)
            )


def draft_of(options: Options, changes: Values) -> str:
    """Return what a person sent, packed into a button's id so that the form can open with it."""
    return _packed(options.form_values() | changes, options.declared())


def _packed(values: Mapping[str, Any], options: Sequence[Option]) -> str:
    """Encode the values as text that is short enough for an id."""
    return ",".join(_token(values.get(each.name)) for each in options)


def _unpacked(text: str, options: Sequence[Option]) -> Values:
    """Decode `_packed` text. Empty if it is for other options, as after an upgrade."""
    tokens = text.split(",")
    if len(tokens) != len(options):
        return {}
    return {each.name: _value(each, token) for each, token in zip(options, tokens, strict=True)}


def _groups(options: Options) -> list[Sequence[Option]]:
    """The options of each field. If there are too many, those with few choices share a menu."""
    boxes = in_rows((each for each in options.declared() if not each.choices), MAX_CHECKBOXES)
    menus = [each for each in options.declared() if each.choices]
    room = MOST_FIELDS - len(boxes)
    if len(menus) <= room:
        return [*([each] for each in menus), *boxes]
    first, *rest = menus
    alone = [first, *sorted(rest, key=lambda each: -len(each.choices))[: room - 2]]
    shared = [each for each in menus if each not in alone]
    return [*([each] for each in menus if each in alone), *boxes, shared]


def _choices(option: Option, shown: Values, *, with_default: bool) -> list[Choice]:
    now, values = shown[option.name], list(option.choices)
    if len(values) >= MOST_CHOICES:
        values = sorted({*values[::_STEP], *([] if now is None else [now])})
    if option.default is None:
        values.insert(0, None)
    choices = []
    for value in values:
        label = option.unset if value is None else option.shown(value)
        if with_default:
            choices.append(Choice(label, _pick(option, value), chosen=value == now))
        elif value != option.default:
            label = labelled(option.label, label)
            choices.append(Choice(label, _pick(option, value), option.help, value == now))
    return choices


def _sent(option: Option, picked: Sequence[str]) -> Any:
    if not option.choices:
        return option.name in picked
    tokens = [pick.partition("=")[2] for pick in picked if pick.startswith(f"{option.name}=")]
    return _value(option, tokens[0]) if tokens else option.default


def _pick(option: Option, value: object) -> str:
    return f"{option.name}={_token(value)}"


def _token(value: object) -> str:
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def _value(option: Option, token: str) -> Any:
    if not option.choices:
        return token == "1"
    return next((choice for choice in option.choices if str(choice) == token), option.default)
