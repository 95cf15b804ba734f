"""The table as one seat sees it."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import render
from bot.games import GAMES, Rank, new_game
from bot.games.cards import packs
from bot.render.drawing.canvas import TALLEST
from bot.render.drawing.palette import GOLD, MINT, PAPER, SKY
from bot.render.golf import seat as golf
from bot.render.golf import story as golf_story
from bot.render.palace import seat as palace
from tests.bot.games.hidden import rearranged
from tests.bot.games.palace.positions import PLAIN, position
from tests.bot.games.test_properties import games
from tests.bot.games.text import play
from tests.bot.render.tables import cards, opened, players, view_of
from tests.bot.render.test_picture import opened_png, pixels


def shown(view):
    seated = players(view.players)
    return render.seat_picture(view, seated), str(render.seat_alt_text(view, seated))


def drawn(view):
    return opened_png(shown(view)[0])


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=15, deadline=None)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_it_is_the_same_whatever_the_cards_that_the_seat_cannot_know(name, data, seed):
    game, rng = data.draw(games(name)), Random(seed)
    for _ in range(4):
        for seat in {rng.randrange(game.players), *game.to_act[:1]}:
            assert shown(game.view(seat)) == shown(rearranged(game, seat, rng).view(seat))
        for _ in range(rng.randrange(60)):
            for seat in game.to_act[:1]:
                game.play(seat, rng.choice(game.legal_moves(seat)))


@pytest.mark.parametrize(("name", "own"), [("golf", "drawn"), ("palace", "hand")])
def test_it_and_its_alt_text_show_what_only_the_seat_knows(name, own):
    view = (play(opened(name), "draw stock") if name == "golf" else opened(name)).view(0)
    one, other = (
        shown(replace(view, **{own: held if own == "hand" else held[0]}))
        for held in (cards("K♠"), cards("4♥"))
    )
    assert one[0] != other[0] and "K♠" in one[1] and "4♥" in other[1]


def test_four_card_golf_shows_two_cards_at_first_and_never_again():
    def tells_apart(game):
        twin = game.copy()
        twin._cards[2], twin._cards[3] = twin._cards[3], twin._cards[2]
        return [a != b for a, b in zip(shown(game.view(0)), shown(twin.view(0)), strict=True)]

    assert tells_apart(new_game("golf", 2, "", {"cards": 4})) == [True, True]
    assert tells_apart(opened("golf", cards=4)) == [False, False]


@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (2, 3), (2, 4), (3, 3)])
def test_at_every_table_of_golf_own_cards_are_lowest_and_half_as_large_again(rows, columns):
    for others in range(1, 12):
        plan = golf.plan_for(others, rows, columns)
        assert all(a >= 1.5 * b for a, b in zip(plan.own_size, plan.other_size, strict=True))
        assert plan.others[-1].bottom < plan.own.y and plan.height <= TALLEST
        assert columns * plan.own_size.width < plan.own.width


def test_every_table_of_palace_fits():
    for count in range(2, 11):
        assert drawn(view_of("palace", 0, count, {"jokers": True})).height <= TALLEST


def test_columns_say_what_they_score():
    view = view_of("golf", 0, options={"cards": 8})
    assert golf.column_labels(view, cards("9♠ 2♥ Q♦ ? 9♣ A♣ ? ?")) == ["0", "−1", "10 + ?", "?"]


def test_every_change_since_the_seats_own_turn_is_marked_and_none_before():
    game = opened("golf", 3)
    for number in (1, 2, 3, 4, 5, 6):
        play(game, "draw stock", f"replace {number}")
    view = game.view(0)
    news = golf_story.events_since_own_turn(view, players(3))
    assert [str(event.move) for event in news] == ["replace 5", "replace 6"]
    rings = [pixels(drawn(replace(view, events=view.events[-n:])), SKY) for n in (1, 2, 6)]
    assert 0 < rings[0] < rings[1] == rings[2]


@pytest.mark.parametrize(
    ("name", "changes", "third"),
    [
        ("golf", {}, 0),
        ("palace", {}, 0),
        ("palace", {"direction": -1}, 2),
        ("palace", {"out": (1,)}, 1),
    ],
)
def test_the_next_player_is_marked(name, changes, third):
    image = drawn(view_of(name, 0, 4, **changes))
    tags = [pixels(image.crop((x, 0, x + 240, 27)), MINT) for x in (0, 240, 480)]
    assert [count > 100 for count in tags] == [index == third for index in range(3)]


def test_the_seat_on_turn_is_gold():
    mine, theirs = (drawn(view_of("golf", seat)).crop((0, 0, 720, 200)) for seat in (0, 1))
    assert pixels(theirs, GOLD) > 10_000 > pixels(mine, GOLD)


def test_cards_that_do_not_fit_are_dimmed():
    def bright(top):
        return pixels(
            drawn(position("4 5 6", PLAIN, pile=top).view(0)).crop((0, 490, 720, 640)), PAPER
        )

    assert bright("3") > bright("5") > bright("6") > bright("K") == 0


@pytest.mark.parametrize("size", [1, 14, 15, 40, 108])
def test_any_hand_is_all_there_in_at_most_a_card_a_rank(size):
    hand = sorted(packs(2, jokers=True)[:size], key=lambda card: card.rank)
    fan = palace.fanned(hand)
    assert len(fan) <= len(Rank)
    assert [card.rank for card, count in fan for _ in range(count)] == [c.rank for c in hand]


@pytest.mark.parametrize(
    ("pile", "fan", "to_beat"),
    [
        ("5♠ 9♥ 3♣", "5♠ 9♥ 3♣", 1),
        ("5♠ 9♥ 3♣ 3♦ 3♥ 3♠", "9♥ 3♦ 3♥ 3♠", 0),
        ("3♣", "3♣", None),
    ],
)
def test_the_card_to_beat_shows_beneath_invisible_ones(pile, fan, to_beat):
    view = view_of("palace", 0, options={"invisible_on": "3"}, pile=cards(pile))
    assert palace.pile_shown(view) == (list(cards(fan)), to_beat)
