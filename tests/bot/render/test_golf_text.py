from dataclasses import replace

import pytest

from bot.games.golf import Discard, Draw, Flip, GolfEvent, GolfOptions, Knock, Replace, Source
from bot.render import golf
from tests.bot.render.tables import cards, opened, played_until, players, positions, view_of

TWO = players(2)
LAYOUTS = (cards("K♠ 5♥ ? K♦ ? 10♣"), cards("? ? 2♣ ? A♥ ?"))
SEVEN, QUEEN = cards("7♥ Q♣")


def test_without_a_picture_the_text_shows_all_that_is_public():
    view = view_of("golf", layouts=LAYOUTS, discards=(SEVEN,), events=())
    assert golf.table_text(view, TWO).splitlines() == [
        "The cards are dealt.",
        "Discard pile: `7♥`. Stock: 39.",
        "```",
        ">Ann          Bo",
        " K♠  5♥ [3]   [1] [2]  2♣",
        " K♦ [5] 10♣   [4]  A♥ [6]",
        "```",
    ]


@pytest.mark.parametrize(
    ("event", "told"),
    [
        ((Flip((1, 2)), None, (SEVEN, QUEEN)), "turned up `7♥ Q♣`"),
        ((Replace(2), Source.STOCK, (SEVEN,), QUEEN), "drew `7♥`, replacing `Q♣`"),
        (
            (Replace(2), Source.DISCARD, (SEVEN,), QUEEN),
            "took `7♥`, replacing `Q♣`",
        ),
        ((Discard(), Source.STOCK, (), QUEEN), "drew and discarded `Q♣`"),
        ((Discard(3), Source.STOCK, (SEVEN,), QUEEN), "discarded `Q♣` and turned up `7♥`"),
        ((Knock(),), "knocked"),
    ],
)
def test_the_last_move_is_told_in_words(event, told):
    view = view_of("golf", events=(GolfEvent(0, 1, *event),))
    assert golf.caption(view, TWO) == f"**Bo** {told}."


def test_in_four_card_golf_a_move_names_its_position():
    event = GolfEvent(0, 1, Replace(2), Source.STOCK, (), QUEEN)
    view = view_of("golf", options={"cards": 4}, events=(event,))
    assert golf.caption(view, TWO) == "**Bo** drew a card, replacing `Q♣` at 2."


def test_the_scorecard_puts_the_lowest_total_first():
    view = view_of("golf", holes=((20, 3), (-2, 11)))
    assert golf.result_text(view, TWO, pictured=True).splitlines()[1:-1] == [
        "Hole  1  2 Total",
        "Bo    3 11    14",
        "Ann  20 -2    18",
    ]


def test_a_long_scorecard_shows_the_latest_holes_in_play_and_all_of_them_in_the_result():
    view = view_of("golf", holes=((0, 0),) * 12)

    def holes(text):
        rows = [row.split()[1:] for row in text.splitlines() if row.startswith("Hole ")]
        return " ".join(word for row in rows for word in row)

    assert holes(golf.table_text(view, TWO)) == "8 9 10 11 12 Total"
    assert holes(golf.result_text(view, TWO, pictured=True)) == "1 2 3 4 5 6 7 8 9 10 11 12 Total"


def test_a_new_hole_begins_by_saying_how_the_last_one_went():
    game = played_until(lambda view: view.hole == 1, "golf", 2)
    hole = replace(game.view(0).last_hole, scores=(20, -3), ended_by=0)
    public = replace(game.view(None), last_hole=hole, holes=(hole.scores,))
    assert golf.caption(public, TWO).startswith(
        "Hole 1 is over: **Ann** went out, and **Bo** scored best with −3."
    )
    winner_ended = replace(public, last_hole=replace(hole, ended_by=1))
    assert "**Bo** went out and scored best" in golf.caption(winner_ended, TWO)
    assert all(str(card) in golf.details(public, TWO) for card in hole.layouts[1])


def test_the_panel_says_what_the_drawn_card_is_worth():
    game = opened("golf")
    game.play(0, "draw stock")
    view = replace(game.view(0), layouts=LAYOUTS, drawn=QUEEN)
    assert golf.prompt(view, TWO) == "**You drew** `Q♣` (worth 10). Swap it for:"


def test_a_waiting_players_panel_stays_the_same_while_others_move():
    game = opened("golf", 3)
    before = golf.prompt(game.view(2), players(3))
    for seat, move in [(0, "draw stock"), (0, "replace 1"), (1, "draw discard")]:
        game.play(seat, move)
        assert golf.prompt(game.view(2), players(3)) == before


def test_four_card_golf_shows_the_bottom_cards_until_ready_and_never_what_is_remembered():
    def texts(view):
        labels = [golf.move_label(view, move) for move in view.legal_moves]
        return golf.prompt(view, TWO), golf.details(view, TWO), labels

    for number, game in enumerate(positions("golf", 2, cards=4, holes=2)):
        view = game.view(0)
        if number == 0:
            assert "`{}` `{}`".format(*view.known[0][2:]) in golf.prompt(view, TWO)
        assert texts(view) == texts(replace(view, known=None))


def test_moves_are_labelled_with_their_cards():
    view = view_of("golf", 0, layouts=LAYOUTS, discards=(SEVEN,), drawn=QUEEN)
    moves = [Draw(Source.DISCARD), Replace(2), Replace(3), Discard(5), Flip((1, 4))]
    assert [golf.move_label(view, move) for move in moves] == [
        "Take 7♥",
        "Replace 2 (5♥)",
        "Replace 3 (face down)",
        "Discard Q♣ and turn up 5",
        "Turn up 1 and 4",
    ]


def test_the_rules_leave_out_options_that_the_layout_ignores():
    memory = GolfOptions(cards=4, holes=1, double_pair=True, forced_flip=True, jokers=True)
    assert golf.rules_summary(memory) == "4 cards, from memory · 1 hole · jokers"
    assert "column" not in golf.rules_text(memory)
