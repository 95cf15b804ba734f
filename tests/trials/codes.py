"""Each of Discord's error codes, at a table of its own."""

import asyncio
import time

from tests.support.standin import Code, Fault, Permission, until
from tests.trials import audit, panels
from tests.trials.stage import side_by_side, staged
from tests.trials.stored import latest_in


class Case:
    def __init__(self, stage, *, thread=False, pace="slow", **details):
        self.stage, self.discord = stage, stage.discord
        self.channel = self.discord.add_channel()
        if thread:
            self.channel = self.discord.add_channel(
                self.channel.guild, parent=self.channel, **details
            )
        self.party = stage.add_party(self.channel, holes=9, pace=pace)

    def strike(self, code, routes, *, public=None, **details):
        when = (lambda call: True) if public is None else (lambda call: call.public == public)
        fault = Fault(routes, self.channel, when, code=code, **details)
        self.discord.faults.append(fault)
        return fault

    def refused(self, *codes):
        return [c for c in self.discord.calls if c.channel is self.channel and c.code in codes]

    def told(self, words):
        asked = (
            each for each in self.discord.interactions.values() if each.channel is self.channel
        )
        return [text for each in asked for text in each.said if words in text]

    async def play(self, moves=2):
        await self.stage.see_play([self.party], moves)
        await self.party.rest()

    async def caught_up(self):
        await self.stage.eventually(lambda now: audit.channel_is_current(now, self.channel))

    async def one_move(self):
        """Tap one move, and nothing more."""
        person = await until(lambda: self.party.to_move, "a panel with moves")
        while (asked := self.party.move(person)) not in self.party.moves:
            await asked.answered()
        return asked

    async def under_way(self):
        await self.play(moves=4)
        await self.caught_up()
        await self.stage.eventually(
            lambda now: panels.panels_are_current(now, self.party, self.stage.started_at)
        )

    async def closes(self):
        def still_open(now):
            return [] if latest_in(now, self.channel).ending == "removed" else ["It is still open."]

        await self.stage.eventually(still_open)
        self.channel.messages.clear()


async def answer_too_late(case):
    """No retry, and the table still catches up."""
    await case.under_way()
    before = case.party.table_message.components
    fault = case.strike(Code.UNKNOWN_INTERACTION, "callback")
    await case.one_move()
    await until(lambda: case.party.table_message.components != before, "the move to show")
    await case.caught_up()
    assert fault.struck == 1, f"The answer was tried {fault.struck} times."
    fault.times = 0


async def answer_counted(case):
    """AutoMod blocks a first response that counts even so, and a follow-up explains."""
    case.channel.blocked_words = ("Ann",)
    case.discord.slash(case.party.people[0], case.channel, "golf start", holes=9, pace="slow")
    await until(lambda: case.told("Your table is open"), "the follow-up")
    assert len(case.refused(Code.ALREADY_ANSWERED)) == 1
    await case.caught_up()


async def uploads_limited(case):
    """The table and the panels go on as text, and no permission is blamed."""
    await case.under_way()
    case.channel.guild.uploads_limited = True
    await case.play(moves=6)
    await case.caught_up()
    assert not case.party.table_message.attachments and not case.told("permission")
    assert len(case.refused(Code.UPLOADS_LIMITED)) <= 5


async def tokens_dead(case, code):
    """They are forgotten, and the table goes on without them."""
    await case.under_way()
    fault = case.strike(code, "token_.*")
    await case.one_move()
    await until(lambda: fault.struck, "a call through a token")
    await case.caught_up()
    fault.times = 0
    assert fault.struck <= 4, f"Dead tokens were tried {fault.struck} times for one move."


async def tokens_expire(case):
    await case.under_way()
    case.discord.expire_tokens(case.channel)
    await case.play(moves=6)
    await case.caught_up()
    assert 1 <= len(case.refused(Code.INVALID_WEBHOOK_TOKEN)) <= 5


async def message_gone(case, *, announced):
    """The table is posted again."""
    await case.under_way()
    case.discord.messages.delete(case.party.table_message, announced=announced)
    if not announced:
        await case.one_move()
    await case.caught_up()


async def panel_gone(case):
    """It is forgotten."""
    await case.under_way()
    for person in case.party.people[1:]:
        case.discord.messages.delete(case.party.panel(person))
    await case.play(moves=6)
    assert len(case.refused(Code.UNKNOWN_MESSAGE)) <= 2


async def place_gone(case, code):
    """The table is closed."""
    await case.under_way()
    case.strike(code, "token_.*|channel_.*")
    await case.one_move()
    await case.closes()


async def channel_deleted(case):
    await case.under_way()
    case.discord.delete_channel(case.channel)
    await case.closes()


async def bot_removed(case):
    await case.under_way()
    case.discord.remove_bot(case.channel.guild)
    await case.closes()


async def forbidden(case, code, lacking, name):
    """Calls stop, a player is told which permission is missing, and play resumes with it."""
    await case.under_way()
    case.discord.change_channel(case.channel, permissions=Permission.USUAL & ~lacking)
    fault = case.strike(code, "token_.*|channel_.*", public=True)
    await _play_barred(case, code, name)
    fault.times = 0
    case.discord.change_channel(case.channel, permissions=Permission.USUAL)
    await case.play()
    await case.caught_up()


async def thread_locked(case):
    await case.under_way()
    case.discord.change_channel(case.channel, locked=True, archived=True)
    await _play_barred(case, Code.THREAD_LOCKED, "locked")
    case.discord.change_channel(case.channel, locked=False)
    await case.play()
    await case.caught_up()


async def _play_barred(case, code, name):
    await case.play()
    await until(lambda: case.told(name), f"a player to be told of {name}")
    before, began = len(case.refused(code)), time.monotonic()
    while time.monotonic() - began < 5:
        await case.play()
    more = len(case.refused(code)) - before
    assert more <= 1, f"{more} more calls were refused after the player was told."
    assert len(case.told(name)) == 1, f"{name} was named more than once."


async def no_attachments(case):
    """The table goes on as text, and the permission is named once."""
    await case.under_way()
    case.channel.permissions &= ~Permission.ATTACH_FILES
    await case.play(moves=6)
    await case.caught_up()
    assert not case.party.table_message.attachments
    assert len(case.told("Attach Files")) == 1
    assert len(case.refused(Code.MISSING_PERMISSIONS)) <= 2


async def thread_archived(case):
    """The table is sent anew, which reopens the thread."""
    await case.under_way()
    case.discord.change_channel(case.channel, archived=True)
    await case.one_move()
    await until(lambda: not case.channel.archived, "the thread to reopen")
    await case.caught_up()


async def edited_too_often(case, retry_after):
    """The table is posted anew."""
    await case.under_way()
    old = case.party.table_message
    fault = case.strike(Code.TOO_MANY_OLD_EDITS, ".*_edit", public=True, retry_after=retry_after)
    await case.one_move()
    await until(lambda: not old.exists, "the old message to be replaced")
    fault.times = 0
    await case.caught_up()


async def automod(case):
    """The table is sent without the players' names."""
    await case.under_way()
    case.channel.blocked_words = ("Ben",)
    await case.play()
    await case.caught_up()
    assert "Ben" not in case.party.table_message.text
    assert len(case.refused(Code.BLOCKED_BY_AUTOMOD)) <= 2


async def invalid_body(case, refuses, *, pictured):
    """It is logged as our bug. The table is posted anew as the bot, and failing that as text."""
    await case.under_way()
    old = case.party.table_message
    fault = Fault("(token|channel)_(send|edit)", case.channel, code=Code.INVALID_BODY)
    fault.when = lambda call: call.public and refuses(call)
    case.discord.faults.append(fault)
    async with asyncio.timeout(90):
        while not fault.struck:  # A busy bot sends no pictures for a while.
            await (await case.one_move()).answered()
            await case.caught_up()
    assert "50035" in case.stage.bot.log
    assert fault.struck <= 2, f"An invalid body was sent {fault.struck} times."
    if pictured:
        assert case.party.table_message is not old and not case.party.table_message.interaction
    else:
        assert not case.party.table_message.attachments
    fault.times = 0
    await case.play()


async def error_codes(folder):
    async with staged(folder) as stage:
        stage.expected_errors.append("50035")
        view, send = Permission.VIEW_CHANNEL, Permission.SEND_MESSAGES
        cases = {
            "10062": answer_too_late(Case(stage)),
            "40060": answer_counted(Case(stage)),
            "400001": uploads_limited(Case(stage)),
            "10015": tokens_dead(Case(stage), Code.UNKNOWN_WEBHOOK),
            "50027": tokens_expire(Case(stage)),
            "10008": message_gone(Case(stage), announced=False),
            "10008 for a panel": panel_gone(Case(stage)),
            "10003": place_gone(Case(stage), Code.UNKNOWN_CHANNEL),
            "10004": place_gone(Case(stage), Code.UNKNOWN_GUILD),
            "50001": forbidden(Case(stage), Code.MISSING_ACCESS, view, "View Channel"),
            "50013": forbidden(Case(stage), Code.MISSING_PERMISSIONS, send, "Send Messages"),
            "50013 for files": no_attachments(Case(stage)),
            "50083": thread_archived(Case(stage, thread=True)),
            "160005": thread_locked(Case(stage, thread=True)),
            "30046 with a short wait": edited_too_often(Case(stage), 0.5),
            "30046 with a long wait": edited_too_often(Case(stage), 600),
            "200000": automod(Case(stage)),
            "50035 for an edit": invalid_body(
                Case(stage), lambda call: call.route.endswith("edit"), pictured=True
            ),
            "50035 for a picture": invalid_body(
                Case(stage), lambda call: call.has_files, pictured=False
            ),
            "message deleted": message_gone(Case(stage), announced=True),
            "channel deleted": channel_deleted(Case(stage)),
            "thread deleted": channel_deleted(Case(stage, thread=True)),
            "bot removed": bot_removed(Case(stage)),
        }
        await side_by_side(**cases)
        return {"cases": len(cases)} | await stage.audit()
