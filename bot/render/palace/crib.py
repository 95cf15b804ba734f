"""Palace's crib: the order of the ranks, the special cards in force, and four of a kind."""

from enum import Enum, auto
from typing import NamedTuple

from bot.games import Rank
from bot.games.cards import RANKS
from bot.games.palace import PalaceOptions
from bot.games.palace.powers import powers_of
from bot.games.words import Voice, Words, capitalised, joined, labelled, phrase, sentences
from bot.render.drawing.canvas import LEFT, RIGHT, Box, Canvas
from bot.render.drawing.cards import LARGE, SIZES, SMALL, Size
from bot.render.drawing.crib import EDGE, INSIDE, LETTERING, draw_fan, specimen
from bot.render.drawing.palette import FELT, GOLD, PAPER, SEAT
from bot.render.drawing.sketch import Sketch
from bot.render.text import as_alt_text

_ORDER_HEIGHT = 190
_BEST_HEIGHT = 750
"""Cards get smaller to keep the picture within this, so that its page fits on a phone."""
_PADDING, _GAP = 4, 6
_FOUR_OF_A_KIND = phrase("Four of a kind burn the pile. Go again.")


class Effect(Enum):
    ALWAYS_FITS = auto()
    FITS_BUT_ON_LOW = auto()
    RESETS = auto()
    BURNS = auto()
    GO_AGAIN = auto()
    INVISIBLE = auto()
    REVERSES = auto()
    LOW = auto()
    SKIPS = auto()
    EACH_SKIPS = auto()


class Crib(NamedTuple):
    """All that the picture and its alt text say of single ranks."""

    order: tuple[Rank, ...]
    """The ranks that must match or beat the pile, from the lowest."""
    specials: dict[Rank, list[Effect]]
    low: Rank | None


def crib_of(options: PalaceOptions) -> Crib:
    powers = powers_of(options)
    barred = {Rank.TEN} if powers.low and options.strict_low else set()
    ranks_with = {
        Effect.ALWAYS_FITS: powers.wild - barred,
        Effect.FITS_BUT_ON_LOW: barred,
        Effect.RESETS: {Rank.TWO},
        Effect.BURNS: {Rank.TEN},
        Effect.GO_AGAIN: {Rank.TEN, Rank.TWO} if options.again_after_two else {Rank.TEN},
        Effect.INVISIBLE: powers.invisible,
        Effect.REVERSES: powers.reversing,
        Effect.LOW: {powers.low},
        Effect.EACH_SKIPS if options.skip_each else Effect.SKIPS: {powers.skip},
    }
    effects = {rank: [each for each in ranks_with if rank in ranks_with[each]] for rank in Rank}
    return Crib(
        tuple(rank for rank in sorted(RANKS) if rank not in powers.wild),
        {rank: found for rank, found in effects.items() if found},
        powers.low,
    )


def _in_words(crib: Crib, rank: Rank) -> Words:
    low = crib.low or rank
    wording = {
        Effect.ALWAYS_FITS: phrase("Always fits."),
        Effect.FITS_BUT_ON_LOW: phrase("Fits, but not on {card}.", card=low.spoken),
        Effect.RESETS: phrase("Anything fits on it."),
        Effect.BURNS: phrase("Burns the pile."),
        Effect.GO_AGAIN: phrase("Go again."),
        Effect.INVISIBLE: phrase("The card under it counts."),
        Effect.REVERSES: phrase("Reverses the direction."),
        Effect.LOW: phrase("On it, play {rank} or lower.", rank=low),
        Effect.SKIPS: phrase("Skips the next player."),
        Effect.EACH_SKIPS: phrase("Each one skips a player."),
    }
    return sentences(*(wording[effect] for effect in crib.specials[rank]))


def crib_alt_text(options: PalaceOptions) -> Words:
    crib = crib_of(options)
    order = phrase("From low to high: {ranks}.", ranks=joined(", ", crib.order))
    specials = (labelled(capitalised(rank.spoken), _in_words(crib, rank)) for rank in crib.specials)
    return as_alt_text([order, *specials, _FOUR_OF_A_KIND])


def crib_picture(options: PalaceOptions, voice: Voice) -> bytes:
    crib = crib_of(options)
    rows = [([specimen(rank, n)], _in_words(crib, rank)) for n, rank in enumerate(crib.specials)]
    plain = next(rank for rank in reversed(crib.order) if rank not in crib.specials)
    rows.append(([specimen(plain, suit) for suit in range(4)], _FOUR_OF_A_KIND))

    def height(size: Size) -> int:
        return _ORDER_HEIGHT + len(rows) * (size.height + 2 * _PADDING + _GAP) - _GAP + EDGE

    sizes = SIZES[SIZES.index(LARGE) : SIZES.index(SMALL)]
    size = next((each for each in sizes if height(each) <= _BEST_HEIGHT), SMALL)
    canvas = Canvas(height(size), voice)
    _draw_order(canvas, crib.order)
    box = Box(EDGE, _ORDER_HEIGHT, INSIDE, size.height + 2 * _PADDING)
    for fan, text in rows:
        canvas.plate(box, SEAT)
        x, step = box.x + 2 * _PADDING, size.width * 3 // 5
        draw_fan(canvas, fan, x, box.y + _PADDING - 1, size, step)
        x += size.width + step * (len(fan) - 1) + 16
        canvas.write(text, Box(x, box.y, box.right - x - 8, box.height), LETTERING, PAPER, SEAT)
        box = box._replace(y=box.bottom + _GAP)
    return canvas.png()


def _draw_order(canvas: Canvas, order: tuple[Rank, ...]) -> None:
    """Draw the ranks in a row, above an arrow from the lowest to the highest."""
    step = (INSIDE - LARGE.width) // (len(order) - 1)
    fan = [specimen(rank, index) for index, rank in enumerate(order)]
    draw_fan(canvas, fan, EDGE, EDGE + 4, LARGE, step)
    left, right, y = EDGE + 4, EDGE + INSIDE - 4, EDGE + LARGE.height + 36
    low, high = (
        canvas.fitted(word, LETTERING, GOLD, FELT, INSIDE // 3)
        for word in (phrase("Lowest"), phrase("Highest"))
    )
    left += canvas.place(low, left, y, LEFT) + 14
    right -= canvas.place(high, right, y, RIGHT) + 14
    length = right - left
    arrow = Sketch(length, 28)
    arrow.box((0, 11), (length - 20, 17), 3, GOLD)
    arrow.shape([(length - 26, 1), (length, 14), (length - 26, 27)], GOLD)
    canvas.place(arrow.sprite(FELT), left, y + 2, LEFT)
