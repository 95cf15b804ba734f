from dataclasses import replace

import pytest

from bot.games import InvalidOptions
from bot.games.golf import GolfOptions
from bot.games.palace import PalaceOptions
from bot.games.words import Voice


class Shouting(Voice):
    def filled(self, text, blanks):
        return super().filled(text, blanks).upper()


@pytest.mark.parametrize(
    ("kind", "given", "why"),
    [
        (GolfOptions, {"holes": 99}, "holes must be a whole number from 1 to 18, not 99."),
        (GolfOptions, {"holes": None}, "holes must be a whole number from 1 to 18, not None."),
        (GolfOptions, {"holes": True}, "holes must be a whole number from 1 to 18, not True."),
        (GolfOptions, {"cards": 6.0}, "cards must be 4, 6, 8 or 9, not 6.0."),
        (PalaceOptions, {"low_sevens": 0}, "low_sevens must be true or false, not 0."),
    ],
)
def test_options_check_themselves_however_they_are_made(kind, given, why):
    for make in (lambda: kind(**given), lambda: replace(kind(), **given), lambda: kind.read(given)):
        with pytest.raises(InvalidOptions) as refused:
            make()
        assert str(refused.value) == why


def test_none_is_allowed_where_it_is_the_default():
    assert replace(GolfOptions(packs=2), packs=None) == GolfOptions()


def test_a_stored_scoring_and_a_presets_key_are_said_as_words():
    scoring = GolfOptions(cards=8, jokers=True, double_pair=True).scoring
    assert GolfOptions.scoring_title(scoring) == scoring == "8 cards, jokers, double pair"
    assert Shouting().say(GolfOptions.scoring_title(scoring)) == "8 CARDS, JOKERS, DOUBLE PAIR"
    assert Shouting().say(PalaceOptions.preset_title("pub rules")) == "PUB RULES"


@pytest.mark.parametrize(
    ("kind", "given"),
    [
        (GolfOptions, {}),
        (GolfOptions, {"holes": 1, "packs": 2, "lines": True, "same_deals": True}),
        (PalaceOptions, {"picker_leads": False, "low_on": "7"}),
    ],
)
def test_only_what_differs_from_the_defaults_is_stored_and_either_form_reads_back(kind, given):
    options = kind(**given)
    assert options.non_default() == given
    assert options.as_dict() == kind().as_dict() | given
    assert kind.read(options.non_default()) == kind.read(options.as_dict()) == options
