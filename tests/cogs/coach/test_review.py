import asyncio
import threading
from dataclasses import replace
from random import Random
from unittest.mock import AsyncMock

import discord
import pytest
from cachetools import LRUCache

from bot import render
from bot.computer import choose_move, coach
from bot.computer.brain import brain_for
from bot.computer.coach import Mistake, Report
from bot.computer.pool import Busy
from bot.games.game import Game
from bot.tables import Ending
from bot.tables.steps import ending, play
from cogs.coach import taps as coach_taps
from cogs.coach.screens import BUSY, entry_screen, no_mistake_screen
from cogs.core.messages.screen import Picture
from tests.support.pseudo_language import Pseudo, spliced, untranslated
from tests.support.world import buttons, components, labels, refusal, text


async def finish(world, people=None, **options):
    """People play at random, which gives the coach plenty to say. Returns the finished table."""
    table = await world.deal("golf", people or [world.ann], computers=0 if people else 1, **options)
    rng = Random(0)
    while world.table:
        seat = world.table.awaited[0]
        move = choose_move(world.table.game.view(seat), "random", rng)
        await world.type_move(world.seated(seat), move)
    return await world.bot.tables.find(table.id)


async def report_of(world, table, seat=0):
    decisions = await world.bot.tables.store.decisions(table, seat)
    return coach.report(decisions, Random(play.computer_seed(table, seat)))


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    for module in ("tables.steps.lobby", "tables.model.table", "games.record"):
        monkeypatch.setattr(f"bot.{module}.seed_from", lambda secret, salt: "review")
    monkeypatch.setattr(
        "bot.tables.steps.play.computer_seed",
        lambda table, seat, ahead=0: f"{table.move_count + ahead}:{seat}",
    )


@pytest.fixture
async def table(world):
    return await finish(world, holes=2)


def alt_text(message):
    return next(each for each in components(message) if hasattr(each, "items")).items[0].description


async def test_a_review_is_private_and_has_the_accuracy_and_the_costliest_move(world, table):
    report = await report_of(world, table)
    said = refusal(await world.tap(world.ann, "Review"))
    assert f"Accuracy {report.accuracy:.0%}** · {report.choices} choices" in said
    worst = report.mistakes[0]
    assert all(
        part in said for part in (worst.when, worst.played, worst.better, worst.why, worst.cost)
    )


async def test_buttons_step_through_the_entries_in_one_message_and_after_a_restart(world, table):
    mistakes = (await report_of(world, table)).mistakes
    await world.tap(world.ann, "Review")
    first, count = world.panel(world.ann), len(world.private(world.ann))
    opening_text = text(first)
    assert labels(first) == ["Next"]
    for mistake in mistakes[1:]:
        await world.tap(world.ann, "Next", world.panel(world.ann))
        shown = world.panel(world.ann)
        assert mistake.played in text(shown) and mistake.why in text(shown)
        assert len(shown.attachments) == 1
        cards = [card for card in mistake.view.layouts[0] if card]
        assert all(str(card) in alt_text(shown).replace("\ufe0e", "") for card in cards)
    assert labels(shown) == ["Back"]
    await world.restart()
    for _ in mistakes[1:]:
        await world.tap(world.ann, "Back", world.panel(world.ann))
    assert text(world.panel(world.ann)) == opening_text
    assert (world.panel(world.ann).id, len(world.private(world.ann))) == (first.id, count)


async def test_a_released_button_opens_the_review(world, table):
    answer = await world.tap_outdated(world.ann, f"ts:review:{table.id}:7", world.table_message)
    assert "Accuracy" in refusal(answer)


async def test_an_entry_past_the_end_is_the_last(world, table):
    await world.tap_outdated(
        world.ann, coach_taps.ReviewEntry(table.id, entry=99).id, world.table_message
    )
    assert labels(world.panel(world.ann)) == ["Back"]


async def test_someone_who_did_not_play_is_refused(world, table):
    for custom_id in f"ts:review:{table.id}:7", coach_taps.ReviewEntry(table.id, entry=1).id:
        answer = await world.tap_outdated(world.bo, custom_id, world.table_message)
        assert "your own moves" in refusal(answer)


async def test_a_game_in_progress_is_not_reviewed(world):
    table = await world.deal("golf")
    for tap in coach_taps.Review(table.id), coach_taps.ReviewEntry(table.id):
        assert "have finished" in refusal(
            await world.tap_outdated(world.ann, tap.id, world.table_message)
        )


async def test_a_tap_in_the_closing_panel_leaves_it_its_rematch_button(world, table):
    closing = world.panel(world.ann)
    before = text(closing), labels(closing)
    assert "Rematch" in labels(closing)
    await world.tap(world.ann, "Review", closing)
    *earlier, review = world.private(world.ann)
    closing = next(each for each in earlier if each.id == closing.id)
    assert (text(closing), labels(closing)) == before
    assert "Accuracy" in text(review)


async def test_without_attach_files_the_position_is_text(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    world.channel = world.guild.create_text_channel("plain", overwrites=denied)
    backend = world.env.backend
    backend.edit_member(world.guild.id, backend.bot_user.id, {"role_ids": []})
    view = (await report_of(world, await finish(world, holes=1))).mistakes[0].view
    await world.tap(world.ann, "Review")
    review = world.panel(world.ann)
    assert review.attachments == []
    cards = [*view.layouts[0], *view.layouts[1], view.discards[-1]]
    assert all(str(card) in text(review) for card in cards if card)


async def test_a_review_replays_and_draws_off_the_event_loop(world, table, monkeypatch):
    # Loading any table replays it on the loop, a few moves at a time.
    monkeypatch.setattr(world.bot.tables.store, "load", AsyncMock(return_value=table))
    threads = {"play": set(), "picture": set()}

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*arguments):
            threads[name].add(threading.current_thread())
            return original(*arguments)

        monkeypatch.setattr(owner, name, watched)

    watch(Game, "play")
    watch(render, "picture")
    await world.tap(world.ann, "Review")
    assert all(used and threading.current_thread() not in used for used in threads.values())


async def test_all_twelve_at_a_table_get_their_reviews_when_they_ask_together(world):
    people = [world.person(f"Player {number}") for number in range(12)]
    table = await world.deal("golf", people, holes=1)
    while world.table.game.view(None).turns < 12:
        seat = world.table.awaited[0]
        move = world.table.game.legal_moves(seat)[0]
        await world.type_move(people[seat], move)
    with world.env.time_context():
        await world.bot.tables.change(table.id, ending.end, Ending.ENDED)
    table, cog = await world.bot.tables.find(table.id), world.bot.get_cog("Coach")
    # simcord cannot overlap two taps, so these start where a tap has found its seat.
    reports = await asyncio.gather(*(cog._report(table, seat) for seat in range(12)))
    assert reports == [await report_of(world, table, seat) for seat in range(12)]
    assert all(report.choices for report in reports)


async def test_a_report_is_made_once_but_a_failure_is_not_kept(world, table, monkeypatch):
    asked, report = [], world.bot.computer_pool.report

    async def busy_at_first(*arguments):
        asked.append(arguments)
        if len(asked) == 1:
            raise Busy
        return await report(*arguments)

    monkeypatch.setattr(world.bot.computer_pool, "report", busy_at_first)
    assert "busy" in refusal(await world.tap(world.ann, "Review"))
    assert "Accuracy" in refusal(await world.tap(world.ann, "Review"))
    await world.tap(world.ann, "Next", world.panel(world.ann))
    assert len(asked) == 2


async def test_only_the_latest_reports_are_kept(world, monkeypatch):
    monkeypatch.setattr(world.bot.get_cog("Coach"), "_reports", LRUCache(1))
    table = await finish(world, people=[world.ann, world.bo], holes=1)
    for person in world.ann, world.bo:
        assert "Accuracy" in refusal(await world.tap(person, "Review"))
    assert list(world.bot.get_cog("Coach")._reports) == [(table.id, 1)]


async def test_a_game_whose_mistakes_are_only_words_has_a_review(world, table, monkeypatch):
    world.translatable = False  # Another game's plain strings.
    found = [Mistake("Turn 1", "This", "That", "a point")]
    brain = replace(brain_for("golf"), mistakes=lambda decisions, rng: found, grade=None)
    monkeypatch.setattr("bot.computer.coach.brain_for", lambda game: brain)
    said = refusal(await world.tap(world.ann, "Review"))
    assert said == "-# Turn 1\n-# Cost: a point\nYou: This\nBetter: **That**"
    assert buttons(world.panel(world.ann), enabled=False) == []


NO_MISTAKE = [
    (Report(1.0, 3), "**Accuracy 100%** · 3 choices\nNo move of yours was clearly wrong."),
    (Report(0.998, 90), "**Accuracy 99%**"),
    (Report(choices=0), "no real choice"),
    (Report(unknown_rules=("Moon",)), "has not learnt Moon, so it can't judge"),
]


@pytest.mark.parametrize(("report", "expected"), NO_MISTAKE)
def test_a_review_without_a_mistake_says_why_there_is_none(report, expected):
    assert expected in no_mistake_screen(report).blocks[0]


async def test_all_of_a_review_is_translated_and_no_sentence_is_spliced(world, table):
    screens = [no_mistake_screen(report) for report, _ in NO_MISTAKE]
    screens.append(entry_screen(table, await report_of(world, table), 1, Picture("", b"", "")))
    voice = Pseudo()
    assert not untranslated(voice.say(BUSY))
    for block in (block for screen in screens for block in screen.blocks):
        row = [button.label for button in block] if isinstance(block, tuple) else []
        for said in map(voice.say, [block] if isinstance(block, str) else row):
            assert not untranslated(said, ["Moon"]) and not spliced(said), said
    assert voice.unsaid("cogs/coach/screens.py") == []
