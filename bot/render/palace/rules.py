"""The rules of Palace that are in force at a table."""

from bot.games.palace import PalaceOptions
from bot.render.text import lines, paragraphs, switches_changed


def rules_summary(options: PalaceOptions) -> str:
    for name, preset in options.presets.items():
        if options == PalaceOptions(**preset):
            return name.capitalize()
    return " · ".join(switches_changed(options)).capitalize() or "Standard rules"


def rules_text(options: PalaceOptions) -> str:
    when = "If nothing fits, or if you prefer" if options.free_pickup else "If nothing fits"
    leader = "Whoever picks up" if options.picker_leads else "The next player"
    return paragraphs(
        "**Palace.** Get rid of all your cards; the last player with any loses. You get three "
        "face down, three face up and three in hand. Before play, swap hand cards for face-up "
        "ones as you like.",
        "**On your turn** play one or more cards of one rank, as high as the top of the pile or "
        "higher. Aces are high. You draw back up to three while the stock lasts.",
        f"**{when},** pick up the pile, or try your luck: the top card of the stock is played "
        f"if it fits, and picked up with the pile if not. {leader} starts the new pile.",
        lines(
            "**Special cards**",
            "- A 2 fits on anything, and anything fits on it.",
            "- A 3 fits on anything, and the card under it still counts."
            * options.invisible_threes,
            "- A 5 reverses the direction." * options.reverse_fives,
            "- On a 7, play 7 or lower, or a 10." * options.low_sevens,
            "- An 8 skips the next player." * options.skip_eights,
            "- A 10 fits on anything and burns the pile: it leaves the game, and you go again.",
            "- Four of a rank in a row burn it too.",
        ),
        "**When your hand is gone,** play your face-up cards, then your face-down cards, unseen. "
        "If one of those doesn't fit, you pick it up with the pile.",
    )
