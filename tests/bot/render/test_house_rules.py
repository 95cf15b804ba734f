"""What the screens say under the house rules."""

from bot import render
from bot.games.golf import GolfOptions
from bot.games.palace import PalaceOptions
from bot.render.palace import legend
from tests.bot.computer.playing import GOLF_LATER, PALACE_LATER
from tests.bot.games.golf.positions import position as golf
from tests.bot.games.palace.positions import PLAIN, position
from tests.bot.games.text import play
from tests.bot.render.tables import players


def test_a_knock_is_told_once():
    game = golf("9 9 9 / 8 8 (8)", "K K A / K K (K)", knock=True, holes=2)
    told = render.caption(play(game, "knock").view(None), players(2))
    assert told == "**Ann** knocked: the others have one last turn."


def test_a_knock_and_its_penalty_are_told_with_six_cards():
    game = golf("9 9 9 / 8 8 (8)", "K K A / K K (K)", knock=True, out_penalty=10, holes=2)
    told = render.caption(play(game, "knock", "draw stock", "discard").view(None), players(2))
    assert "**Ann** knocked, and **Bo** scored best with 1." in told
    assert "**Ann** takes a penalty of 10." in told


def test_a_game_that_reaches_its_limit_is_pictured_as_finished():
    game = golf("K K A / K K (9)", "9 9 9 / 8 8 (8)", holes=18, play_to=25)
    view = play(game, "draw stock", "replace 6").view(None)
    assert render.alt_text(view, players(2)).startswith("Hole 1 is over: Ann went out")


def test_golfs_rules_give_the_values_in_force_and_leave_out_what_does_not_apply():
    told = render.rules_text("golf", GolfOptions(cards=9, **GOLF_LATER))
    for part in ("Joker: −3", "Two: −2", "a diagonal", "also knock", "adds 10", "reaches 25"):
        assert part in told
    idle = GolfOptions(lines=True, four_pairs=True, joker_value=0, two_value=-2)
    assert render.rules_summary("golf", idle) == "6 cards · 9 holes"
    assert render.rules_text("golf", idle) == render.rules_text("golf", GolfOptions())


def test_palaces_panel_offers_only_the_wild_cards_that_fit():
    view = position("4 10", PLAIN, pile="9 8", **PALACE_LATER).view(0)
    assert "Play 9 or lower (or a 2, 8 or Joker)." in render.prompt(view, players(2))


def test_several_skips_and_another_turn_are_told():
    def told(move):
        view = play(position("2 4 J J", PLAIN, **PALACE_LATER), move).view(None)
        return render.caption(view, players(2))

    assert told("play J J").endswith("and skipped 2 turns.")
    assert told("play 2").endswith("They go again.")


def test_palaces_picture_says_which_ranks_have_powers():
    assert legend.powers(PalaceOptions()) == []
    assert legend.powers(PalaceOptions(**PALACE_LATER)) == [
        *("2 again", "4 reverses", "8 invisible", "9 low", "J skips", "Joker wild")
    ]
    views = [position(PLAIN, PLAIN, skip_on=rank).view(None) for rank in "JQ"]
    assert len({render.picture(view, players(2)) for view in views}) == 2
