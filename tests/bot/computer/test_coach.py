import re
from itertools import cycle
from random import Random

import pytest

from bot.computer import choose_move
from bot.computer.brain import brain_for
from bot.computer.coach import Mistake, hint, review
from bot.games import game_type
from tests.bot.computer.playing import EACH_TABLE, PUB, TABLES, moments, table_id
from tests.bot.computer.positions import golf, palace

THEIRS = "9 8 ? / ? ? ?"


def read(view, text):
    return game_type(view.game).read_move(text)


@pytest.mark.parametrize("table", EACH_TABLE)
def test_a_hint_is_hards_move_and_then_why_in_whole_sentences(table):
    views = [game.view(seat) for game, seat, _ in moments(table, "hint")]
    for view in views[:: len(views) // 8 or 1]:
        given = hint(view, Random(4))
        assert given.move == choose_move(view, "hard", Random(4))
        assert re.fullmatch(r"[A-Z][^.:\n]+\.( [A-Z][^.:\n]+\.)+", given.reason)


@pytest.mark.parametrize(
    ("view", "reason"),
    [
        (
            golf("Q 7 ? / ? ? ?", THEIRS, "Q"),
            "Take the queen. It goes in position 4. That cancels the "
            "column, saving about 14 points.",
        ),
        (
            golf("K A ? / K ? ?", THEIRS, "4 J"),
            "Draw from the stock. The jack would do next to nothing for your score.",
        ),
        (
            golf("K A 2 / K A ?", "Q J 4 / 5 9 ?", "8", drawn="5"),
            "Put the 5 in position 6, and go out. You lead this hole, by about 3 to 43.",
        ),
        (
            palace("5 10", "4", their_hand="A"),
            "Play a 10. That burns the pile, and you go again. That is worth a wild card.",
        ),
        (
            palace("4 K", "3", their_table="9"),
            "Play a king. The next player has no card ready that will fit.",
        ),
        (palace("4 5", "K", their_hand="9"), "Pick up the pile. You have no card ready that fits."),
    ],
)
def test_a_hint_gives_the_reason_that_a_player_would(view, reason):
    assert hint(view, Random(0)).reason == reason


def test_a_hint_in_four_card_golf_does_not_name_the_card_that_should_be_remembered():
    view = golf("? ? / Q 3", "? ? / ? ?", "9", drawn="A", options={"cards": 4})
    expected = "Put the ace in position 3. It is lower than the card that you saw there."
    assert hint(view, Random(0)).reason == expected


def test_a_10_over_a_face_down_card_is_said_to_cost_points():
    view = golf("K A 2 / K ? ?", THEIRS, "4", drawn="10")
    assert brain_for("golf").explain(view, read(view, "replace 6")) == (
        "Put the 10 in position 6. It brings you a card nearer to going out. "
        "The price is about 4 points."
    )


def test_the_wild_3_of_pub_rules_is_not_called_cheapest():
    view = palace("3 K", "9", their_hand="A", options=PUB)
    assert brain_for("palace").explain(view, read(view, "play 3")) == (
        "Play a 3. It is invisible, so the next player still has to follow a 9. "
        "That is worth a wild card."
    )


def test_a_review_has_the_position_both_moves_the_reason_and_the_cost():
    view = golf("Q 7 ? / ? ? ?", THEIRS, "4", drawn="Q", hole=1)
    (mistake,) = review([(view, read(view, "discard"))], Random(0))
    assert mistake == Mistake(
        "Hole 2, your turn 4", "Discard the queen", "Put the queen in position 4", mistake.cost
    )
    assert mistake.view == view
    assert mistake.why == "That cancels the column, saving about 14 points."
    assert 5 <= int(re.fullmatch(r"about (\d+) points", mistake.cost)[1]) <= 15


def test_a_review_of_four_card_golf_names_the_cards_that_had_been_seen():
    view = golf("? ? / Q 3", "? ? / ? ?", "9", drawn="A", options={"cards": 4})
    (mistake,) = review([(view, read(view, "discard"))], Random(0))
    assert mistake.knew == "Your cards, as seen: **? ? / Q 3**"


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
    assert mistake.view == view
    assert mistake.knew == "Your hand: **5 10** · Seen in the next hand: A"
    assert mistake.why.startswith("That burns the pile")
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
    monkeypatch.setattr("bot.computer.palace.review.hard", lambda view, rng: next(opinions))
    assert review([(view, poor)], Random(0)) == []


def test_a_player_who_made_no_move_made_no_mistake():
    assert review([], Random(0)) == []
