"""The rules of Palace that are in force at a table."""

from bot.games.palace import PalaceOptions
from bot.games.words import Words, capitalised, joined, phrase, sentences, term
from bot.render.text import bold, bullets, lines, paragraphs, switches_changed


def rules_summary(options: PalaceOptions) -> str:
    for name, preset in options.presets.items():
        if options == PalaceOptions(**preset):
            return options.preset_title(name)
    return capitalised(joined(" · ", switches_changed(options))) or term("Standard rules")


def rules_text(options: PalaceOptions) -> Words:
    return paragraphs(
        phrase(
            "**Palace.** Get rid of all your cards; the last player with any loses. You get three "
            "face down, three face up and three in hand. Before play, swap hand cards for face-up "
            "ones as you like."
        ),
        phrase(
            "**On your turn** play one or more cards of one rank, as high as the top of the pile "
            "or higher. Aces are high. You draw back up to three while the stock lasts."
        ),
        _picking_up(options),
        lines(bold(phrase("Special cards")), _special_cards(options)),
        phrase(
            "**When your hand is gone,** play your face-up cards, then your face-down cards, "
            "unseen. If one of those doesn't fit, you pick it up with the pile."
        ),
    )


def _picking_up(options: PalaceOptions) -> Words:
    if options.free_pickup:
        when = phrase(
            "**If nothing fits, or if you prefer,** pick up the pile, or try your luck: the top "
            "card of the stock is played if it fits, and picked up with the pile if not."
        )
    else:
        when = phrase(
            "**If nothing fits,** pick up the pile, or try your luck: the top card of the stock "
            "is played if it fits, and picked up with the pile if not."
        )
    if options.picker_leads:
        return sentences(when, phrase("Whoever picks up starts the new pile."))
    return sentences(when, phrase("The next player starts the new pile."))


def _special_cards(options: PalaceOptions) -> Words:
    return bullets(
        phrase("A 2 fits on anything, and anything fits on it."),
        options.invisible_threes
        and phrase("A 3 fits on anything, and the card under it still counts."),
        options.reverse_fives and phrase("A 5 reverses the direction."),
        options.low_sevens and phrase("On a 7, play 7 or lower, or a 10."),
        options.skip_eights and phrase("An 8 skips the next player."),
        phrase("A 10 fits on anything and burns the pile: it leaves the game, and you go again."),
        phrase("Four of a rank in a row burn it too."),
    )
