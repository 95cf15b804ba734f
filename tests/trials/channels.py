"""Channels as Discord really has them, and what the people in them see and hear."""

import asyncio
import time

from tests.support.standin import Code, Fault, Permission, Person, until
from tests.support.standin.model import BOT
from tests.support.standin.screens import buttons, is_board, is_live
from tests.trials import audit
from tests.trials.codes import Case
from tests.trials.stage import side_by_side, staged
from tests.trials.stored import latest_in

ONLOOKER = Person("Onlooker")


def bury(case):
    for _ in range(8):
        case.discord.chat(ONLOOKER, case.channel, "Nice one")


async def buried(case):
    """It is posted anew as the bot, and silently."""
    await case.under_way()
    old = case.party.table_message
    bury(case)
    await case.play()
    await until(lambda: not old.exists, "the table to be posted anew")
    assert not case.party.table_message.replies_to_nothing, "It is a reply to a deleted message."
    assert not case.party.table_message.notifies, "It notified the channel."


async def double_tap_on_a_moving_panel(case):
    """One move is made, both taps get the panel, and one panel is left, at the bottom."""
    await case.under_way()
    for quick in (True, False):  # The second tap comes before the old panel has gone, or after.
        await _double_tap(case, quick)


async def _double_tap(case, quick):
    person = await until(lambda: case.party.to_move, "a turn")
    old, made = case.party.panel(person), case.party.made
    button = buttons(old, "move")[0]
    chat = case.discord.chat(ONLOOKER, case.channel, "Nice one")
    taps = [case.party.tap(person, old, button)]
    if not quick:
        await until(lambda: not old.exists, "the panel to move")
    taps.append(case.party.tap(person, old, button))
    await until(lambda: all(each.said for each in taps), "both answers")
    assert not any(each.said_plainly for each in taps), [each.said for each in taps]
    await until(lambda: len(_private(case, person)) == 1, "one panel")
    assert case.party.made == made + 1 and case.party.panel(person).id > chat.id
    await case.caught_up()


async def time_in_words(case):
    """A phone does not count a timestamp down, so none is relative."""
    await case.under_way()
    person = await until(lambda: case.party.to_move, "a turn")
    for message in (case.party.table_message, case.party.panel(person)):
        assert "24 h a turn" in message.text and ":R>" not in message.text, message.text


async def answer_turned_private(case):
    """The lobby is posted as the bot, and its host is left no second one."""
    host = case.party.people[0]
    case.channel.muted = (host,)
    case.party.act(host)
    await until(lambda: case.party.table_message, "a lobby that everyone sees")
    await until(lambda: not any(m.controls for m in _private(case, host)), "the copy to go")
    await case.under_way()


def _private(case, person):
    return [each for each in case.channel.seen_by(person) if each.only_for]


async def private_thread(case):
    """No lobby opens until the bot has been added, and the host is told how to add it."""
    asked = case.party.act(case.party.people[0])
    await asked.answered()
    assert f"<@{BOT.id}>" in asked.said[0] and case.party.table_message is None
    case.discord.chat(ONLOOKER, case.channel, f"<@{BOT.id}>")
    await case.under_way()


async def put_out_of_a_private_thread(case):
    """Play goes on through tokens, the true cause is named, and a mention mends it."""
    await case.under_way()
    case.channel.bot_added = False
    case.discord.expire_tokens(case.channel)
    old = case.party.table_message
    await case.play()
    await until(
        lambda: case.party.table_message is not old, "the table to be posted through a token"
    )
    await until(lambda: case.told(f"<@{BOT.id}>"), "a player to be told of the thread")
    assert not case.told("permission")
    case.discord.chat(ONLOOKER, case.channel, f"<@{BOT.id}>")
    await case.caught_up()


async def no_new_messages(case):
    """A table that is buried or asked for, and its result, are shown by edits."""
    await case.under_way()
    board = case.party.table_message
    case.strike(Code.MISSING_PERMISSIONS, ".*_send", public=True)
    bury(case)
    await case.play()
    await case.caught_up()
    await case.discord.slash(ONLOOKER, case.channel, "table").answered()
    await case.play()
    await case.caught_up()
    for person in case.party.people:
        await _leave(case, person)
    await until(lambda: not is_live(board), "the end to be shown")
    assert [each for each in case.channel.seen_by(None) if is_board(each)] == [board]


async def _leave(case, person):
    """Unless the game has ended meanwhile, which leaves nothing to confirm."""
    await case.discord.slash(person, case.channel, "leave").answered()
    answer = _private(case, person)[-1]
    for confirm in buttons(answer, "quit"):
        await case.discord.click(person, answer, confirm.id).answered()


async def fast_table_on_tokens(case, seconds):
    """It is asked for again and again where only tokens can post, and still keeps up."""
    await case.under_way()
    case.discord.change_channel(
        case.channel, permissions=Permission.USUAL & ~Permission.SEND_MESSAGES
    )
    case.party.play()
    ends = time.monotonic() + seconds
    while time.monotonic() < ends:
        bury(case)
        await asyncio.sleep(0.5)
    await case.party.rest()
    limited = [
        call
        for call in case.discord.calls
        if call.channel is case.channel and call.route == "token_send" and call.status == 429
    ]
    assert not limited, f"{len(limited)} follow-ups met the channel's limit."
    await case.stage.eventually(lambda now: audit.channel_is_current(now, case.channel), 15)


async def real_channels(folder, *, seconds):
    async with staged(folder) as stage:
        private = {"thread": True, "private": True}
        cases = {
            "buried": buried(Case(stage)),
            "double tap": double_tap_on_a_moving_panel(Case(stage)),
            "time in words": time_in_words(Case(stage)),
            "answer turned private": answer_turned_private(Case(stage)),
            "private thread": private_thread(Case(stage, **private)),
            "put out of one": put_out_of_a_private_thread(Case(stage, **private, bot_added=True)),
            "no new messages": no_new_messages(Case(stage)),
            "fast table": fast_table_on_tokens(Case(stage), seconds),
        }
        await side_by_side(**cases)
        return {"cases": len(cases)} | await stage.audit()


async def crowded_bot(folder, *, tables):
    """With more tables than its budget carries, a process moves them all to tokens."""
    async with staged(folder, SHARD_COUNT=8, SHARD_IDS=0) as stage:  # 5 calls a second.
        discord = stage.discord
        guild = discord.add_guild()
        parties = [stage.add_party(discord.add_channel(guild), holes=9) for _ in range(tables)]
        await stage.see_play()
        await stage.bot.stop()
        await stage.restart()  # No token is left, so every message is the bot's to edit.
        before = [party.table_message for party in parties]

        def moved():
            return all(
                p.table_message.interaction and p.table_message not in before for p in parties
            )

        await until(moved, "every table to be posted through a token", 90)
        await until(lambda: not any(board.exists for board in before), "the old messages to go")
        began = time.monotonic()
        await stage.see_play(moves=4)
        counted = [c for c in discord.calls if c.at > began and c.route.startswith("channel_")]
        assert not counted, f"{len(counted)} calls were still made as the bot."
        return await stage.audit()


async def unseen_table(folder, code, *, turn, time_scale):
    """Nobody is timed out at a table that cannot be shown, and the clock runs again after."""
    async with staged(folder, TIME_SCALE=time_scale) as stage:
        stage.expected_errors.append("50035")
        case = Case(stage, pace="live")
        await case.under_way()
        fault = case.strike(code, "token_.*|channel_.*", public=True)
        await case.one_move()
        await asyncio.sleep(1.5 * turn)
        assert fault.struck and not list(audit.nobody_is_timed_out(await stage.stored()))
        fault.times = 0
        await case.caught_up()
        moves = len(latest_in(await stage.stored(), case.channel).moves)
        await stage.eventually(
            lambda now: ["No time-out."] * (len(latest_in(now, case.channel).moves) == moves)
        )
        return {"calls refused": fault.struck}


async def late_autocomplete(folder):
    """It is not worth an error, and the log names nobody."""
    async with staged(folder) as stage:
        case = Case(stage)
        await case.under_way()
        late = Fault("callback", times=1, code=Code.UNKNOWN_INTERACTION)
        stage.discord.faults.append(late)
        person = case.party.people[0]
        stage.discord.slash(person, case.channel, "move", typing="move", move="")
        await until(lambda: late.struck, "the choices")
        await case.play()
        assert str(person.id) not in stage.bot.log
        return await stage.audit()
