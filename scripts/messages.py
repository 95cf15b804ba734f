"""Write the template that a translation starts from: every message in `bot` and `cogs`.

    uv run python -m scripts.messages [tableside.pot]

With `--update`, bring the catalogues up to date with the code instead.
"""

import argparse
import ast
import inspect
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import IO, Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from discord import app_commands
from discord.ext import commands

import cogs
from bot.games.words import TERM, Words
from bot.language.voice import DOMAIN
from cogs.core import discord_internals
from cogs.core.command_names import CHOICE, COMMAND, OPTION, is_a_word

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs")


class Keyword(NamedTuple):
    """A function of `bot.games.words`, as gettext would spell it."""

    gettext: str
    literals: int
    """How many of its first arguments are text."""
    context: tuple[str, ...] = ()


KEYWORDS = {
    "phrase": Keyword("gettext", 1),
    "plural": Keyword("ngettext", 2),
    "phrase_as": Keyword("pgettext", 2),
    "term": Keyword("pgettext", 1, (TERM,)),
    "terms": Keyword("npgettext", 2, (TERM,)),
}


def calls(source: str | bytes) -> Iterator[tuple[Keyword, ast.Call]]:
    """The calls of the keywords in a module, by their bare names or as `words.phrase`."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("words"), name)) if (
                name in KEYWORDS
            ):
                yield KEYWORDS[name], node


def extracted() -> Catalog:
    catalogue = Catalog(project=DOMAIN, charset="utf-8")
    for package in PACKAGES:
        for file, line, message, _, context in extract_from_dir(
            ROOT / package, [("**.py", _extract)]
        ):
            catalogue.add(message, locations=[(f"{package}/{file}", line)], context=context)
    for cog in _cogs():
        for context, name in _names_in(cog):
            catalogue.add(name, locations=[(_file_of(cog), 0)], context=context)
    return catalogue


def _cogs() -> list[type[commands.Cog]]:
    modules = [import_module(each.name) for each in walk_packages(cogs.__path__, "cogs.")]
    return [
        cog
        for module in modules
        for _, cog in inspect.getmembers(module, inspect.isclass)
        if issubclass(cog, commands.Cog) and cog.__module__ == module.__name__
    ]


def _names_in(cog: type[commands.Cog]) -> Iterator[tuple[str, str]]:
    """Yield the gettext context and the English of each name that a cog declares."""
    declared = discord_internals.declared_commands(cog)
    if declared and (group := discord_internals.group_name(cog)):
        yield COMMAND, group
    for command in declared:
        yield from _names_of(command)


def _names_of(command: discord_internals.AnyCommand) -> Iterator[tuple[str, str]]:
    yield COMMAND, command.name
    if isinstance(command, app_commands.Group):
        for inner in command.commands:
            yield from _names_of(inner)
        return
    for option in command.parameters:
        yield OPTION, option.display_name
        for choice in option.choices:
            if not isinstance(choice.name, Words) and is_a_word(choice.name):
                yield CHOICE, choice.name


def _file_of(cog: type) -> str:
    return f"{cog.__module__.replace('.', '/')}.py"


def _extract(
    file: IO[bytes], *_: Any, options: Any
) -> Iterator[tuple[int, str, tuple[str, ...], list[str]]]:
    """A Babel extraction method. Its own for Python cannot give a keyword a fixed context."""
    for keyword, call in calls(file.read()):
        texts = map(ast.literal_eval, call.args[: keyword.literals])
        yield call.lineno, keyword.gettext, (*keyword.context, *texts), []


def update(path: Path, template: Catalog) -> int:
    """Returns how many messages are left to translate. Locations would change with every edit."""
    with path.open("rb") as file:
        catalogue = read_po(file)
    catalogue.update(template, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)
    return sum(bool(each.id) and (each.fuzzy or not any(each.string or "")) for each in catalogue)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", nargs="?", type=Path, default=Path(f"{DOMAIN}.pot"))
    parser.add_argument("--update", action="store_true")
    given, template = parser.parse_args(arguments), extracted()
    if given.update:
        for path in sorted((ROOT / "bot" / "language" / "translations").glob("*.po")):
            print(f"{path.name}: {update(path, template)} to translate.")
        return
    with given.path.open("wb") as file:
        write_po(file, template, sort_by_file=True)
    print(f"Wrote {len(template)} messages to {given.path}.")


if __name__ == "__main__":
    main()
