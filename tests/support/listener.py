"""Collects the messages that the bot sends, and checks how they would read in other languages.

With `--full`, the `world` fixture checks in this way any screen or refusal that a test reaches.
"""

import re
from functools import cache

from bot.games.words import Words
from bot.language.catalogues import IN_ENGLISH, languages, own_name, voice_of
from bot.render import names
from bot.tables.steps.seats import COMPUTER_NAMES
from cogs.core.messages import payload
from cogs.core.messages.form import Form, as_modal
from tests.support.pseudo_language import Pseudo, spliced, untranslated
from tests.support.text_limits import too_long

_READ = ("content", "label", "description", "placeholder", "title")
# A commitment, a value that a refusal quotes, or an option's name, which commands never translate.
_VERBATIM = re.compile(r"\b[0-9a-f]{16,64}\b|'[^'\n]*'|\b[a-z]+(?:_[a-z]+)+\b")

pseudo = cache(Pseudo)


def texts_in(part):
    if isinstance(part, dict):
        yield from (part[key] for key in _READ if isinstance(part.get(key), str))
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            yield from texts_in(inner)


def as_sent(message, voice):
    """A screen, a notice or a form, as Discord gets it."""
    if isinstance(message, Form):
        return as_modal(message, voice).to_dict()
    body = payload.to_send(message, voice)
    view = body.get("view")
    return {"content": body.get("content"), "components": view.to_components() if view else []}


@cache
def _own_words(language):
    return re.findall("[A-Za-z]+", own_name(language))


@cache
def faults_in(text, people):
    """The English and the spliced sentences in pseudo-language text. `people` are names."""
    allowed = [
        *COMPUTER_NAMES,
        "Tableside",
        *(word for each in (IN_ENGLISH, *languages()) for word in _own_words(each)),
        *(w for n in people for w in re.findall("[A-Za-z]+", n)),
    ]
    # A name that is too long ends in an ellipsis.
    english = untranslated(re.sub("[A-Za-z]+…", " ", _VERBATIM.sub(" ", text)), allowed)
    return [
        *(f"untranslated: {word} in {text}" for word in english[:1]),
        *map("spliced: {}".format, spliced(text)),
    ]


class Listener:
    def __init__(self, monkeypatch):
        self.heard, self.names = set(), set()
        for cached in (each for each in vars(names).values() if hasattr(each, "cache_clear")):
            cached.cache_clear()  # Or the names that an earlier test used would not be noted.
        plain, seat_names = names._plain, names._seat_names

        def noting_one(voice, name):
            self.names.add(name)
            return plain(voice, name)

        def noting_all(voice, players):
            self.names.update(player.name for player in players)
            return seat_names(voice, players)

        monkeypatch.setattr(names, "_plain", noting_one)
        monkeypatch.setattr(names, "_seat_names", noting_all)
        for module in ("core.messages.reply", "core.messages.tokens", "delivery.channel"):
            monkeypatch.setattr(f"cogs.{module}.to_send", self._hearing(payload.to_send))
        for module in ("core.messages.tokens", "delivery.channel"):
            monkeypatch.setattr(f"cogs.{module}.to_edit", self._hearing(payload.to_edit))
        monkeypatch.setattr("cogs.core.messages.reply.as_modal", self._hearing(as_modal))

    def _hearing(self, make):
        def made(message, voice):
            self.heard.add(message)
            return make(message, voice)

        return made

    def faults(self):
        """What stays English, or is spliced, when the messages are said in the pseudo-language."""
        texts = {t for each in self.heard for t in texts_in(as_sent(each, pseudo()))}
        people = frozenset(name for name in self.names if not isinstance(name, Words))
        return sorted({fault for text in texts for fault in faults_in(text, people)})

    def over_the_limits(self):
        """What would be too long for Discord in some real language."""
        sent = (as_sent(each, voice_of(name)) for name in languages() for each in self.heard)
        return sorted({fault for each in sent for fault in too_long(each)})
