"""Buttons that have been sent stay in channels for good, so their ids keep their meaning."""

import pytest

from cogs.coach import taps as coach_taps
from cogs.core.messages import taps as table_taps
from cogs.home import taps as home_taps
from cogs.lobby import taps as lobby_taps
from cogs.play import taps as play_taps
from cogs.settings import taps as settings_taps
from cogs.stats import taps as stats_taps
from cogs.votes import taps as votes_taps
from tests.support.world import refusal

RELEASED = {
    "ts:join:5:0": lobby_taps.Join(5),
    "ts:leave:5:0": lobby_taps.Leave(5),
    "ts:computer:5:0": lobby_taps.AddComputer(5),
    "ts:shortcut:5:0:Just 3 holes": lobby_taps.Shortcut(5, key="Just 3 holes"),
    "ts:edit:5:0": lobby_taps.ChangeRules(5),
    "ts:set:5:0:holes": lobby_taps.SetRule(5, menu="holes"),
    "ts:deal:5:0": lobby_taps.Deal(5),
    "ts:cards:5:9": table_taps.MyCards(5, pinged_at=9),
    "ts:cards:5:9:1.2": table_taps.MyCards(5, pinged_at=9, spot="1.2"),
    "ts:pick:5:9:1 4": table_taps.Pick(5, moment=9, picked="1 4"),
    "ts:move:5:9:play 7 7": table_taps.Move(5, moment=9, notation="play 7 7"),
    "ts:details:5:9": play_taps.Details(5),
    "ts:rules:5:0": home_taps.HowToPlay(5),
    "ts:rules:0:0:golf": home_taps.HowToPlay(0, game="golf"),
    "ts:end:5:9:playing": votes_taps.ConfirmEnd(5, promise="playing"),
    "ts:quit:5:9:last": votes_taps.ConfirmLeave(5, promise="last"),
    "ts:deal-without:5:0": lobby_taps.DealWithout(5),
    "ts:take-off:0:2:golf/wins/1/": stats_taps.TakeOffBoards(2, "golf/wins/1/"),
    "ts:off-boards:0:1:menu": settings_taps.OffBoards(1, "menu"),
    "ts:keep:5:9": votes_taps.KeepPlaying(5),
    "ts:rematch:5:9": lobby_taps.Rematch(5),
    "ts:review:5:9": coach_taps.Review(5),
    "ts:board:0:2:golf/wins/1/": stats_taps.ShowLeaderboard(page=2, address="golf/wins/1/"),
    "ts:post-board:0:2:golf/wins/1/": stats_taps.PostLeaderboard(page=2, address="golf/wins/1/"),
    "ts:history:77:3": stats_taps.HistoryPage(user_id=77, page=3),
    "ts:forget-me:0:0": home_taps.ForgetMe(),
    "ts:keep-me:0:0": home_taps.KeepMe(),
    "ts:settings:0:0": settings_taps.ShowSettings(),
    "ts:server-pace:0:0:pace": settings_taps.ServerPace(),
    "ts:server-channels:0:0:all": settings_taps.ServerChannels("all"),
    "ts:server-rules:0:0:golf:holes": settings_taps.ServerRules("golf:holes"),
    "ts:ask-season:0:0": settings_taps.AskToEndSeason(),
    "ts:end-season:0:4": settings_taps.EndSeason(season=4),
}


@pytest.mark.parametrize(("custom_id", "tap"), RELEASED.items(), ids=RELEASED)
def test_a_released_id_means_what_it_did(custom_id, tap):
    assert table_taps.read_tap(custom_id) == tap
    assert tap.id in (custom_id, custom_id.replace(":5:9", ":5:0"))
    assert table_taps.read_tap(tap.id) == tap


async def test_every_kind_of_tap_has_a_handler(world):
    assert set(world.bot.tap_handlers) == set(table_taps.KINDS.values())


@pytest.mark.parametrize(
    ("game", "label", "option", "value"),
    [("golf", "Just 3 holes", "holes", 3), ("palace", "Pub rules", "low_sevens", True)],
)
async def test_a_shortcut_whose_id_is_its_label_still_works(world, game, label, option, value):
    await world.slash(world.ann, f"{game} start")
    await world.tap_outdated(
        world.ann, f"ts:shortcut:{world.table.id}:0:{label}", world.table_message
    )
    assert getattr(world.table.options, option) == value


@pytest.mark.parametrize("custom_id", ["ts:dance:1:0", "ts:join", "other"])
async def test_an_unknown_button_is_answered(world, custom_id):
    await world.slash(world.ann, "golf start")
    answer = await world.tap_outdated(world.ann, custom_id, world.table_message)
    assert "don't know that button" in refusal(answer)
