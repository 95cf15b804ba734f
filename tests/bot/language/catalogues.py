"""The catalogues as files, and small ones made for a test."""

from functools import cache

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.language import catalogues

LANGUAGES = catalogues.languages()
_SHIPPED = catalogues.FOLDER


@cache
def read(language):
    with (_SHIPPED / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def write(folder, language, *messages):
    """Each message is its context, its English and its translation."""
    catalogue = Catalog(language, fuzzy=False)
    for context, english, translation in messages:
        catalogue.add(english, translation, context=context)
    with (folder / f"{language}.po").open("wb") as file:
        write_po(file, catalogue)
    forget()


def forget():
    """As at a new start."""
    for cached in (catalogues.languages, catalogues.language_of, catalogues.voice_of):
        cached.cache_clear()
