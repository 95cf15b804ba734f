from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import islice

import pytest
from PIL import Image, ImageChops

from bot import render
from bot.games import Suit, new_game
from bot.games.cards import packs
from bot.render import Player
from bot.render.chart import Chart, scale_marks
from bot.render.drawing import cards as sprites
from bot.render.drawing.figures import pip
from bot.render.drawing.palette import FLAME, GOLD, PAPER, SKY, index_of
from bot.render.drawing.sketch import Sketch, words
from bot.render.standings import Standings
from bot.render.standings_picture import standings_picture
from tests.bot.render.tables import cards, played_until, players, positions, view_of


def opened_png(png):
    image = Image.open(BytesIO(png))
    assert image.format == "PNG"
    return image


def drawn(view):
    return opened_png(render.picture(view, players(view.players)))


def pixels(image, colour):
    return image.histogram()[index_of(colour)]


@pytest.mark.parametrize(
    ("name", "options", "most"),
    [*(("golf", {"cards": count}, 12) for count in (4, 6, 8, 9)), ("palace", {}, 10)],
)
def test_every_size_of_table_has_a_picture_that_is_not_much_taller_than_wide(name, options, most):
    for count in range(2, most + 1):
        image = drawn(new_game(name, count, "", options).view(None))
        assert 0.5 < image.height / image.width < 1.25


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *(("golf", {"cards": count, "holes": 2, "jokers": True}) for count in (4, 6, 8, 9)),
        ("palace", {"skip_eights": True, "reverse_fives": True}),
    ],
)
def test_four_players_take_at_most_60_kib_all_through_a_game(name, options):
    views = [game.view(None) for game in positions(name, 4, **options)]
    for view in (*views[:: len(views) // 40 + 1], views[-1]):
        assert len(render.picture(view, players(4))) <= 60 * 1024


def test_a_seats_own_view_is_refused():
    with pytest.raises(ValueError, match="spectator"):
        render.picture(view_of("palace", 0), players(2))


@pytest.mark.parametrize("size", sprites.SIZES)
def test_no_two_cards_look_alike(size):
    faces = {sprites.face(card, size).image.tobytes() for card in packs(1, jokers=True)}
    assert len(faces) == 53


def test_suits_differ_by_shape_alone():
    shapes = set()
    for suit in Suit:
        sketch = Sketch(16, 16)
        sketch.frame(8, 8, 8)
        pip(sketch, suit)
        shapes.add(sketch.sprite(PAPER).mask.tobytes())
    assert len(shapes) == 4


@pytest.mark.parametrize("name", ["golf", "palace"])
def test_the_seat_whose_turn_it_is_stands_out_in_gold(name):
    for seat in (0, 1):
        image = drawn(view_of(name, to_act=(seat,)))
        halves = [pixels(image.crop((x, 0, x + 360, image.height)), GOLD) for x in (0, 360)]
        assert halves[seat] > 2 * halves[1 - seat]


@pytest.mark.parametrize(("name", "changed"), [("golf", "events"), ("palace", "pile")])
def test_what_just_changed_is_ringed(name, changed):
    view = played_until(lambda view: getattr(view, changed), name, 2).view(None)
    assert pixels(drawn(view), SKY) > 500
    assert pixels(drawn(replace(view, events=())), SKY) == 0


def test_a_matched_column_is_marked():
    def marked(layout):
        return pixels(drawn(view_of("golf", layouts=(cards(layout),) * 2)), FLAME)

    assert marked("9♠ ? ? 9♣ ? ?") > 1000
    assert marked("9♠ 9♣ ? ? ? ?") < 50


@pytest.mark.parametrize("count", [4, 6, 8, 9])
def test_the_end_of_a_hole_is_shown_until_the_next_one_gets_going(count):
    def shows_last_hole(view):
        other = replace(view.last_hole, layouts=view.last_hole.layouts[::-1])
        return drawn(view).tobytes() != drawn(replace(view, last_hole=other)).tobytes()

    def at(reached):
        return played_until(reached, "golf", 2, cards=count, holes=2).view(None)

    assert shows_last_hole(at(lambda view: view.hole == 1))
    assert not shows_last_hole(at(lambda view: view.hole == 1 and view.drawn_from))
    assert shows_last_hole(at(lambda view: view.over))


@pytest.mark.parametrize(("name", "options"), [("golf", {"holes": 2}), ("palace", {})])
def test_a_game_that_was_ended_early_is_nobodys_turn(name, options):
    for game in islice(positions(name, 2, **options), 0, 60, 3):
        view = render.stopped(game.view(None))
        assert "The game is over." in render.details(view, players(2))
        assert "turn." not in render.alt_text(view, players(2))
        lit_seats = [pixels(drawn(each), GOLD) for each in (view, game.view(None))]
        assert lit_seats[0] < lit_seats[1] or view.last_hole


def test_four_card_golf_never_draws_what_is_remembered():
    view = played_until(lambda view: any(map(any, view.known)), "golf", 2, cards=4).view(None)
    assert drawn(view).tobytes() == drawn(replace(view, known=None)).tobytes()


def test_a_long_name_stays_inside_its_seat():
    view = view_of("golf", count=4, to_act=(3,))
    short = render.picture(view, players(4))
    long = render.picture(view, [Player("W" * 32), *players(4)[1:]])
    changed = ImageChops.difference(*(opened_png(png).convert("RGB") for png in (short, long)))
    assert changed.getbbox()[2] < 356


def test_threads_draw_the_same_pictures_as_one_thread():
    views = [game.view(None) for game in islice(positions("golf", 5), 40)]
    alone = [render.picture(view, players(5)) for view in views]
    sprites._face.cache_clear()
    words.cache_clear()
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(render.picture, views, [players(5)] * 40)) == alone


def rating_chart(points):
    return standings_picture(Standings("", (), (), chart=Chart(tuple(points))))


@pytest.mark.parametrize("ratings", [[1000], [1000, 1000], [-40, 3], range(20_000)])
def test_any_run_of_ratings_has_a_small_chart(ratings):
    png = rating_chart([(1.8e9 + i, rating) for i, rating in enumerate(ratings)])
    assert opened_png(png).size == (720, 408)
    assert len(png) < 30 * 1024


def test_a_rising_rating_is_drawn_rising():
    image = opened_png(rating_chart([(1e9, 1000), (2e9, 1200)]))
    top_right, top_left = (pixels(image.crop((x, 130, x + 200, 230)), GOLD) for x in (480, 100))
    assert top_right > 100
    assert top_left == 0


@pytest.mark.parametrize(
    ("lowest", "highest", "marks"),
    [(987, 1130, [950, 1000, 1050, 1100, 1150]), (5, 5, [4, 5, 6]), (-12, 31, [-20, 0, 20, 40])],
)
def test_the_charts_scale_has_round_numbers(lowest, highest, marks):
    assert list(scale_marks(lowest, highest)) == marks
