from dataclasses import replace

import pytest

from bot.games import Rank
from bot.games.palace import Blind, Luck, PalaceEvent, PalaceOptions, PalaceSeat, PickUp, Play, Swap
from bot.render import palace
from tests.bot.render.tables import cards, opened, players, view_of

TWO = players(2)
PUB = PalaceOptions.presets["pub rules"]
SEATS = (PalaceSeat(3, (), cards("K♠ ? 4♦"), (1, 2, 3)), PalaceSeat(0, (), cards("? ? ?"), (2,)))


def test_without_a_picture_the_text_shows_all_that_is_public():
    view = view_of("palace", seats=SEATS, pile=cards("4♣ 9♥ 9♠"), direction=-1)
    assert palace.table_text(view, TWO).splitlines()[-4:] == [
        "Pile of 3: `9♥ 9♠` on top. It takes 9 or higher. Stock: 34. Play runs in reverse.",
        "",
        "→ **Ann**: 3 in hand, `K♠ 4♦` face up, 3 face down",
        "**Bo**: 1 face down",
    ]


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (
            PalaceEvent(1, Play(Rank.TEN), cards("10♥"), burnt=True, went_out=True),
            "played `10♥`, burnt the pile and went out 1st",
        ),
        (
            PalaceEvent(1, Play(Rank.EIGHT, 2), cards("8♥ 8♣"), skipped=0),
            "played `8♥ 8♣` and skipped **Ann**",
        ),
        (PalaceEvent(1, Blind(2), cards("4♥"), 6), "turned over `4♥` and had to pick up 6 cards"),
        (PalaceEvent(1, Luck(), cards("A♥")), "tried their luck with `A♥`"),
        (PalaceEvent(1, PickUp(), (), 1), "picked up 1 card"),
        (
            PalaceEvent(1, Swap(Rank.ACE, Rank.FOUR), cards("A♥ 4♣")),
            "laid `A♥` face up for `4♣`",
        ),
    ],
)
def test_the_last_move_is_told_in_words(event, told):
    view = view_of("palace", events=(event,), out=(1,))
    assert palace.caption(view, TWO) == f"**Bo** {told}."


@pytest.mark.parametrize(
    ("pile", "options", "prompt"),
    [
        ("", {}, "Play any card."),
        ("K♠ 2♥", {}, "Play any card."),
        ("7♠", {}, "Play 7 or higher (or a 2 or 10)."),
        ("A♠", {}, "Play an ace (or a 2 or 10)."),
        ("7♠ 3♥", PUB, "Play 7 or lower (or a 2, 3 or 10)."),
    ],
)
def test_the_panel_says_what_fits(pile, options, prompt):
    view = view_of("palace", 0, options=options, pile=cards(pile))
    assert palace.prompt(view, TWO).endswith(prompt)


def test_the_panel_groups_the_hand_by_rank_and_says_what_to_do_when_nothing_fits():
    view = view_of(
        "palace",
        0,
        hand=cards("4♥ 4♣ 6♠"),
        seats=SEATS,
        pile=cards("J♦"),
        legal_moves=(PickUp(), Luck()),
    )
    assert palace.prompt(view, TWO).splitlines() == [
        "Your hand: `4♥ 4♣` `6♠`",
        "**Your turn, and nothing fits.** "
        "Pick up the pile, or try your luck with the top card of the stock.",
    ]


def test_a_waiting_players_panel_stays_the_same_while_others_move():
    game = opened("palace", 4)
    before = palace.prompt(game.view(3), players(4))
    game.play(0, game.legal_moves(0)[0])
    assert palace.prompt(game.view(3), players(4)) == before


def test_the_result_explains_a_deadlock():
    stuck = view_of("palace", to_act=(), idle_moves=100)
    assert "fewest cards" in palace.result_text(stuck, TWO, pictured=True)
    assert "fewest cards" not in palace.result_text(
        replace(stuck, idle_moves=9), TWO, pictured=True
    )


def test_a_preset_is_summed_up_by_its_name():
    assert palace.rules_summary(PalaceOptions(**PUB)) == "Pub rules"
    assert palace.rules_summary(PalaceOptions(picker_leads=False)) == "Picker leads off"
