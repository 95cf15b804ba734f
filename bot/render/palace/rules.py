"""The rules of Palace that are in force at a table."""

from collections.abc import Iterator

from bot.games import Rank
from bot.games.palace import PalaceOptions
from bot.games.palace.powers import powers_of
from bot.games.words import Words, capitalised, joined, phrase, sentences, term
from bot.render.text import bold, bullets, lines, paragraphs, switches_changed


def rules_summary(options: PalaceOptions) -> str:
    for name, preset in options.presets.items():
        if options.form_values() == PalaceOptions(**preset).form_values():
            return options.preset_title(name)
    changed = joined(" · ", [*_powers_given(options), *switches_changed(options)])
    return capitalised(changed) or term("Standard rules")


def _powers_given(options: PalaceOptions) -> Iterator[Words]:
    if rank := options.rank_with("low_on"):
        yield term("low {cards}", cards=rank.plural)
    if rank := options.rank_with("skip_on"):
        yield term("skip {cards}", cards=rank.plural)
    if rank := options.rank_with("invisible_on"):
        yield term("invisible {cards}", cards=rank.plural)
    if rank := options.rank_with("reverse_on"):
        yield term("reverse {cards}", cards=rank.plural)


def house_rules(options: PalaceOptions) -> list[str]:
    low, skip = options.rank_with("low_on"), options.rank_with("skip_on")
    invisible, reverse = options.rank_with("invisible_on"), options.rank_with("reverse_on")
    rules = [
        term("invisible {cards}", cards=invisible.plural) if invisible else "",
        term("reverse {cards}", cards=reverse.plural) if reverse else "",
        term("low {cards}", cards=low.plural) if low else "",
        term("no 10 on {card}", card=low.spoken) if low and options.strict_low else "",
        term("skip {cards}", cards=skip.plural) if skip else "",
        term("a skip for each card") if skip and options.skip_each else "",
        term("go again after a 2") if options.again_after_two else "",
        term("jokers") if options.jokers else "",
        term("the lowest card starts") if options.lowest_leads else "",
        term("pick up even if you can play") if options.free_pickup else "",
        "" if options.picker_leads else term("picking up ends your turn"),
    ]
    return [rule for rule in rules if rule]


def rules_in_short(options: PalaceOptions) -> Words:
    return lines(
        phrase("**Palace.** Get rid of your cards. The last player with any loses."),
        phrase("**On your turn** match or beat the top of the pile, or pick it all up."),
    )


def rules_text(options: PalaceOptions) -> Words:
    return paragraphs(
        sentences(
            phrase(
                "**Palace.** Get rid of all your cards; the last player with any loses. You get "
                "three face down, three face up and three in hand. Before play, swap hand cards "
                "for face-up ones as you like."
            ),
            phrase("The lowest card in any hand leads, leaving out those that fit on anything.")
            if options.lowest_leads
            else "",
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
    powers = _powers(options)
    return bullets(
        phrase("A 2 fits on anything, and anything fits on it."),
        options.again_after_two and phrase("After playing 2s, you go again."),
        *(capitalised(powers[rank]) for rank in sorted(powers)),
        options.jokers
        and phrase(
            "A joker fits on anything and reverses the direction. The card under it still counts."
        ),
        phrase(
            "A 10 fits on anything but the low card, and burns the pile: it leaves the game, "
            "and you go again."
        )
        if options.strict_low and powers_of(options).low
        else phrase(
            "A 10 fits on anything and burns the pile: it leaves the game, and you go again."
        ),
        phrase("Four of a rank in a row burn it too."),
    )


def _powers(options: PalaceOptions) -> dict[Rank, Words]:
    told = {}
    if rank := options.rank_with("invisible_on"):
        told[rank] = phrase(
            "{card} fits on anything, and the card under it still counts.", card=rank.spoken
        )
    if rank := options.rank_with("reverse_on"):
        told[rank] = phrase("{card} reverses the direction.", card=rank.spoken)
    if (rank := options.rank_with("low_on")) and options.strict_low:
        told[rank] = phrase(
            "On {card}, play {rank} or lower, and not a 10.", card=rank.spoken, rank=rank
        )
    elif rank:
        told[rank] = phrase(
            "On {card}, play {rank} or lower, or a 10.", card=rank.spoken, rank=rank
        )
    if (rank := options.rank_with("skip_on")) and options.skip_each:
        told[rank] = phrase(
            "{card} skips the next player, and each further one skips another, even you.",
            card=rank.spoken,
        )
    elif rank:
        told[rank] = phrase("{card} skips the next player.", card=rank.spoken)
    return told
