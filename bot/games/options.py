"""A game's options, declared once and checked, stored and offered from that declaration."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, Self

from bot.games.cards import rank_named
from bot.games.errors import InvalidOptions
from bot.games.words import either, joined, phrase, signed, term


@dataclass(frozen=True, slots=True)
class Option:
    """The declaration of one option. Its value is one of `choices`, or a boolean if it has none."""

    name: str
    default: bool | int | str | None
    label: str
    help: str
    choices: Sequence[Any]
    """Whole numbers, or ranks in their notation."""
    unset: str = term("as needed")
    """What players call a default of None."""
    offered: bool = True
    """False for a hidden option, which only a program can set."""

    def check(self, value: object) -> None:
        if not self.allows(value):
            raise InvalidOptions(self._why_not(f"{value!r:.40}"))

    def allows(self, value: object) -> bool:
        if self.choices:
            return type(value) is type(self.choices[0]) and value in self.choices
        return isinstance(value, bool)

    @staticmethod
    def shown(choice: int | str) -> str:
        """One of the `choices` as players read it."""
        return rank_named(choice).symbol if isinstance(choice, str) else signed(choice)

    def _why_not(self, value: str) -> str:
        if not self.choices:
            return phrase(
                "{option} must be true or false, not {value}.", option=self.name, value=value
            )
        if isinstance(self.choices, range):
            return phrase(
                "{option} must be a whole number from {least} to {most}, not {value}.",
                option=self.name,
                least=self.choices[0],
                most=self.choices[-1],
                value=value,
            )
        return phrase(
            "{option} must be {choices}, not {value}.",
            option=self.name,
            choices=either(map(repr, self.choices)),
            value=value,
        )


def option(
    default: bool | int | str | None,
    label: str,
    help: str,
    choices: Sequence[int] | Sequence[str] = (),
    unset: str | None = None,
) -> Any:
    """Declare a field of an `Options` class. `label` is a `term`, and `help` a `phrase`."""
    declared = {"label": label, "help": help, "choices": choices}
    return field(default=default, metadata=declared | ({"unset": unset} if unset else {}))


def hidden_option() -> Any:
    """Declare a switch that is stored like any option, but is in no command, menu or summary.

    The coach never warns of it, so computer players must allow for it if it affects play.
    """
    return field(default=False, metadata={"label": "", "help": "", "choices": (), "offered": False})


@dataclass(frozen=True, slots=True)
class Options:
    """The rules that a game is played by. Each game subclasses this with `option` fields.

    However an instance is made, a value that its option does not allow raises `InvalidOptions`.
    """

    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Named sets of options, by the key that commands and menus send."""
    preset_titles: ClassVar[Mapping[str, str]] = {}
    """What players call the presets, by the same keys."""
    slow_defaults: ClassVar[Mapping[str, Any]] = {}
    """Defaults that differ at a table where each turn may take hours."""

    def __post_init__(self) -> None:
        for each in self._stored():
            value = getattr(self, each.name)
            if value is not each.default:  # A default may be None, which nobody can choose.
                each.check(value)
        self._refuse_clashes()

    def _refuse_clashes(self) -> None:
        """Raise `InvalidOptions`, naming both, if two options contradict each other."""

    @classmethod
    def preset_title(cls, key: str) -> str:
        return cls.preset_titles[key]

    @classmethod
    def scoring_title(cls, key: str) -> str:
        """What players call a stored `scoring`."""
        return key

    @classmethod
    @cache
    def declared(cls) -> tuple[Option, ...]:
        """The options that players choose from."""
        return tuple(each for each in cls._stored() if each.offered)

    @classmethod
    @cache
    def _stored(cls) -> tuple[Option, ...]:
        """All the options, hidden ones included."""
        return tuple(
            Option(each.name, each.default, **each.metadata)  # type: ignore[arg-type]
            for each in fields(cls)
        )

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> Self:
        """Check options that came from outside. Those left out take their defaults."""
        if not isinstance(given, Mapping):
            raise InvalidOptions(phrase("The options must be a mapping of names to values."))
        known = {each.name: each for each in cls._stored()}
        for name, value in given.items():
            if name not in known:
                raise InvalidOptions(
                    phrase(
                        "There is no option {name}. The options are {options}.",
                        name=f"{name!r:.40}",
                        options=joined(", ", (each.name for each in cls.declared())),
                    )
                )
            known[name].check(value)
        return cls(**given)

    @classmethod
    def read_leniently(cls, given: Mapping[str, Any]) -> Self:
        """Like `read`, but drop what these rules do not offer: it may be from another version."""
        offered = (each.name for each in cls.declared() if each.allows(given.get(each.name)))
        return cls(**{name: given[name] for name in offered})

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """These options with a person's changes, and any that those imply. None unsets one."""
        given = self.as_dict() | dict(changes)
        return self.read({name: value for name, value in given.items() if value is not None})

    def form_values(self) -> dict[str, Any]:
        """The options that the rules form asks for, with their values, as `changed` takes them."""
        return {each.name: getattr(self, each.name) for each in self.declared()}

    def as_dict(self) -> dict[str, Any]:
        """Every option that is set, as `read` takes them. A hidden one is there only if on."""
        offered = {each.name: getattr(self, each.name) for each in self.declared()}
        return {name: v for name, v in offered.items() if v is not None} | self.non_default()

    def non_default(self) -> dict[str, Any]:
        """The options that differ from their defaults: what a stored table and a record hold."""
        values = ((each, getattr(self, each.name)) for each in self._stored())
        return {each.name: value for each, value in values if value != each.default}

    def fitted(self, players: int) -> Self:
        """These options, adjusted if need be so that this many players can play by them."""
        return self

    def usual_turns(self, players: int) -> int:
        """Roughly how many turns a game takes, counting those of all players."""
        return 25 * players

    @property
    def scoring(self) -> str | None:
        """A key for the rules that affect scores, so that only comparable scores are compared.

        None in a game without scores. The key is stored with results, so its text cannot change.
        """
        return None
