"""For tests that play in each real language."""

import pytest

from bot import render
from bot.language.catalogues import voice_of
from bot.language.voice import Language
from cogs.core.messages import payload
from tests.bot.language.catalogues import LANGUAGES, forms, read

EACH_LANGUAGE = [
    pytest.param(name, marks=() if name == "de" else pytest.mark.long) for name in LANGUAGES
]
"""Parameters. Only German, which has the longest words, runs without `--full`."""


@pytest.fixture(params=EACH_LANGUAGE)
async def language(request, world, monkeypatch):
    """Give everyone this language. The test fails if anything is said in another."""
    name, asked, voices = request.param, set(), set()
    locale = {"es": "es-419"}.get(name, name.replace("_", "-"))
    world.locales |= {each.id: locale for each in (world.ann, world.bo, world.cy, world.mod)}

    def note(owner, method, seen):
        original = getattr(owner, method)
        monkeypatch.setattr(owner, method, lambda *given: seen(*given) or original(*given))

    note(Language, "message", lambda voice, text, context: asked.add((context, text)))
    note(Language, "counted_message", lambda v, one, many, n, context: asked.add((context, one)))
    note(payload, "_text", lambda words, voice: voices.add(_language_of(voice)))
    note(render, "picture", lambda view, seated, voice: voices.add(_language_of(voice)))
    yield name
    assert voices == {_language_of(voice_of(name))}
    have = {
        (each.context, forms(each.id)[0])
        for each in read(name)
        if all(forms(each.string)) and not each.fuzzy
    }
    # The translator of commands also asks for choices that are numbers.
    assert {each for each in asked - have if not each[1].lstrip("-").isdecimal()} == set()
    assert len(asked) > 50


def _language_of(voice):
    return str(getattr(voice, "locale", "en"))
