"""A crib says what the game does, under any options."""

from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot import render
from bot.games import GAMES, Card, Rank, game_type
from bot.games.cards import RANKS, Suit
from bot.games.golf import GolfOptions
from bot.games.golf.scoring import score
from bot.games.palace import PalaceOptions
from bot.games.palace.powers import fitting_ranks
from bot.render.drawing import sketch
from bot.render.drawing.canvas import TALLEST, WIDTH
from bot.render.golf import crib as golf
from bot.render.palace import crib as palace
from bot.render.palace.crib import Effect
from tests.bot.games.palace.positions import PLAIN, position
from tests.bot.games.text import play
from tests.support.mixtures import random_options


def mixtures(game, count):
    kind = game_type(game).options_type
    given = [{}, *kind.presets.values(), *(random_options(game, Random(n)) for n in range(count))]
    return [(kind.read(each), each) for each in given]


def cards_of(ranks):
    return [rank and Card(rank, Suit.SPADES) for rank in ranks]


def test_golfs_crib_scores_as_the_game_does():
    for options, _ in mixtures("golf", 300):
        crib = golf.crib_of(options)

        def scored(places, rank, options=options):
            layout = [rank if place in places else None for place in range(options.cards)]
            return score(cards_of(layout), options)

        told = [
            (rank, rank if value.points is None else value.points)
            for value in crib.values
            for rank in value.ranks
        ]
        pack = [*RANKS, Rank.JOKER] if options.jokers else RANKS
        assert sorted(told) == [(rank, scored([0], rank)) for rank in sorted(pack)]
        for value in crib.values:  # Only a value's two ends are drawn.
            is_a_run = value.ranks == tuple(range(value.ranks[0], 11))
            assert is_a_run if value.points is None else len(value.ranks) <= 2

        assert len(crib.example) == options.columns
        for index, column in enumerate(crib.example):
            layout = [None] * options.cards
            layout[index :: options.columns] = column.ranks
            assert column.points == score(cards_of(layout), options)
        rows = zip(*(column.ranks for column in crib.example), strict=True)
        whole = cards_of(rank for row in rows for rank in row)
        assert sum(column.points for column in crib.example) == score(whole, options)

        first, second = (range(n, options.cards, options.columns) for n in (0, 1))
        assert crib.columns_cancel == (scored(first, Rank.NINE) == 0)
        assert crib.lines_cancel == (scored(range(options.columns), Rank.NINE) == 0)
        assert crib.double_pair == min(scored([*first, *second], Rank.NINE), 0)


def effects_in_play(rank, options, given):
    """What one card and a pair of this rank are seen to do, among five players."""
    one, two = (
        play(position(f"{rank} {rank} 2", *[PLAIN] * 4, **given), f"play{f' {rank}' * count}")
        for count in (1, 2)
    )
    tops = [top for top in RANKS if top is not Rank.TEN]
    on_it = fitting_ranks(cards_of([rank]), options)
    misfits = [top for top in tops if rank not in fitting_ranks(cards_of([top]), options)]
    is_burnt = not one.view(None).pile
    is_invisible = all(
        fitting_ranks(cards_of([top, rank]), options) == fitting_ranks(cards_of([top]), options)
        for top in tops
    )
    seen = {
        Effect.ALWAYS_FITS: not misfits,
        Effect.FITS_BUT_ON_LOW: is_burnt and misfits == [options.rank_with("low_on")],
        Effect.RESETS: rank is Rank.TWO and on_it >= set(RANKS),
        Effect.BURNS: is_burnt,
        Effect.GO_AGAIN: one.to_act == (0,),
        Effect.INVISIBLE: is_invisible,
        Effect.REVERSES: one.to_act == (4,),
        Effect.LOW: rank < Rank.KING and not {Rank.KING, Rank.ACE} <= on_it,
        Effect.SKIPS: one.to_act == two.to_act == (2,),
        Effect.EACH_SKIPS: (one.to_act, two.to_act) == ((2,), (3,)),
    }
    return {effect for effect, happened in seen.items() if happened}


def test_palaces_crib_gives_each_rank_the_powers_that_it_has_in_play():
    for options, given in mixtures("palace", 40):
        crib = palace.crib_of(options)
        pack = {*RANKS, Rank.JOKER} if options.jokers else set(RANKS)
        assert {*crib.order, *crib.specials} == pack
        for rank in pack:
            seen = effects_in_play(rank, options, given)
            if rank is crib.order[-1] and rank is not crib.low:
                # The highest rank fits on any pile that has no low card, with no power at all.
                seen.discard(Effect.ALWAYS_FITS)
            assert set(crib.specials.get(rank, ())) == seen, (given, rank)
        for index, top in enumerate(crib.order):
            told = crib.order[: index + 1] if top is crib.low else crib.order[index:]
            assert fitting_ranks(cards_of([top]), options) & set(crib.order) == set(told)
        four = play(position("6 K", PLAIN, pile="6 6 6", **given), "play 6")
        assert (four.view(None).pile, four.to_act) == ((), (0,))


def test_alt_text_says_what_the_picture_does():
    assert render.crib_alt_text("golf", GolfOptions(jokers=True)) == (
        "Jokers score −5. Kings score 0. Aces score 1. Each card from 2 to 10 scores its number. "
        "Jacks and queens score 10. A matching column scores 0. "
        "For example, 6 cards in columns of 8-8, K-5 and A-Q score 0 + 5 + 11."
    )
    assert render.crib_alt_text("palace", PalaceOptions(low_on="9", strict_low=True)) == (
        "From low to high: 3, 4, 5, 6, 7, 8, 9, J, Q, K, A. A 2: Always fits. Anything fits on it. "
        "A 9: On it, play 9 or lower. A 10: Fits, but not on a 9. Burns the pile. Go again. "
        "Four of a kind burn the pile. Go again."
    )


@pytest.mark.parametrize("game", GAMES)
def test_cribs_that_say_different_things_look_different_and_none_is_too_tall(game):
    drawn = {
        (render.crib_alt_text(game, options), render.crib_picture(game, options))
        for options, _ in mixtures(game, 12)
    }
    assert len(drawn) == len(dict(drawn)) == len({png for _, png in drawn})
    for alt_text, png in drawn:
        width, height = Image.open(BytesIO(png)).size
        assert width == WIDTH and height <= TALLEST and "Details" not in alt_text


def test_every_house_rule_of_palace_is_named():
    usual = PalaceOptions(low_on="6", skip_on="9")
    assert render.house_rules("palace", PalaceOptions()) == []
    for option in PalaceOptions.declared():
        before = usual if option.name in ("strict_low", "skip_each") else PalaceOptions()
        value = option.choices[-1] if option.choices else not option.default
        after = replace(before, **{option.name: value})
        assert len(render.house_rules("palace", after)) > len(render.house_rules("palace", before))


def test_long_lettering_wraps_and_then_shrinks():
    assert sketch.wrapped("Go again.", 40, 300, 100) == (["Go again."], 40)
    text = "Dreht die Spielrichtung um."
    assert sketch.wrapped(text, 40, 330, 100) == (["Dreht die", "Spielrichtung um."], 40)
    lines, size = sketch.wrapped(text, 40, 400, 50)
    assert lines == [text] and 20 < size < 40
