"""Names in other scripts, on a machine with fonts for them and on one without."""

import pytest

from bot import render
from bot.render import Player
from bot.render.drawing import fonts, runs, sketch
from bot.render.names import lettered, picture_names
from tests.bot.render.tables import view_of

FOREIGN = ["山田", "محمد", "דנה", "สมชาย", "प्रिया", "Ali علي"]


@pytest.fixture(autouse=True)
def forgetting_fonts():
    caches = (fonts.installed, fonts.file_with, fonts.shaping_font, sketch.words, lettered)
    for each in caches:
        each.cache_clear()
    yield
    for each in caches:
        each.cache_clear()


def with_fonts(monkeypatch, *files):
    monkeypatch.setattr(fonts, "installed", lambda: files)


def require_a_font_for(text):
    if not runs.drawable(text):
        pytest.skip(f"This machine cannot draw {text}.")


@pytest.mark.parametrize("name", [*FOREIGN, "🦊", "\ue000"])
def test_without_a_font_the_username_is_drawn_and_without_that_the_seat(monkeypatch, name):
    with_fonts(monkeypatch)
    assert picture_names([Player(name, username="ann_1"), Player("Bo")]) == ["ann_1", "Bo"]
    assert picture_names([Player("Bo"), Player(name)]) == ["Bo", "Player 2"]


def test_a_username_that_is_another_seats_name_is_told_apart(monkeypatch):
    with_fonts(monkeypatch)
    assert picture_names([Player("山田", username="bo"), Player("Bo")]) == ["bo 1", "Bo 2"]


def test_a_damaged_font_is_passed_over_for_one_that_has_the_letters(monkeypatch, tmp_path):
    (damaged := tmp_path / "latin.ttf").write_text("not a font")
    with_fonts(monkeypatch, str(damaged), fonts.own_file())
    assert picture_names([Player("Məmməd"), Player("山田")]) == ["Məmməd", "Player 2"]


def test_without_fontconfig_the_usual_folders_are_searched(monkeypatch, tmp_path):
    (file := tmp_path / "Fonts" / "some.ttf").parent.mkdir()
    file.touch()
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("WINDIR", str(tmp_path))
    assert str(file) in fonts.installed()


@pytest.mark.parametrize("name", FOREIGN)
def test_a_name_is_drawn_in_its_own_script_where_the_machine_has_it(name):
    require_a_font_for(name)
    players = [Player(name, username="ann"), Player("Bo")]
    assert picture_names(players) == [name, "Bo"]
    view = view_of("palace")
    assert render.picture(view, players) != render.picture(view, [Player("ann"), Player("Bo")])


@pytest.mark.parametrize("name", ["محمد", "דנה", "प्रिया"])
def test_a_name_that_cannot_be_joined_or_ordered_is_not_drawn_wrongly(monkeypatch, name):
    monkeypatch.setattr(fonts, "can_shape", lambda: False)
    monkeypatch.setattr(fonts, "file_with", lambda *_: fonts.own_file())
    assert picture_names([Player(name, username="ann"), Player("山田")]) == ["ann", "山田"]


def test_the_words_of_a_right_to_left_name_run_backwards_inside_their_sentence():
    require_a_font_for("דנה")
    line = [run.text for run in runs.runs("דנה לוי’s turn", 24)]
    assert line == ["לוי", " ", "דנה", "’s turn"]


def test_a_name_that_is_cut_to_fit_keeps_its_number():
    one, two = (sketch.words(f"{'W' * 18} {n}", 24, (252,) * 3, (0,) * 3, 120) for n in (1, 2))
    assert one.width <= 122
    assert one.image.tobytes() != two.image.tobytes()
