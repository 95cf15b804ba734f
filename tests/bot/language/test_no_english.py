"""In each real language, whole games and events are played with nothing said in English.

The pseudo-language shows that all text can be translated. This shows that it is.
"""

import pytest

from bot import render
from bot.language.catalogues import voice_of
from bot.language.voice import Language
from cogs.coach import taps as coach_taps
from cogs.core.messages import payload
from cogs.lobby import taps as lobby_taps
from cogs.settings import taps as settings_taps
from cogs.tournament import taps as tournament_taps
from tests.bot.language.catalogues import LANGUAGES, forms, read
from tests.bot.language.test_whole_games_in_the_bot import COMMANDS, press, wander
from tests.cogs.daily.test_daily import play as play_daily
from tests.cogs.settings.test_settings import pick
from tests.support.world import buttons

pytestmark = pytest.mark.slow


@pytest.fixture(params=LANGUAGES)
async def language(request, world, monkeypatch):
    """Everyone's, and the server's. The test fails if anything falls back, or has another voice."""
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


@pytest.mark.parametrize(
    ("game", "options"), [("golf", {"holes": 2}), ("palace", {"preset": "pub rules"})]
)
async def test_a_whole_game_and_all_around_it(world, language, game, options):
    player, tapped = world.mod, set()
    await world.slash(player, f"{game} start", computers=1, **options)
    await press(world, player, lobby_taps.Deal)
    await wander(world, player, await world.slash(player, "hand"), tapped)
    await world.slash(player, "hand")
    await world.play_out()
    await wander(world, player, await press(world, player, coach_taps.Review), tapped)
    for command in COMMANDS if game == "golf" else ():
        await world.slash(player, command)


async def test_a_daily_deal_and_its_post(world, language):
    await world.slash(world.mod, "settings")
    await world.mod.select(
        world.panel(world.mod), [language], custom_id=settings_taps.ServerLanguage().id
    )
    await press(world, world.mod, settings_taps.ShowCalendar, world.panel(world.mod))
    await pick(world, "channel", world.channel)
    table = await play_daily(world, world.ann)
    await world.restart(down_for=table.event.sealed_until - world.now + 60)
    assert len(world.public()) == 1


async def test_a_tournament_round(world, language):
    def message():
        return [each for each in world.public() if each.attachments or len(buttons(each)) > 1][-1]

    world.allow_threads()
    await world.slash(world.ann, "tournament start", game="golf", rounds=1, computers=2, holes=1)
    for kind in (tournament_taps.HowItWorks, tournament_taps.Enter):
        await press(world, world.bo, kind, message())
    await press(world, world.ann, tournament_taps.Manage, message())
    for kind in (tournament_taps.SetRule, tournament_taps.OpenRulesForm):
        await press(world, world.ann, kind, world.panel(world.ann))
    await press(world, world.ann, tournament_taps.Begin, message())
    await world.wait(5)
    await press(world, world.bo, tournament_taps.MyTable, message())
    await world.slash(world.bo, "tournament show")

    (thread,) = world.channel.threads
    there = world.within(thread)
    for person in (world.ann, world.bo):
        await there.slash(person, "hand")
    await there.play_out()
    await world.wait(5)
    assert await world.bot.get_cog("Tournaments").desk.running(world.guild.id) == []
    await press(world, world.bo, tournament_taps.Standings, message())
