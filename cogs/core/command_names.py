"""Translates the names and descriptions of slash commands, their options and their choices."""

import re

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.games.words import TERM, Voice, Words
from bot.language.catalogues import language_of, voice_of
from cogs.core import discord_internals

COMMAND, OPTION, CHOICE = "command", "option", "choice"
"""The gettext contexts of the three kinds of name."""
_NAMES = {Where.command_name: COMMAND, Where.group_name: COMMAND, Where.parameter_name: OPTION}
_LONGEST_TEXT = 100


class CommandTranslator(app_commands.Translator):
    """Leaves in English a translation that Discord would refuse, as that fails the whole sync."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (language := language_of(locale.value)) is None:
            return None
        said = translate_text(voice_of(language), string.message, context.location)
        return said if said != string.message and fits_discord(said, context.location) else None


def translate_text(voice: Voice, english: str, where: Where) -> str:
    if where in _NAMES:
        return voice.message(english, _NAMES[where])
    if isinstance(english, Words):
        return voice.say(english)
    if where is Where.choice_name:
        return voice.message(english, CHOICE if is_a_word(english) else TERM)
    return voice.message(english, None)  # discord.py keeps only the English of an option's help.


def fits_discord(text: str, where: Where) -> bool:
    if where in _NAMES:
        return discord_internals.is_valid_command_name(text)
    return 0 < len(text) <= _LONGEST_TEXT


def is_a_word(choice: str) -> bool:
    """Whether a choice needs translating. A number does not, and a card's letter is a `term`."""
    return bool(re.search("[a-z]", choice))
