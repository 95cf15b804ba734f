"""The rules of Golf that are in force at a table."""

from dataclasses import replace

from bot.games.golf import GolfOptions
from bot.games.words import counted
from bot.render.text import lines, paragraphs, switches_changed

_OPENINGS = {
    4: "Look at your bottom two and remember them: all four stay face down until the hole ends.",
    6: "Turn up any two to begin.",
    8: "Begin your first turn by turning up one column.",
    9: "Turn up any three to begin.",
}


def rules_summary(options: GolfOptions) -> str:
    if options.memory:
        options = replace(options, last_turn=False, forced_flip=False, double_pair=False)
    parts = [
        "4 cards, from memory" if options.memory else f"{options.cards} cards",
        counted(options.holes, "hole"),
        counted(options.packs, "pack") if options.packs else "",
        *switches_changed(options),
    ]
    return " · ".join(filter(None, parts))


def rules_text(options: GolfOptions) -> str:
    return paragraphs(
        f"**Golf.** The lowest total after {counted(options.holes, 'hole')} (deals) wins. "
        f"You get {options.cards} cards face down, in {options.rows} rows. "
        + _OPENINGS[options.cards],
        _turn(options),
        _ending(options),
        _scoring(options),
    )


def _turn(options: GolfOptions) -> str:
    discard = "A card from the stock may be discarded instead"
    if options.must_flip:
        discard += ", but then you turn a card up, unless it is your last one face down"
    return lines(
        "**On your turn**",
        "1. Draw from the stock, or take the top discard.",
        f"2. Put it in place of any of your cards, which is discarded. {discard}.",
    )


def _ending(options: GolfOptions) -> str:
    ending = "someone knocks instead of drawing" if options.memory else "someone is all face up"
    last_turn = ", and the others have had one more turn" * (options.memory or options.last_turn)
    return f"**A hole ends** when {ending}{last_turn}. Then all cards are turned up and scored."


def _scoring(options: GolfOptions) -> str:
    columns = not options.memory
    return lines(
        "**Scores**",
        "- Joker: −5" * options.jokers,
        "- King: 0. Ace: 1",
        "- 2 to 10: their number"
        if options.jokers or options.memory
        else "- Two: −2\n- 3 to 10: their number",
        "- Jack and queen: 10",
        "- A column all of one rank: 0" * columns,
        "- Two or three such columns of the same rank: −10 together. Four: −20"
        * (columns and options.double_pair),
    )
