"""Games among people who are never there together."""

from itertools import count

import pytest
from simcord.backend.errors import BackendError

from bot.durations import DAY, HOUR
from bot.tables import Ending, Standing, Status
from tests.support.outcomes import SEES_ALL
from tests.support.world import moves, text

PRIVATE = 1 << 6


def pings(world):
    return [message for message in world.public() if message.content]


def told(world, person):
    """The lines of news on a person's panel."""
    return [line for line in text(world.panel(person)).splitlines() if line.startswith("-# **")]


@pytest.mark.parametrize("looked", [False, True])
async def test_a_second_reminder_comes_once_with_a_quarter_of_a_long_turn_left(world, looked):
    await world.deal("golf", pace="slow")
    await world.take_turn()
    await world.wait(HOUR)
    if looked:
        await world.slash(world.ann, "hand")
    await world.restart(down_for=DAY)
    await world.wait(17 * HOUR - 60)
    assert len(pings(world)) == (not looked)
    await world.wait(120)
    (reminder,) = pings(world)
    assert "still your turn. In 6 hours" in text(reminder)
    assert [user.id for user in reminder.mentions] == [world.ann.id]
    await world.restart()
    await world.wait(5 * HOUR)
    assert [ping.id for ping in pings(world)] == [reminder.id]


@pytest.mark.parametrize("game", ["golf", "palace"])
async def test_after_being_away_details_tell_all_since_your_own_last_move(world, game):
    await world.deal(game, (world.ann, world.bo, world.cy))
    await world.take_turn()
    while 0 not in world.table.awaited:
        await world.take_turn()
    await world.take_turn()
    turn = world.table.game.turn
    while world.table.seats[0].standing is not Standing.AWAY:
        await (world.wait(61) if 0 in world.table.awaited else world.take_turn())
    await world.restart()
    await world.slash(world.ann, "hand")
    assert len(told(world, world.ann)) == 2
    for label in ("Details", "Moves"):
        await world.tap_on_panel(world.ann, label)
    news = told(world, world.ann)
    assert news[0].startswith("-# **Ann** ") and len(news) > world.table.game.turn - turn
    assert sum("stand-in" in line for line in news) >= 3


async def test_in_a_slow_game_the_panel_tells_the_moves_before_your_turn_has_come(world):
    await world.deal("golf", (world.ann, world.bo, world.cy), pace="days")
    for _ in range(3):
        await world.take_turn()
    assert [line.split("**")[1] for line in told(world, world.ann)] == ["Ann", "Bo"]


class Archive:
    """As on Discord, and not in simcord, an archived thread takes no edit until a post opens it."""

    def __init__(self, world, thread, monkeypatch):
        self._backend, self._id = world.env.backend, thread.id
        self._edit, self._post = self._backend.edit_message, self._backend.commit_message
        self._state = self._backend.get_channel(thread.id).thread_metadata
        self.refused = self.reopened = 0
        monkeypatch.setattr(self._backend, "edit_message", self._edit_message)
        monkeypatch.setattr(self._backend, "commit_message", self._commit_message)

    def close(self):
        self._state.archived = True

    def _edit_message(self, channel_id, *rest):
        if channel_id == self._id and self._state.archived:
            self.refused += 1
            raise BackendError(400, 50083, "Thread is archived")
        return self._edit(channel_id, *rest)

    def _commit_message(self, message, **how):
        if message.channel_id == self._id and self._state.archived and not message.flags & PRIVATE:
            self._state.archived = False
            self.reopened += 1
        return self._post(message, **how)


async def test_four_people_who_never_meet_play_from_invitation_to_result(world, monkeypatch):
    people = ann, *invited = world.ann, world.bo, world.cy, world.person("Di")
    world.allow_threads()
    await world.env.settle()
    began, visits = world.now, count()
    mentions = " ".join(f"<@{person.id}>" for person in invited)
    opened = await world.slash(ann, "golf start", pace="slow", cards=4, invite=mentions)
    (invitation,) = opened.followups
    assert {user.id for user in invitation.message.mentions} >= {person.id for person in invited}
    (thread,) = world.channel.threads
    table_id, archive = world.within(thread).table.id, Archive(world, thread, monkeypatch)

    async def hours_later():
        """Every token has died. At times the thread is archived, or the bot has restarted."""
        visit = next(visits)
        if visit % 3 == 0:
            archive.close()
        if visit % 4 == 1:
            await world.restart(down_for=HOUR)
        await world.wait(19 * HOUR if visit % 5 == 4 else 3 * HOUR)
        return world.within(thread)

    for person in invited:
        there = await hours_later()
        assert there.table.status is Status.LOBBY
        await there.tap(person, "Join")
    assert (there.table.status, there.table.options.holes) == (Status.PLAYING, 3)

    reminded = 0
    while there.table:
        # An opening is one turn for all four, so those who come to it come sooner.
        if there.table.wait.deadline - world.now < 23 * HOUR:
            await world.wait(HOUR)
        else:
            there = await hours_later()
        seat, turn = there.table.awaited[0], there.table.game.turn
        person = next(each for each in people if each.id == there.table.seats[seat].user_id)
        (ping,) = pings(there)
        assert person.id in [user.id for user in ping.mentions]
        reminded += "still your turn" in ping.content
        await there.tap(person, "My cards", ping)
        if not there.table.game.is_opening and there.table.game.view(None).turns:
            assert told(there, person)
        while there.table and there.table.game.turn == turn and moves(there.panel(person)):
            await there.tap_a_move(person)
        assert len([m for m in there.public() if m.flags.components_v2]) == 1

    table = await world.bot.tables.find(table_id)
    assert table.ending is Ending.PLAYED and len(table.result.changes) == 4
    assert [seat.timeouts for seat in table.seats] == [0] * 4
    assert archive.refused and archive.reopened
    assert reminded and world.now - began > 4 * DAY
    assert "the result" in text(there.table_message) and pings(there) == []
    assert "won." in text(world.table_message)
    assert len((await world.bot.results.history(world.guild.id, SEES_ALL)).games) == 1
