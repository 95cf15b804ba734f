"""A pseudo-language, in which English that escaped translation and spliced sentences stand out.

"You don't have a king." becomes "«Ýóú ďóń'ť ĥáνé ¡á ķíńğ¿.»": no plain letter is left, a message
stands in «these» and a term in ¡these¿. All of it is in the picture's font.
"""

import gettext
import re
import string
from functools import cache
from io import BytesIO
from itertools import pairwise

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from bot.games.words import TERM
from bot.language.voice import Language
from scripts.messages import extracted

LOCALE = "uk"
"""Its lists and dates have no Latin letters, and it has three plural forms."""
_LOWER = "áбçďéфğĥíĵķľмńóþφřšťúνŵχýž"
LETTERS = str.maketrans(string.ascii_letters, _LOWER + _LOWER.upper())

# A mention, a time, a link or a command's name: Discord's to read, in any language.
_MARKUP = r"<[@#/t][^<>\n]*>|https?://[^\s)>]+|`/[^`\n]*`|(?<![\w/])/[a-z]+"
_CODE = r"(?<!`)`[^`\n]+`(?!`)"
_LEFT_ALONE = re.compile(rf"(\{{\w+\}}|{_CODE}|{_MARKUP})")
_SEPARATORS = "·:—–|/→()"
_SENTENCE_END = re.compile(r"[.!?:…][*_)»¿\s]*$")
_NOT_READ = r"[^\w«»¡¿.!?…,;" + _SEPARATORS + "]"
"""White space, markdown and emoji."""

template = cache(extracted)


class Pseudo(Language):
    """The pseudo-language's voice. `said` holds the (context, English) of all that it has said."""

    def __init__(self, locale=LOCALE):
        super().__init__(locale, gettext.GNUTranslations(BytesIO(compiled(locale))))
        self.said = set()

    def message(self, text, context):
        self.said.add((context, text))
        return super().message(text, context)

    def counted_message(self, one, many, count, context):
        self.said.add((context, one))
        return super().counted_message(one, many, count, context)

    def unsaid(self, *places):
        """The messages never said, of those written in files whose paths start with `places`."""
        return sorted(
            f"{file}:{line} {_forms(message)[0]}"
            for message in template()
            for file, line in message.locations
            if file.startswith(places) and (message.context, _forms(message)[0]) not in self.said
        )


@cache
def compiled(locale=LOCALE):
    """The pseudo-language as the bytes of a .mo file."""
    catalogue = Catalog(locale, fuzzy=False)
    for message in filter(lambda message: message.id, template()):
        fills_blanks = message.context == TERM or str(message.context).startswith("ordinal:")
        one, *many = (accented(form, term=fills_blanks) for form in _forms(message))
        text = (one, *many * (catalogue.num_plurals - 1)) if many else one
        catalogue.add(message.id, text, context=message.context)
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def accented(text, *, term=False):
    pieces = _LEFT_ALONE.split(text)
    pieces[::2] = [piece.translate(LETTERS) for piece in pieces[::2]]
    return ("¡{}¿" if term else "«{}»").format("".join(pieces))


def untranslated(text, allowed=()):
    """The English words in `text`, but for the `allowed` names, commands and quoted notation."""
    text = text.replace("\u200b", "")
    spans = _spans(text)

    def unless_notation(code):
        quoted = any(start < code.start() < end for start, end in spans)
        return " " if quoted and not re.search("[♠♥♦♣]|Joker", code[0]) else code[0]

    rest = re.sub(_MARKUP, " ", re.sub(_CODE, unless_notation, text))
    for name in sorted(allowed, key=len, reverse=True):
        rest = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", " ", rest)
    return re.findall("[A-Za-z]+", rest)


def spliced(text):
    """The messages in `text` that fill a blank, or run on into something else in their line."""
    spans = _spans(text)
    found = []
    for start, end in spans:
        if text[start] != "«":
            continue
        message = text[start:end]
        before, after = text[:start].rpartition("\n")[2], text[end:].partition("\n")[0]
        in_a_blank = any(outer < start and end < close for outer, close in spans)
        if in_a_blank or any(_run_on(*pair) for pair in pairwise([before, message, after])):
            found.append(message)
    return found


def _run_on(left, right):
    left, right = re.sub(_NOT_READ, "", left), re.sub(_NOT_READ, "", right)
    if not (re.search(r"[^\W_]", left) and re.search(r"[^\W_]", right)):
        return False
    return not (
        _SENTENCE_END.search(left) or left[-1] in _SEPARATORS or right[0] in f"{_SEPARATORS}."
    )


def _spans(text):
    """Where each message and term starts and ends. One that was cut short has no end."""
    spans, opened = [], []
    for mark in re.finditer("[«»¡¿]", text):
        if mark[0] in "«¡":
            opened.append(mark.start())
            continue
        while opened:
            start = opened.pop()
            if text[start] + mark[0] in ("«»", "¡¿"):
                spans.append((start, mark.end()))
                break
    return spans


def _forms(message):
    return message.id if message.pluralizable else (message.id,)
