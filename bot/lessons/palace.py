"""The lesson of Palace: the beginning of one game, the middle of another and the end of a third."""

from bot.games.words import phrase
from bot.lessons.exercise import Position, read_moves
from bot.lessons.lesson import Lesson, Part

# The learner holds 3 7 A, with J 3 J face up. The stock begins 6 K 2 3 4 J.
_opening = Part.of(
    Position("palace", "palace 396002").after("ready"),
    "swap A 3, ready",
    idea=phrase(
        "Be first to **get rid of all your cards**. Aces are strong, so swap yours with the "
        "face-up 3 to save it for later. Then tap Ready."
    ),
    if_right=phrase("Your ace waits on the table until your hand is empty."),
    if_wrong={
        "ready": phrase("Swapping ends with Ready, and a weak 3 is still face up."),
        "swap": phrase("Strong cards belong face up. Swap only the ace and the face-up 3."),
    },
)

_several = Part.of(
    _opening.next_position,
    "play 3 3",
    idea=phrase(
        "Anything goes on an empty pile, and you may play **several cards of one rank** at "
        "once. Tap the 3, and then ×2."
    ),
    if_right=phrase("After playing, you **draw back up to three** cards while the stock lasts."),
    if_wrong={"": phrase("You still hold a 3. When asked how many, choose ×2.")},
    reply="play 7",
)

_beating = Part.of(
    _several.next_position,
    "play 7",
    idea=phrase(
        "Your card must be **equal to or higher than** the top of the pile. Play the lowest "
        "that fits."
    ),
    if_right=phrase("An equal card is enough."),
    if_wrong={"": phrase("That fits, but so does your 7. Keep the king for when you need it.")},
    reply="play A",
)

_picking_up = Part.of(
    _beating.next_position,
    "pickup",
    idea=phrase("**Aces are high**, above kings. When nothing fits, **pick up the pile**."),
    if_right=phrase(
        "Whoever picks up starts the new pile. **Try my luck** would have played the stock's top "
        "card if it fitted."
    ),
    if_wrong={
        "luck": phrase(
            "You may try your luck with the stock's top card. This one didn't fit, so you picked "
            "it up as well."
        )
    },
)

# The learner holds 2 9 9, and the opponent 9 9 A.
_twos = Part.of(
    Position("palace", "palace 129971").after("ready", "ready", "play 5", "play K"),
    "play 2",
    idea=phrase("**New deal.** A **2 goes on anything**, even this king."),
    if_right=phrase("And **anything goes on a 2**."),
    reply="play 9 9",
)

_four_of_a_kind = Part.of(
    _twos.next_position,
    "play 9 9",
    idea=phrase(
        "**Four of a rank** on top of the pile **burn** it, whoever played them. Two 9s are "
        "there already."
    ),
    if_right=phrase("A burnt pile is out of the game, and whoever burnt it **plays again**."),
    if_wrong={"": phrase("The pile is still there. It takes both your 9s to make four.")},
)

_UNTIL_THE_STOCK_IS_GONE = read_moves(
    "ready, ready, play J J, play 10, play 4, play 9, play A, pickup, play 4, play 7, play 9, "
    "play 2, play Q Q, pickup, play 3 3, play K, play 2, play 4, play 4, play 9, play 9 9, "
    "play A, pickup, play 3 3, play 3, play 4 4, play 6, play 7, play A, play A, play 2, "
    "play 9 9 9, play A, play 2, play 7, play Q Q, play 10, play 4, play Q Q, play A, play 2, "
    "play 8 8, play 8 8, play 3, play 5, play 7, play 9, play J, play 2, play K"
)
# The learner holds a 10, with 6 6 6 face up and 5 K 7 face down.
_tens = Part.of(
    Position("palace", "palace 841").after(*_UNTIL_THE_STOCK_IS_GONE),
    "play 10",
    idea=phrase("**Another game, near its end.** A **10 goes on anything, and burns the pile**."),
    if_right=phrase("The pile is gone, so you play again."),
)

_face_up = Part.of(
    _tens.next_position,
    "play 6 6 6",
    idea=phrase(
        "Once your hand is empty, you play your **face-up cards**, by the same rules. "
        "Get rid of all three."
    ),
    if_right=phrase("Only your face-down cards are left."),
    if_wrong={"": phrase("A 6 is left. Cards of one rank can all go at once.")},
    reply="play 10, play 5",
)

_face_down = Part.of(
    _face_up.next_position,
    "blind 1",
    "blind 2",
    "blind 3",
    idea=phrase("The **face-down cards** come last. You play them blind, one a turn."),
    if_right=phrase(
        "A blind card that fits is played. One that doesn't goes into your hand with the pile. "
        "The **first player out wins**, and the last one holding cards loses. "
        "Now you know the rules!"
    ),
)

LESSON = Lesson(
    phrase("Match or beat the pile, and be the first to get rid of your cards."),
    (
        _opening,
        _several,
        _beating,
        _picking_up,
        _twos,
        _four_of_a_kind,
        _tens,
        _face_up,
        _face_down,
    ),
)
