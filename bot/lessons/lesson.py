"""A lesson: a series of exercises with their words, and what follows a learner's moves."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.lessons.exercise import Exercise, Moves, Position, Verdict, read_moves


@dataclass(frozen=True, slots=True)
class Part:
    """One idea, and the exercise that tries it. Players know it as a step of the lesson."""

    exercise: Exercise
    idea: str
    if_right: str
    if_wrong: Mapping[str, str]
    """Why a move is wrong, by how its notation begins. The first entry that fits is used."""
    reply: Moves = ()
    """The opponent's turn after a right answer, if the next part carries on from there."""

    @classmethod
    def of(
        cls,
        position: Position,
        *answers: str,
        idea: str,
        if_right: str,
        if_wrong: Mapping[str, str] | None = None,
        reply: str = "",
    ) -> "Part":
        """A part whose answers and reply are written as `read_moves` takes them."""
        exercise = Exercise(position, tuple(map(read_moves, answers)))
        return cls(exercise, idea, if_right, if_wrong or {}, read_moves(reply))

    @property
    def next_position(self) -> Position:
        """The position after the first answer and the reply to it."""
        return self.exercise.position.after(*self.exercise.answers[0], *self.reply)

    def why_wrong(self, move: str) -> str:
        return next(why for start, why in self.if_wrong.items() if move.startswith(start))


class Progress(NamedTuple):
    """What a learner is to be shown."""

    part: int
    """Counted from 0."""
    moves: Moves
    """The learner's moves in that part."""
    position: Position
    verdict: Verdict
    feedback: str = ""
    """Why their last move was right or wrong. It may have been made in the part before."""


@dataclass(frozen=True, slots=True)
class Lesson:
    summary: str
    """The game in one line, for someone choosing a lesson."""
    parts: tuple[Part, ...]

    def progress(self, number: int, moves: Moves = ()) -> Progress:
        """Play the learner's moves in a part. Raises `IllegalMove`, as `Exercise.attempt` does.

        A right answer leads straight into the next part if that carries on from it.
        """
        part = self.parts[number]
        position, verdict = part.exercise.attempt(moves)
        if verdict is Verdict.UNFINISHED:
            return Progress(number, moves, position, verdict)
        if verdict is Verdict.WRONG:
            return Progress(number, moves, position, verdict, part.why_wrong(moves[-1]))
        replied = position.after(*part.reply)
        if not self.is_last(number) and self.parts[number + 1].exercise.position == replied:
            return Progress(number + 1, (), replied, Verdict.UNFINISHED, part.if_right)
        return Progress(number, moves, position, verdict, part.if_right)

    def is_last(self, number: int) -> bool:
        return number == len(self.parts) - 1
