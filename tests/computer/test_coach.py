import re
from itertools import cycle
from random import Random

import pytest

from bot.computer import choose_move
from bot.computer.coach import Mistake, hint, review
from bot.games import game_type
from tests.computer.playing import TABLES, moments, table_id
from tests.computer.positions import golf, palace

THEIRS = "9 8 ? / ? ? ?"


def read(view, text):
    return game_type(view.game).read_move(text)


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_a_hint_is_hards_move_and_one_plain_sentence(table):
    views = [game.view(seat) for game, seat, _ in moments(table, "hint")]
    for view in views[:: len(views) // 8 or 1]:
        given = hint(view, Random(4))
        assert given.move == choose_move(view, "hard", Random(4))
        assert re.fullmatch(r"[A-Z][^.:\n]+: [^.:\n]+\.", given.reason)
        assert len(given.reason) < 200


@pytest.mark.parametrize(
    ("view", "reason"),
    [
        (
            golf("Q 7 ? / ? ? ?", THEIRS, "Q"),
            "Take the queen from the discard pile: it matches the column, which then scores "
            "nothing.",
        ),
        (
            golf("K A ? / K ? ?", THEIRS, "4 J"),
            "Draw from the stock: the jack on the discard pile would do next to nothing for your "
            "score.",
        ),
        (
            golf("K A 2 / K A ?", "Q J 4 / 5 9 ?", "8", drawn="5"),
            "Put the 5 in position 6: it lets you go out, and you should score about 3 to 43 for "
            "your opponent.",
        ),
        (
            palace("5 10", "4", their_hand="A"),
            "Play a 10: that burns the pile, and you go again.",
        ),
        (
            palace("4 K", "3", their_table="9"),
            "Play a king: the next player has no card ready that fits on it.",
        ),
        (palace("4 5", "K", their_hand="9"), "Pick up the pile: you have nothing that fits."),
    ],
)
def test_a_hint_gives_the_reason_that_a_player_would(view, reason):
    assert hint(view, Random(0)).reason == reason


def test_a_hint_in_four_card_golf_does_not_name_the_card_that_should_be_remembered():
    view = golf("? ? / Q 3", "? ? / ? ?", "9", drawn="A", options={"cards": 4})
    assert hint(view, Random(0)).reason.startswith("Put the ace in position 3: ")
    assert "queen" not in hint(view, Random(0)).reason


def test_a_review_names_the_moment_the_better_move_and_the_cost():
    view = golf("Q 7 ? / ? ? ?", THEIRS, "4", drawn="Q", hole=1)
    (mistake,) = review([(view, read(view, "discard"))], Random(0))
    assert mistake == Mistake(
        "Hole 2, your turn 4", "Discard the queen", "Put the queen in position 4", mistake.cost
    )
    assert 5 <= int(re.fullmatch(r"about (\d+) points", mistake.cost)[1]) <= 15


def test_a_review_says_when_the_mistake_was_going_out():
    view = golf("Q J 5 / 9 8 ?", "K K ? / 2 ? ?", "Q", drawn="5")
    (mistake,) = review([(view, read(view, "replace 6"))], Random(0))
    assert mistake.played == "Put the 5 in position 6, and go out"
    assert "go out" not in mistake.better


def test_a_review_of_palace_finds_the_move_that_threw_the_game_away():
    view = palace("5 10", "4", their_hand="A")
    (mistake,) = review([(view, read(view, "play 5"))], Random(0))
    assert (mistake.when, mistake.played, mistake.better) == (
        "Your turn 1, on a 4",
        "Play a 5",
        "Play a 10",
    )
    assert int(re.fullmatch(r"about (\d+)% in your chance of winning", mistake.cost)[1]) > 40


@pytest.mark.parametrize("table", [TABLES[1], TABLES[9]], ids=table_id)
def test_random_play_gets_three_mistakes_with_the_costliest_first(table):
    decisions = [(g.view(0), move) for g, seat, move in moments(table, "r", "random") if seat == 0]
    mistakes = review(decisions, Random(0))
    costs = [int(re.search(r"\d+", each.cost)[0]) for each in mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert all(each.played != each.better for each in mistakes)


@pytest.mark.parametrize("table", [TABLES[0], TABLES[1], TABLES[9]], ids=table_id)
def test_a_player_who_followed_every_hint_is_told_of_no_mistake(table):
    decisions = [(g.view(0), move) for g, seat, move in moments(table, "h", "hard") if seat == 0]
    assert review(decisions, Random(0)) == []


def test_a_review_of_palace_spares_a_move_that_hard_sometimes_makes(monkeypatch):
    view = palace("5 10", "4", their_hand="A")
    poor, good = read(view, "play 5"), read(view, "play 10")
    opinions = cycle([good, good, good, poor])
    monkeypatch.setattr("bot.computer.palace.advice.hard", lambda view, rng: next(opinions))
    assert review([(view, poor)], Random(0)) == []


def test_a_player_who_made_no_move_made_no_mistake():
    assert review([], Random(0)) == []
