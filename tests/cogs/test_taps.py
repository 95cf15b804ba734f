"""Buttons that have been sent stay in channels for good, so their ids keep their meaning."""

import pytest

from cogs.pieces import taps
from tests.harness import refusal

RELEASED = {
    "ts:join:5:0": taps.Join(5),
    "ts:leave:5:0": taps.Leave(5),
    "ts:computer:5:0": taps.AddComputer(5),
    "ts:shortcut:5:0:Just 3 holes": taps.Shortcut(5, key="Just 3 holes"),
    "ts:edit:5:0": taps.ChangeRules(5),
    "ts:set:5:0:holes": taps.SetRule(5, menu="holes"),
    "ts:deal:5:0": taps.Deal(5),
    "ts:cards:5:9": taps.MyCards(5, pinged_at=9),
    "ts:cards:5:9:1.2": taps.MyCards(5, pinged_at=9, spot="1.2"),
    "ts:pick:5:9:1 4": taps.Pick(5, moment=9, picked="1 4"),
    "ts:move:5:9:play 7 7": taps.Move(5, moment=9, notation="play 7 7"),
    "ts:details:5:9": taps.Details(5),
    "ts:rules:5:0": taps.HowToPlay(5),
    "ts:rules:0:0:golf": taps.HowToPlay(0, game="golf"),
    "ts:end:5:9:playing": taps.ConfirmEnd(5, promise="playing"),
    "ts:quit:5:9:last": taps.ConfirmLeave(5, promise="last"),
    "ts:deal-without:5:0": taps.DealWithout(5),
    "ts:take-off:0:2:golf/wins/1/": taps.TakeOffBoards(2, "golf/wins/1/"),
    "ts:off-boards:0:1:menu": taps.OffBoards(1, "menu"),
    "ts:keep:5:9": taps.KeepPlaying(5),
    "ts:rematch:5:9": taps.Rematch(5),
    "ts:review:5:9": taps.Review(5),
    "ts:board:0:2:golf/wins/1/": taps.ShowLeaderboard(page=2, address="golf/wins/1/"),
    "ts:post-board:0:2:golf/wins/1/": taps.PostLeaderboard(page=2, address="golf/wins/1/"),
    "ts:history:77:3": taps.HistoryPage(user_id=77, page=3),
    "ts:forget-me:0:0": taps.ForgetMe(),
    "ts:keep-me:0:0": taps.KeepMe(),
    "ts:settings:0:0": taps.ShowSettings(),
    "ts:server-pace:0:0:pace": taps.ServerPace(),
    "ts:server-channels:0:0:all": taps.ServerChannels("all"),
    "ts:server-rules:0:0:golf:holes": taps.ServerRules("golf:holes"),
    "ts:ask-season:0:0": taps.AskToEndSeason(),
    "ts:end-season:0:4": taps.EndSeason(season=4),
}


@pytest.mark.parametrize(("custom_id", "tap"), RELEASED.items(), ids=RELEASED)
def test_a_released_id_means_what_it_did(custom_id, tap):
    assert taps.read_tap(custom_id) == tap
    assert tap.id in (custom_id, custom_id.replace(":5:9", ":5:0"))
    assert taps.read_tap(tap.id) == tap


async def test_every_kind_of_tap_has_a_handler(world):
    assert set(world.bot.tap_handlers) == set(taps.KINDS.values())


@pytest.mark.parametrize(
    ("game", "label", "option", "value"),
    [("golf", "Just 3 holes", "holes", 3), ("palace", "Pub rules", "low_sevens", True)],
)
async def test_a_shortcut_whose_id_is_its_label_still_works(world, game, label, option, value):
    await world.slash(world.ann, f"{game} start")
    await world.tap_outdated(world.ann, f"ts:shortcut:{world.table.id}:0:{label}", world.board)
    assert getattr(world.table.options, option) == value


@pytest.mark.parametrize("custom_id", ["ts:dance:1:0", "ts:join", "other"])
async def test_an_unknown_button_is_answered(world, custom_id):
    await world.slash(world.ann, "golf start")
    answer = await world.tap_outdated(world.ann, custom_id, world.board)
    assert "don't know that button" in refusal(answer)
