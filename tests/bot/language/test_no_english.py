"""In each real language, whole games are played with nothing said in English.

The pseudo-language shows that all text can be translated. This shows that it is.
"""

import pytest

from cogs.coach import taps as coach_taps
from cogs.lobby import taps as lobby_taps
from tests.bot.language.test_whole_games_in_the_bot import COMMANDS, press, wander


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("golf", {"holes": 2}),
        pytest.param("palace", {"preset": "pub rules"}, marks=pytest.mark.long),
    ],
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
