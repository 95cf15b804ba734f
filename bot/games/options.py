"""A game's options, declared once and checked, stored and offered from that declaration."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Self

from bot.games.errors import InvalidOptions
from bot.games.words import either


@dataclass(frozen=True, slots=True)
class Option:
    """One option as players meet it. It is a number if it has `choices`, else on or off."""

    name: str
    default: bool | int | None
    label: str
    help: str
    choices: Sequence[int]

    def check(self, value: object) -> None:
        if not self.choices:
            if not isinstance(value, bool):
                raise InvalidOptions(f"{self.name} must be true or false, not {value!r:.40}.")
        elif type(value) is not int or value not in self.choices:
            allowed = (
                f"a whole number from {self.choices[0]} to {self.choices[-1]}"
                if isinstance(self.choices, range)
                else either(self.choices)
            )
            raise InvalidOptions(f"{self.name} must be {allowed}, not {value!r:.40}.")


def option(default: bool | int | None, label: str, help: str, choices: Sequence[int] = ()) -> Any:
    """Declare a field of an `Options` class."""
    return field(default=default, metadata={"label": label, "help": help, "choices": choices})


@dataclass(frozen=True, slots=True)
class Options:
    """The rules that a game is played by. Each game subclasses this with `option` fields."""

    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}

    @classmethod
    def declared(cls) -> tuple[Option, ...]:
        return tuple(
            Option(each.name, each.default, **each.metadata)  # type: ignore[arg-type]
            for each in fields(cls)
        )

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> Self:
        """Check options that came from outside. Those left out take their defaults."""
        if not isinstance(given, Mapping):
            raise InvalidOptions("The options must be a mapping of names to values.")
        known = {each.name: each for each in cls.declared()}
        for name, value in given.items():
            if name not in known:
                raise InvalidOptions(
                    f"There is no option {name!r:.40}. The options are {', '.join(known)}."
                )
            known[name].check(value)
        return cls(**given)

    def as_dict(self) -> dict[str, Any]:
        """Every option that has a value, in the form that `read` takes."""
        values = {each.name: getattr(self, each.name) for each in fields(self)}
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
