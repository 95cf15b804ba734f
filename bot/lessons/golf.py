"""The lesson of Golf: an opening, and then one hole to its end."""

from itertools import combinations

from bot.games.words import phrase
from bot.lessons.exercise import Position, read_moves
from bot.lessons.lesson import Lesson, Part

_ONE_HOLE = {"holes": 1}

_opening = Part.of(
    Position("golf", "golf 27767", _ONE_HOLE).after("flip 2 4"),
    *(f"flip {first} {second}" for first, second in combinations(range(1, 7), 2)),
    idea=phrase(
        "In Golf the **lowest score wins**. Your six cards lie face down, and you begin by "
        "turning up any two."
    ),
    if_right=phrase(
        "Each card scores points. The face-down ones count too, but nobody may peek at them."
    ),
)

# The learner has 8 3 Q over 7 4 6, and the discard is a 5. The stock begins A K 4 Q 3 10 6 7 J 5 A.
_swapping = Part.of(
    Position("golf", "golf 1671", _ONE_HOLE).after("flip 3 5", "flip 1 3"),
    "draw discard, replace 3",
    idea=phrase(
        "**New deal.** Cards **3 to 10 score their number**, and **jacks and queens 10**. "
        "Take the 5 from the discard pile, and swap it for your queen."
    ),
    if_right=phrase("That saves 5 points. The card that you swap out is discarded."),
    if_wrong={
        "draw": phrase("That drew an unknown card from the stock. Take the 5 instead."),
        "replace": phrase("Your queen still costs 10. Swap the 5 for her."),
    },
    reply="draw stock, replace 5",
)

_drawing = Part.of(
    _swapping.next_position,
    "draw stock, replace 1",
    idea=phrase(
        "When the discard is high, **draw** from the face-down stock. A **king scores 0**: "
        "if you draw one, swap it for your highest card."
    ),
    if_right=phrase("A king for an 8 saves 8 points."),
    if_wrong={
        "draw": phrase("That queen costs 10, and a discard that you take must be swapped in."),
        "replace": phrase("Your 8 is still there. The king saves most in its place."),
        "discard": phrase("A king scores 0, so it is worth keeping. Swap it for your 8."),
    },
    reply="draw stock, replace 6",
)

_pairs = Part.of(
    _drawing.next_position,
    "draw discard, replace 6",
    idea=phrase(
        "**A pair in one column scores 0**, whatever its rank. You may swap for a face-down "
        "card too, so make a pair of 5s."
    ),
    if_right=phrase("Your two 5s now score 0."),
    if_wrong={
        "draw": phrase("The 5 that you need was on the discard pile. Take it."),
        "replace": phrase("A pair counts only in one column. Put the new 5 below your other 5."),
    },
    reply="draw discard, replace 3",
)

_discarding = Part.of(
    _pairs.next_position,
    "draw stock, discard",
    idea=phrase(
        "A discard that you take must be kept, but a card from the stock need not. Draw, and "
        "**discard** the card if it is high."
    ),
    if_right=phrase("Good: that queen would have cost you 10."),
    if_wrong={
        "draw": phrase("That 9 is high, and a discard that you take must be swapped in."),
        "replace": phrase("That queen costs you 10. Discard her instead."),
    },
    reply="draw stock, replace 2",
)

_low_cards = Part.of(
    _discarding.next_position,
    "draw discard, replace 4",
    idea=phrase(
        "An **ace scores 1**, and a **2 scores −2**, the best of all. Take the 2, and put it "
        "below your king."
    ),
    if_right=phrase("With a king, a 2 and a pair, your cards show −2."),
    if_wrong={
        "draw": phrase("No card in the stock beats that 2. Take it."),
        "replace": phrase("The place below your king is number 4. Put the 2 there."),
    },
)

_LATER_TURNS = read_moves(
    "draw stock, discard, draw stock, replace 2, draw stock, discard, "
    "draw stock, discard, draw stock, discard"
)
_ending = Part.of(
    _low_cards.next_position.after(*_LATER_TURNS),
    "draw stock, replace 5",
    "draw discard, replace 5",
    idea=phrase(
        "**A few turns later**, you lead. A deal, or hole, **ends once anyone's six cards are "
        "face up**, so draw and end it."
    ),
    if_right=phrase(
        "You won! When a hole ends, everyone turns up the rest and scores. A full game has "
        "nine holes, and the lowest total wins."
    ),
    if_wrong={"": phrase("The hole goes on. To end it, swap for your last face-down card.")},
)

LESSON = Lesson(
    phrase("Swap your six cards for lower ones. The lowest score wins."),
    (_opening, _swapping, _drawing, _pairs, _discarding, _low_cards, _ending),
)
