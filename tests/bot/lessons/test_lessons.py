"""Every move that a learner can make, and whether the lessons' words are true of their cards."""

import pytest

from bot import lessons as package
from bot.games import IllegalMove, Rank
from bot.games.golf import score
from bot.lessons import lessons
from bot.lessons.exercise import LEARNER, Exercise, Position, Verdict

PARTS = [(name, n) for name, lesson in lessons().items() for n in range(len(lesson.parts))]


def endings(exercise, moves=()):
    """Every way to play an exercise to its verdict."""
    position, verdict = exercise.attempt(moves)
    if verdict is not Verdict.UNFINISHED:
        return {moves: verdict}
    legal = position.game.legal_moves(LEARNER)
    assert legal, f"The learner is stuck after {moves}."
    return {k: v for move in legal for k, v in endings(exercise, (*moves, str(move))).items()}


def view_after(name, number):
    exercise = lessons()[name].parts[number].exercise
    return exercise.attempt(exercise.answers[0]).position.game.view(LEARNER)


@pytest.mark.parametrize(("name", "number"), PARTS)
def test_every_legal_move_leads_to_a_verdict_with_its_reason(name, number):
    lesson = lessons()[name]
    part = lesson.parts[number]
    found = endings(part.exercise)
    assert {m for m in found if found[m] is Verdict.RIGHT} == set(part.exercise.answers)
    said = {lesson.progress(number, moves).feedback for moves in found}
    assert said == {part.if_right, *part.if_wrong.values()}


def test_a_wrong_move_is_played():
    progress = lessons()["palace"].progress(2, ("play K",))
    assert progress.verdict is Verdict.WRONG
    assert progress.position.game.view(LEARNER).pile[-1].rank is Rank.KING


@pytest.mark.parametrize(("name", "breaks"), [("golf", [0, 5, 6]), ("palace", [3, 5, 8])])
def test_a_right_move_shows_the_next_idea_unless_the_position_changes(name, breaks):
    lesson = lessons()[name]
    after = [lesson.progress(n, each.exercise.answers[0]) for n, each in enumerate(lesson.parts)]
    assert [n for n, progress in enumerate(after) if progress.part == n] == breaks


@pytest.mark.parametrize("moves", [("knock",), ("nonsense",), ("draw stock", "discard")])
def test_an_illegal_move_or_one_after_the_verdict_is_refused(moves):
    position = Position("golf", "any").after("flip 1 2", "flip 1 2")
    with pytest.raises(IllegalMove):
        Exercise(position, (("draw discard", "replace 1"),)).attempt(moves)


def test_golfs_sums_are_those_of_its_cards():
    views = [view_after("golf", number) for number in range(1, 6)]
    assert [score(view.layouts[LEARNER], view.options) for view in views] == [13, 5, 0, 0, -2]
    thrown = [view.discards[-1].rank for view in views]
    assert thrown == [Rank.QUEEN, Rank.EIGHT, Rank.SIX, Rank.QUEEN, Rank.SEVEN]


def test_golf_ends_with_a_win_by_either_answer():
    exercise = lessons()["golf"].parts[-1].exercise
    results = [exercise.attempt(answer).position.game.result() for answer in exercise.answers]
    assert [result.places for result in results] == [[1, 2], [1, 2]]


def test_palaces_piles_burn_and_its_luck_fails_where_the_words_say_so():
    assert [n for n in range(1, 8) if view_after("palace", n).events[-1].burnt] == [5, 6]
    unlucky = lessons()["palace"].progress(3, ("luck",)).position.game.view(LEARNER)
    assert unlucky.events[-1].picked_up == 6


def test_a_game_need_not_have_a_lesson(monkeypatch):
    monkeypatch.setattr(package, "GAMES", ("tricks", "golf"))
    assert list(lessons.__wrapped__()) == ["golf"]
