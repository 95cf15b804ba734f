"""A game's options, declared once and checked, stored and offered from that declaration."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, Self

from bot.games.errors import InvalidOptions
from bot.games.words import capitalised, either, joined, phrase


@dataclass(frozen=True, slots=True)
class Option:
    """One option as players meet it. It is a number if it has `choices`, else on or off."""

    name: str
    default: bool | int | None
    label: str
    help: str
    choices: Sequence[int]

    def check(self, value: object) -> None:
        if not self.allows(value):
            raise InvalidOptions(self._why_not(f"{value!r:.40}"))

    def allows(self, value: object) -> bool:
        if self.choices:
            return type(value) is int and value in self.choices
        return isinstance(value, bool)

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
            choices=either(self.choices),
            value=value,
        )


def option(default: bool | int | None, label: str, help: str, choices: Sequence[int] = ()) -> Any:
    """Declare a field of an `Options` class. `label` is a `term`, and `help` a `phrase`."""
    return field(default=default, metadata={"label": label, "help": help, "choices": choices})


@dataclass(frozen=True, slots=True)
class Options:
    """The rules that a game is played by. Each game subclasses this with `option` fields.

    However they are made, a value that its option does not allow raises `InvalidOptions`.
    """

    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Sets of options, by the key that commands and menus send."""
    preset_titles: ClassVar[Mapping[str, str]] = {}
    """What players call the presets, by the same keys."""

    def __post_init__(self) -> None:
        for each in self.declared():
            value = getattr(self, each.name)
            if value is not each.default:  # A default may be None, which nobody can choose.
                each.check(value)

    @classmethod
    def preset_title(cls, key: str) -> str:
        return cls.preset_titles.get(key) or capitalised(key)

    @classmethod
    def scoring_title(cls, key: str) -> str:
        """What players call a stored `scoring`."""
        return key

    @classmethod
    def declared(cls) -> tuple[Option, ...]:
        return _declared(cls)  # type: ignore[arg-type]  # To mypy, a dataclass has no hash.

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> Self:
        """Check options that came from outside. Those left out take their defaults."""
        if not isinstance(given, Mapping):
            raise InvalidOptions(phrase("The options must be a mapping of names to values."))
        known = {each.name: each for each in cls.declared()}
        for name, value in given.items():
            if name not in known:
                raise InvalidOptions(
                    phrase(
                        "There is no option {name}. The options are {options}.",
                        name=f"{name!r:.40}",
                        options=joined(", ", known),
                    )
                )
            known[name].check(value)
        return cls(**given)

    @classmethod
    def carried_over(cls, given: Mapping[str, Any]) -> Self:
        """Options chosen under another rules version, less those that these rules do not offer."""
        offered = (each.name for each in cls.declared() if each.allows(given.get(each.name)))
        return cls(**{name: given[name] for name in offered})

    def as_dict(self) -> dict[str, Any]:
        """Every option that has a value, in the form that `read` takes."""
        values = {each.name: getattr(self, each.name) for each in self.declared()}
        return {name: value for name, value in values.items() if value is not None}

    def fitted(self, players: int) -> Self:
        """The nearest options that `players` can play by, for a lobby that has grown."""
        return self

    def usual_turns(self, players: int) -> int:
        """About how many turns, of all players together, a game takes."""
        return 25 * players

    @property
    def scoring(self) -> str | None:
        """Names the rules that bear on a score, so that only like is compared with like.

        None in a game without scores. The name is stored with results, so it cannot change.
        """
        return None


@cache
def _declared(options_type: type[Options]) -> tuple[Option, ...]:
    return tuple(
        Option(each.name, each.default, **each.metadata)  # type: ignore[arg-type]
        for each in fields(options_type)
    )
