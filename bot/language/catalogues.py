"""The languages that the bot speaks: one for each gettext file in `bot/language/translations`.

A language is named as its file is, such as "de" or "pt_BR". A file is read when it is first needed.
"""

import gettext
import logging
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError

from bot.games.words import ENGLISH, Voice
from bot.language.voice import Language

log = logging.getLogger(__name__)

FOLDER = Path(__file__).with_name("translations")
IN_ENGLISH = "en"
"""The name of the one language that needs no file."""


@cache
def languages() -> tuple[str, ...]:
    """The names of the languages that have a catalogue."""
    return tuple(sorted(file.stem for file in FOLDER.glob("*.po") if _is_a_locale(file)))


@cache
def language_of(locale: str) -> str | None:
    """The catalogue for one of Discord's locales, if there is one: "es" for "es-419"."""
    closest = locale.replace("-", "_"), locale.partition("-")[0]
    return next((name for name in closest if name in languages()), None)


def own_name(language: str) -> str:
    """What a language's speakers call it, such as "Deutsch"."""
    name = Locale.parse(language).display_name or language
    return name[:1].upper() + name[1:]


@cache
def voice_of(language: str) -> Voice:
    """The language's voice, or English if its catalogue is missing or cannot be read."""
    if language not in languages():
        return ENGLISH
    # These take a while to import, and a bot whose players all speak English never needs them.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import PoFileError, read_po

    compiled = BytesIO()
    try:
        with (FOLDER / f"{language}.po").open("rb") as file:
            write_mo(compiled, read_po(file, language, abort_invalid=True))
        return Language(language, gettext.GNUTranslations(BytesIO(compiled.getvalue())))
    except (OSError, ValueError, LookupError, PoFileError) as error:
        log.error("%s.po cannot be read, so English stands in for it: %s", language, error)
        return ENGLISH


def fingerprint() -> str:
    """A digest that changes when any catalogue does. It is far quicker than parsing one."""
    digest = sha256()
    for language in languages():
        digest.update(language.encode() + (FOLDER / f"{language}.po").read_bytes())
    return digest.hexdigest()


def _is_a_locale(file: Path) -> bool:
    try:
        Locale.parse(file.stem)
    except (ValueError, UnknownLocaleError):
        log.error("%s is left out: its name is no locale, such as de or pt_BR.", file.name)
        return False
    return True
