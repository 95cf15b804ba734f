"""The question before a preset is replaced."""

from zlib import crc32

from discord import ButtonStyle

from bot import render
from bot.games import Options
from bot.games.words import phrase
from bot.render.names import plain
from bot.render.text import lines
from cogs.core.messages.parts import GREY
from cogs.core.messages.screen import Button, Screen
from cogs.lobby.taps import ChangeRules
from cogs.settings import taps


def replace_screen(table_id: int, game: str, taken: str, name: str, rules: Options) -> Screen:
    """`taken` is the stored name that is like `name`. Table 0 stands for `/settings`."""
    yes = taps.ReplacePreset(table_id, address=f"{game}:{checksum(rules)}:{name}")
    no = ChangeRules(table_id) if table_id else taps.ServerRules(game)
    return Screen.of(
        lines(
            phrase(
                "There is a preset called **{name}** already. Replace it with these rules?",
                name=plain(taken),
            ),
            render.rules_summary(game, rules),
        ),
        (
            Button(phrase("Keep the old one"), no, ButtonStyle.primary),
            Button(phrase("Replace it"), yes, ButtonStyle.danger),
        ),
        accent=GREY,
    )


def checksum(rules: Options) -> str:
    """Text for a button's id, so that a yes holds only for the rules that were shown."""
    return str(crc32(repr(rules.non_default()).encode()))
