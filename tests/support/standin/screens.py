"""Reading the bot's messages by the ids of their buttons, whatever their words and layout."""

from typing import NamedTuple

from tests.support.standin.model import BOT, COMPONENTS_V2, walk

_BRING_A_PANEL = {"hand", "join", "rematch", "deal", "cards", "move", "pick"}
"""The commands and taps that are answered with the player's panel."""
# No id tells a move that was made from one that was refused, so here the words must.
_NOT_MADE = ("⚠️", "That game is over")


class Button(NamedTuple):
    action: str
    table: int
    move_count: int
    argument: str
    id: str

    @classmethod
    def read(cls, custom_id):
        _, action, table, move_count, *argument = custom_id.split(":", 4)
        return cls(action, int(table), int(move_count), "".join(argument), custom_id)


def buttons(message, *actions):
    """The buttons of a message that can be tapped, or only those for these actions."""
    found = map(Button.read, message.controls)
    return [each for each in found if not actions or each.action in actions]


def table_of(message):
    """0 for a message whose buttons name no table."""
    return max((each.table for each in buttons(message)), default=0)


def is_board(message):
    return message.author is BOT and not message.only_for and bool(message.flags & COMPONENTS_V2)


def is_live(message):
    """Whether a message says that its table is open."""
    return not message.only_for and bool(buttons(message, "join", "cards"))


def is_panel(message):
    if not (message.only_for and message.flags & COMPONENTS_V2):
        return False
    asked = message.interaction.data
    return (asked.get("name") or Button.read(asked["custom_id"]).action) in _BRING_A_PANEL


def panel_of(person, channel):
    """The person's newest panel, if they have one."""
    own = (each for each in reversed(channel.messages.values()) if each.only_for is person)
    return next(filter(is_panel, own), None)


def hides_the_cards(panel):
    """Whether a panel waits for **See my cards**. Only its label tells that button from Refresh."""
    return any(part.get("label") == "See my cards" for part in walk(panel.components))


def acknowledged(asked):
    """Whether a move was answered with a panel that carries no warning."""
    if not asked.said or asked.said_plainly:
        return False
    return not any(words in asked.said[0] for words in _NOT_MADE)
