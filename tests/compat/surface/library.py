"""The public names in Python, with their members and signatures."""

import ast
import dataclasses
import inspect
import re
import textwrap
from enum import Enum
from importlib import import_module
from pathlib import Path

import bot
from bot.games import Game

PACKAGES = ("bot", "cogs", "data")

# Public although in no `__all__`: the docs show them, or a game's four modules are made of them.
DOCUMENTED = {
    "bot.cli": "app",
    "bot.computer.brain": "Brain Mistake",
    "bot.games.cards": "JOKER RANKS packs shuffled",
    "bot.games.fair": "Proof commitment_to seed_from",
    "bot.games.game": "places_by",
    "bot.games.options": "Option option",
    "bot.games.record": "FalseRecord Record UnreadableRecord read_record replay",
    "bot.games.spelling": "read_position read_positions read_rank read_ranks tidied",
    "bot.games.words": "both counted either",
    "bot.render": "_Renderer",
    "bot.render.drawing.canvas": "Box Canvas LEFT MARGIN RIGHT TALLEST WIDTH chip icon",
    "bot.render.drawing.cards": "HUGE LARGE MEDIUM NARROW SIZES SMALL Size back face",
    "bot.render.drawing.palette": "FELT FLAME GOLD GREY INK MINT PAPER SEAT SKY",
    "bot.render.drawing.sketch": "words",
    "bot.render.drawing.table": "GAP NAME_BAR NARROW_SEAT SMALL_PRINT draw_caption draw_change "
    "draw_seat draw_space draw_stack draw_stock row_of_seats seat_width turn_line",
    "bot.render.names": "Player bold_names lettered_names spoken_names",
    "bot.render.text": "as_alt_text block last_moves lines noted ordinal paragraphs shown signed "
    "switches_changed whose_turn",
    "cogs.game": "GameCog.game_name GameCog.move GameCog.offer GameCog.start_game Level PaceName "
    "describe_start",
    "cogs.kit.cog": "command",
    "cogs.kit.screen": "in_rows",
    "cogs.screens.controls": "Controls Key Keypad",
}
# A game's cog names these in its annotations. Their members are internal.
NAMES_ALONE = {"cogs.kit.bot": "Interaction TableBot"}
# What a subclass of `Game` writes or calls.
HOOKS = {"_apply", "_legal_moves", "_read", "_shuffled_stock", "_view", "_why_not"}
PROTOCOLS = {"__contains__", "__iter__", "__len__"}


def described():
    surface = {}
    for module in _modules_with_all():
        surface[f"{module.__name__}.__all__"] = {"offers": sorted(module.__all__)}
        for name in module.__all__:
            surface |= describe(f"{module.__name__}.{name}", getattr(module, name))
    for name, thing in _found(DOCUMENTED):
        surface |= describe(name, thing)
    return surface | {name: {} for name, _ in _found(NAMES_ALONE)}


def _modules_with_all():
    top = Path(bot.__file__).parents[1]
    for source in (each for package in PACKAGES for each in (top / package).rglob("*.py")):
        if re.search(r"^__all__\b", source.read_text(encoding="utf-8"), re.MULTILINE):
            dotted = ".".join(source.relative_to(top).with_suffix("").parts)
            yield import_module(dotted.removesuffix(".__init__"))


def _found(names_by_module):
    """Those of the names that exist. It is for the comparison to miss the others."""
    for module, names in names_by_module.items():
        for name in names.split():
            try:
                thing = import_module(module)
                for part in name.split("."):
                    thing = getattr(thing, part)
            except (ImportError, AttributeError):
                continue
            yield f"{module}.{name}", thing


def describe(name, thing):
    """The facts about a thing and, if it is a class of ours, about its members."""
    if inspect.isclass(thing) and _is_ours(thing):
        return {name: _class_facts(thing)} | {
            f"{name}.{member}": _member_facts(thing, member) for member in _members(thing)
        }
    return {name: _facts(thing)}


def _is_ours(kind):
    return kind.__module__.partition(".")[0] in (*PACKAGES, "tests")


def _facts(thing):
    if isinstance(thing, Enum):
        return {"is": "enum member", "value": thing.value}
    if inspect.isroutine(thing) or inspect.isroutine(getattr(thing, "__wrapped__", None)):
        awaited = inspect.iscoroutinefunction(thing)
        return {"is": "coroutine" if awaited else "function", "takes": _parameters(thing)}
    if type(thing) is tuple and thing and all(type(each) is str for each in thing):
        return {"is": "value", "offers": list(thing)}
    return {"is": "value"}


def _class_facts(kind):
    facts = {
        "is": "class",
        "offers": sorted(base.__name__ for base in kind.__mro__[1:-1]),
        "requires": sorted(_required_of_a_subclass(kind)),
    }
    if dataclasses.is_dataclass(kind) or issubclass(kind, tuple) or _has_own_init(kind):
        facts["takes"] = _parameters(kind)
    if issubclass(kind, tuple):  # It may be unpacked, so not even an optional field can be added.
        facts["value"] = list(kind._fields)
    return facts


def _has_own_init(kind):
    return inspect.isfunction(kind.__init__) and _is_ours(kind.__init__)


def _required_of_a_subclass(kind):
    if getattr(kind, "_is_protocol", False):
        return _members(kind)
    unset = {
        name
        for base in kind.__mro__
        for name, annotation in inspect.get_annotations(base).items()
        if "ClassVar" in str(annotation) and not hasattr(kind, name)
    }
    return unset | set(getattr(kind, "__abstractmethods__", ()))


def _members(kind):
    names, special = set(), PROTOCOLS | (HOOKS if issubclass(kind, Game) else set())
    for base in filter(_is_ours, kind.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base), *_set_on_self(base)}
    return {name for name in names if not name.startswith("_") or name in special}


def _set_on_self(kind):
    tree = ast.parse(textwrap.dedent(inspect.getsource(kind)))
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store()):
                yield node.attr


def _member_facts(kind, name):
    # To a caller, a field, a property and an attribute are alike, whatever their default.
    is_field = name in getattr(kind, "__dataclass_fields__", ())
    facts = _facts(None if is_field else getattr(kind, name, None))
    if inspect.isfunction(inspect.getattr_static(kind, name, None)) and not is_field:
        facts["is"] += " of an instance"
    return facts


def _parameters(thing):
    return [
        [each.name, each.kind.name.lower(), _default(each.default)]
        for each in inspect.signature(thing).parameters.values()
    ]


def _default(value):
    if value is inspect.Parameter.empty:
        return "required"
    return f"= {value}" if value is None or isinstance(value, int | float | str) else "optional"
