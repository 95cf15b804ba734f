"""A move of Palace in one sentence. Each outcome is written out whole, for a translator's sake."""

from collections.abc import Sequence

from bot.games.palace import Blind, Luck, PalaceEvent, PalaceView, PickUp, Play, Swap
from bot.games.words import Words, ordinal, phrase, plural, sentences, terms
from bot.render.text import shown


def describe_move(view: PalaceView, event: PalaceEvent, name: str, names: Sequence[str]) -> Words:
    """Describe a move. `name` is that of whoever made it, and `names` are those of the seats."""
    told = _describe_event(view, event, name, names)
    return sentences(told, phrase("They go again.")) if view.earned_a_turn(event) else told


def _describe_event(view: PalaceView, event: PalaceEvent, name: str, names: Sequence[str]) -> Words:
    cards = shown(*event.cards)
    skipped = "" if event.skipped is None else names[event.skipped]
    if (turns := view.turns_skipped(event)) > 1:  # A seat may be skipped, and then play.
        skipped = terms("{count} turn", "{count} turns", turns)
    if event.went_out:
        told = _turned_over_last if isinstance(event.move, Blind) else _played_last
        return told(event, name, cards, skipped, ordinal(view.out.index(event.seat) + 1))
    match event.move:
        case Play():
            return _played(event, name, cards, skipped)
        case Blind():
            return _turned_over(event, name, cards, skipped)
        case Luck():
            return _tried_luck(event, name, cards, skipped)
        case PickUp():
            return _picked_up(event, name, cards)
        case Swap():
            laid, taken = map(shown, event.cards)
            return phrase(
                "{name} laid {laid} face up for {taken}.", name=name, laid=laid, taken=taken
            )
    return phrase("{name} is ready.", name=name)


def _picked_up(event: PalaceEvent, name: str, card: str) -> Words:
    if event.cards:
        return plural(
            "{name} picked up {count} card, with their own {card}.",
            "{name} picked up {count} cards, with their own {card}.",
            event.picked_up,
            name=name,
            card=card,
        )
    return plural(
        "{name} picked up {count} card.",
        "{name} picked up {count} cards.",
        event.picked_up,
        name=name,
    )


def _played(event: PalaceEvent, name: str, cards: str, skipped: str) -> Words:
    if event.burnt:
        return phrase("{name} played {cards} and burnt the pile.", name=name, cards=cards)
    if event.reversed:
        return phrase("{name} played {cards} and reversed the direction.", name=name, cards=cards)
    if skipped:
        return phrase(
            "{name} played {cards} and skipped {other}.", name=name, cards=cards, other=skipped
        )
    return phrase("{name} played {cards}.", name=name, cards=cards)


def _played_last(event: PalaceEvent, name: str, cards: str, skipped: str, place: str) -> Words:
    if event.burnt:
        return phrase(
            "{name} played {cards}, burnt the pile and went out {place}.",
            name=name,
            cards=cards,
            place=place,
        )
    if event.reversed:
        return phrase(
            "{name} played {cards}, reversed the direction and went out {place}.",
            name=name,
            cards=cards,
            place=place,
        )
    if skipped:
        return phrase(
            "{name} played {cards}, skipped {other} and went out {place}.",
            name=name,
            cards=cards,
            other=skipped,
            place=place,
        )
    return phrase(
        "{name} played {cards} and went out {place}.", name=name, cards=cards, place=place
    )


def _turned_over(event: PalaceEvent, name: str, card: str, skipped: str) -> Words:
    if event.picked_up:
        return plural(
            "{name} turned over {card} and had to pick up {count} card.",
            "{name} turned over {card} and had to pick up {count} cards.",
            event.picked_up,
            name=name,
            card=card,
        )
    if event.burnt:
        return phrase("{name} turned over {card} and burnt the pile.", name=name, card=card)
    if event.reversed:
        return phrase("{name} turned over {card} and reversed the direction.", name=name, card=card)
    if skipped:
        return phrase(
            "{name} turned over {card} and skipped {other}.", name=name, card=card, other=skipped
        )
    return phrase("{name} turned over {card}.", name=name, card=card)


def _turned_over_last(event: PalaceEvent, name: str, card: str, skipped: str, place: str) -> Words:
    if event.burnt:
        return phrase(
            "{name} turned over {card}, burnt the pile and went out {place}.",
            name=name,
            card=card,
            place=place,
        )
    if event.reversed:
        return phrase(
            "{name} turned over {card}, reversed the direction and went out {place}.",
            name=name,
            card=card,
            place=place,
        )
    if skipped:
        return phrase(
            "{name} turned over {card}, skipped {other} and went out {place}.",
            name=name,
            card=card,
            other=skipped,
            place=place,
        )
    return phrase(
        "{name} turned over {card} and went out {place}.", name=name, card=card, place=place
    )


def _tried_luck(event: PalaceEvent, name: str, card: str, skipped: str) -> Words:
    """Nobody goes out by luck, since the card comes from the stock and not from their own."""
    if event.picked_up:
        return plural(
            "{name} tried their luck with {card} and had to pick up {count} card.",
            "{name} tried their luck with {card} and had to pick up {count} cards.",
            event.picked_up,
            name=name,
            card=card,
        )
    if event.burnt:
        return phrase(
            "{name} tried their luck with {card} and burnt the pile.", name=name, card=card
        )
    if event.reversed:
        return phrase(
            "{name} tried their luck with {card} and reversed the direction.", name=name, card=card
        )
    if skipped:
        return phrase(
            "{name} tried their luck with {card} and skipped {other}.",
            name=name,
            card=card,
            other=skipped,
        )
    return phrase("{name} tried their luck with {card}.", name=name, card=card)
