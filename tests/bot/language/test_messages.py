"""Every message can be extracted, and is given just the blanks that it names."""

import ast
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from scripts import messages
from scripts.messages import PACKAGES, ROOT, calls


def faults(source):
    for keyword, call in calls(source):
        literals = call.args[: keyword.literals]
        if not all(isinstance(each, ast.Constant) and type(each.value) is str for each in literals):
            yield call.lineno, "its text is not a literal"
            continue
        counted = keyword.gettext.startswith("n")
        given = {each.arg for each in call.keywords}
        for form in literals if counted else literals[-1:]:
            named = {name for _, name, _, _ in Formatter().parse(form.value) if name is not None}
            if named - ({"count"} if counted else set()) != given:
                yield call.lineno, f"it names {named}, and is given {given}"


def test_every_message_is_a_literal_and_is_given_its_blanks():
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    assert [(file, *fault) for file in files for fault in faults(file.read_bytes())] == []


@pytest.mark.parametrize(
    "source",
    [
        "phrase(text)",
        "phrase(f'{name} won.')",
        "phrase('A' if a else 'B')",
        "phrase('{name} won.')",
        "words.term('a card', rank=7)",
        "phrase_as('verb', '{a}', b=1)",
        "phrase('{name} won.', **blanks)",
        "plural('{count} card', '{number} cards', 2)",
        "terms('{count} card', many, 2)",
    ],
)
def test_a_message_that_would_fail_is_found(source):
    assert list(faults(source))


def test_the_template_holds_plurals_contexts_and_places(tmp_path):
    messages.main([str(tmp_path / "template.pot")])
    with (tmp_path / "template.pot").open("rb") as file:
        template = read_po(file)
    assert template.get("{count} hole", "term").id == ("{count} hole", "{count} holes")
    assert template.get("Discard", "the pile")
    assert [file for file, _ in template.get("No stock").locations] == [
        "bot/render/drawing/table.py"
    ]
