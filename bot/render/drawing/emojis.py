"""Cards as emojis: square, and plain enough to read at the height of a line of text."""

from io import BytesIO
from typing import NamedTuple

from bot.games import Card, Rank, Suit
from bot.games.cards import JOKER, RANKS
from bot.games.words import Voice
from bot.render.drawing.figures import FIGURES, SUIT_COLOURS, pip
from bot.render.drawing.palette import BLUE, GREY, NAVY, PAPER
from bot.render.drawing.sketch import Sketch, size_to_fit

VERSION = 1
"""Part of every emoji's name. Raise it when the drawing changes, so that bots upload new ones."""
SIDE = 128


class Relettered(NamedTuple):
    """A card with another language's letter, such as D for a queen."""

    card: Card
    letter: str


Pictured = Card | Relettered | int | None
"""What an emoji shows: a card, a back with the number of its position, or (None) a plain back."""

FACES: tuple[Pictured, ...] = (
    *(Card(rank, suit) for suit in Suit for rank in RANKS),
    JOKER,
    None,
    *range(1, 10),
)


def relettered(voice: Voice) -> list[Relettered]:
    """The emojis that a language needs beyond `FACES`."""
    letters = {rank: voice.say(rank.symbol) for rank in RANKS}
    return [
        Relettered(Card(rank, suit), letter)
        for rank, letter in letters.items()
        if letter != str(rank)
        for suit in Suit
    ]


def name_of(face: Pictured) -> str:
    """The emoji's name, such as `Ks1`. It is short, as it counts towards a message's length."""
    if face is None:
        return f"back{VERSION}"
    if isinstance(face, int):
        return f"at{face}_{VERSION}"
    if isinstance(face, Relettered):  # Discord takes only ASCII in a name.
        return f"{face.letter.encode().hex()[:24]}_{name_of(face.card)}"
    if face.suit is None:
        return f"joker{VERSION}"
    return f"{face.rank}{face.suit.name[0].lower()}{VERSION}"


def png_of(face: Pictured) -> bytes:
    sketch = Sketch(SIDE, SIDE)
    # The grey edge sets the card off from a light theme, and the gap from the next card.
    sketch.box((2, 0), (SIDE - 2, SIDE), 18, GREY)
    sketch.box((6, 4), (SIDE - 6, SIDE - 4), 14, PAPER)
    if face is None:
        _back(sketch)
    elif isinstance(face, int):
        sketch.box((13, 11), (SIDE - 13, SIDE - 11), 8, NAVY)
        sketch.text(str(face), (SIDE / 2, 101), 112, PAPER)
    elif isinstance(face, Relettered):
        assert face.card.suit
        colour, size = SUIT_COLOURS[face.card.suit], size_to_fit(face.letter, 86, 62)
        sketch.text(face.letter, (39, 67), size, colour)
        _suit(sketch, face.card.suit)
    elif face.suit is None:
        sketch.frame(SIDE / 2, SIDE / 2 + 3, 56)
        FIGURES[Rank.JOKER](sketch, NAVY)
    else:
        _index_and_suit(sketch, face.rank, face.suit)
    file = BytesIO()
    sketch.image().save(file, "PNG")
    return file.getvalue()


def _index_and_suit(sketch: Sketch, rank: Rank, suit: Suit) -> None:
    colour = SUIT_COLOURS[suit]
    if rank is Rank.TEN:  # Set close, two digits can be nearly as high as one.
        sketch.text("1", (4, 68), 88, colour, "ls")
        sketch.text("0", (44, 68), 88, colour, "ls")
    elif rank is Rank.QUEEN:  # Its tail must clear the suit.
        sketch.text("Q", (37, 65), 86, colour)
    elif rank in (Rank.KING, Rank.ACE):  # So must their feet.
        sketch.text(str(rank), (39, 72), 96, colour)
    else:
        sketch.text(str(rank), (38, 77), 104, colour)
    _suit(sketch, suit)


def _suit(sketch: Sketch, suit: Suit) -> None:
    sketch.frame(94, 95, 26)
    pip(sketch, suit)


def _back(sketch: Sketch) -> None:
    sketch.box((13, 11), (SIDE - 13, SIDE - 11), 8, NAVY)
    for x, y in ((40, 38), (88, 38), (40, 90), (88, 90)):
        sketch.frame(x, y, 22)
        sketch.shape([(0, -1), (0.9, 0), (0, 1), (-0.9, 0)], BLUE)
