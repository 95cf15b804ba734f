"""The rules of Golf that are in force at a table."""

from bot.games.golf import GolfOptions
from bot.games.golf.options import USUAL_JOKER
from bot.games.words import Words, joined, phrase, plural, sentences, signed, term, terms
from bot.render.text import bold, bullets, lines, paragraphs, switches_changed

_OPENINGS = {
    4: phrase(
        "Look at your bottom two and remember them: all four stay face down until the hole ends."
    ),
    6: phrase("Turn up any two to begin."),
    8: phrase("Begin your first turn by turning up one column."),
    9: phrase("Turn up any three to begin."),
}


def rules_summary(options: GolfOptions) -> Words:
    cards = term("4 cards, from memory") if options.memory else _cards(options)
    holes = terms("{count} hole", "{count} holes", options.holes)
    return joined(" · ", [cards, holes, *house_rules(options)])


def house_rules(options: GolfOptions) -> list[str]:
    options = options.in_force()
    joker, two, penalty = options.joker_value, options.two_value, options.out_penalty
    parts = [
        term("to {points}", points=options.play_to) if options.play_to else "",
        terms("{count} pack", "{count} packs", options.packs) if options.packs else "",
        *switches_changed(options),
        term("jokers at {points}", points=signed(joker)) if joker != USUAL_JOKER else "",
        term("twos at {points}", points=signed(two)) if two else "",
        term("out penalty {points}", points=penalty) if penalty else "",
    ]
    return [part for part in parts if part]


def rules_in_short(options: GolfOptions) -> Words:
    turn = phrase("**On your turn** draw a card, to swap for one of yours.")
    memory = phrase("Your cards stay face down, so remember them.") if options.memory else ""
    return lines(_aim(options), sentences(turn, memory), _when_a_hole_ends(options))


def rules_text(options: GolfOptions) -> Words:
    return paragraphs(_deal(options), _turn(options), _ending(options), _scoring(options))


def _cards(options: GolfOptions) -> Words:
    return terms("{count} card", "{count} cards", options.cards)


def _aim(options: GolfOptions) -> Words:
    return sentences(
        plural(
            "**Golf.** The lowest total after {count} hole (deal) wins.",
            "**Golf.** The lowest total after {count} holes (deals) wins.",
            options.holes,
        ),
        phrase("The game ends sooner if a total reaches {points}.", points=options.play_to)
        if options.play_to
        else "",
    )


def _deal(options: GolfOptions) -> Words:
    return sentences(
        _aim(options),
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


def _when_a_hole_ends(options: GolfOptions) -> Words:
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
    knock = phrase("You may also knock instead of drawing, and the others then get one more turn.")
    return sentences(when, knock if options.in_force().knock else "")


def _ending(options: GolfOptions) -> Words:
    penalty = phrase(
        "Whoever ended the hole adds {points} if another player scored less.",
        points=options.out_penalty,
    )
    return sentences(
        _when_a_hole_ends(options),
        phrase("Then all cards are turned up and scored."),
        penalty if options.out_penalty else "",
    )


def _scoring(options: GolfOptions) -> Words:
    low_twos = options.two_scores < 0
    scores = bullets(
        options.jokers and phrase("Joker: {points}", points=signed(options.joker_value)),
        phrase("King: 0. Ace: 1"),
        low_twos and phrase("Two: −2"),
        phrase("{lowest} to 10: their number", lowest=3 if low_twos else 2),
        phrase("Jack and queen: 10"),
        options.columns_cancel and phrase("A column all of one rank: 0"),
        options.pairs_double
        and phrase("Two or three such columns of the same rank: −10 together. Four: −20"),
        options.lines_cancel and phrase("A row or a diagonal all of one rank: 0"),
    )
    return lines(bold(phrase("Scores")), scores)
