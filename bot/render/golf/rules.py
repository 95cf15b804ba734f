"""The rules of Golf that are in force at a table."""

from dataclasses import replace

from bot.games.golf import GolfOptions
from bot.games.words import (
    Words,
    joined,
    phrase,
    plural,
    sentences,
    term,
    terms,
)
from bot.render.text import (
    bold,
    bullets,
    lines,
    paragraphs,
    switches_changed,
)

_OPENINGS = {
    4: phrase(
        "Look at your bottom two and remember them: all four stay face down until the hole ends."
    ),
    6: phrase("Turn up any two to begin."),
    8: phrase("Begin your first turn by turning up one column."),
    9: phrase("Turn up any three to begin."),
}


def rules_summary(options: GolfOptions) -> Words:
    if options.memory:
        options = replace(options, last_turn=False, forced_flip=False, double_pair=False)
    parts = [
        term("4 cards, from memory") if options.memory else _cards(options),
        terms("{count} hole", "{count} holes", options.holes),
        terms("{count} pack", "{count} packs", options.packs) if options.packs else "",
        *switches_changed(options),
    ]
    return joined(" · ", parts)


def rules_text(options: GolfOptions) -> Words:
    return paragraphs(_deal(options), _turn(options), _ending(options), _scoring(options))


def _cards(options: GolfOptions) -> Words:
    return terms("{count} card", "{count} cards", options.cards)


def _deal(options: GolfOptions) -> Words:
    return sentences(
        plural(
            "**Golf.** The lowest total after {count} hole (deals) wins.",
            "**Golf.** The lowest total after {count} holes (deals) wins.",
            options.holes,
        ),
        plural(
            "You get {cards} face down, in {count} row.",
            "You get {cards} face down, in {count} rows.",
            options.rows,
            cards=_cards(options),
        ),
        _OPENINGS[options.cards],
    )


def _turn(options: GolfOptions) -> Words:
    if options.must_flip:
        discard = phrase(
            "A card from the stock may be discarded instead, but then you turn a card up, "
            "unless it is your last one face down."
        )
    else:
        discard = phrase("A card from the stock may be discarded instead.")
    return lines(
        bold(phrase("On your turn")),
        sentences("1.", phrase("Draw from the stock, or take the top discard.")),
        sentences(
            "2.", phrase("Put it in place of any of your cards, which is discarded."), discard
        ),
    )


def _ending(options: GolfOptions) -> Words:
    if options.memory:
        when = phrase(
            "**A hole ends** when someone knocks instead of drawing, "
            "and the others have had one more turn."
        )
    elif options.last_turn:
        when = phrase(
            "**A hole ends** when someone is all face up, and the others have had one more turn."
        )
    else:
        when = phrase("**A hole ends** when someone is all face up.")
    return sentences(when, phrase("Then all cards are turned up and scored."))


def _scoring(options: GolfOptions) -> Words:
    columns = not options.memory
    low_twos = not (options.jokers or options.memory)
    scores = bullets(
        options.jokers and phrase("Joker: −5"),
        phrase("King: 0. Ace: 1"),
        low_twos and phrase("Two: −2"),
        phrase("{lowest} to 10: their number", lowest=3 if low_twos else 2),
        phrase("Jack and queen: 10"),
        columns and phrase("A column all of one rank: 0"),
        columns
        and options.double_pair
        and phrase("Two or three such columns of the same rank: −10 together. Four: −20"),
    )
    return lines(bold(phrase("Scores")), scores)
