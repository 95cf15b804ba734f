"""The stand-in's gateway, tried with the bare bot as a process."""

import asyncio

import pytest

from tests.support.standin import BotProcess, Message, Person, StandIn, until
from tests.support.standin.process import BARE_BOT

ANN = Person("Ann")


@pytest.fixture
async def discord(tmp_path):
    async with StandIn() as discord, BotProcess(discord, tmp_path, command=BARE_BOT):
        yield discord


def click(discord):
    message = discord.messages.add(Message(discord.add_channel(), only_for=ANN, content="Tap"))
    return discord.click(ANN, message, "tap")


async def test_a_click_made_while_the_link_is_down_is_replayed_on_resume(discord):
    assert await click(discord).answered()
    discord.gateway.drop()
    missed = click(discord)
    assert await missed.answered()
    assert missed.clicked.content == f"Click {missed.id}"
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)
    assert not discord.complaints


async def test_a_click_is_lost_with_a_session_that_cannot_be_resumed(discord):
    discord.gateway.drop(resumable=False)
    missed = click(discord)
    await until(lambda: discord.gateway.identifies == 2, "a new session")
    assert await asyncio.gather(missed.answered(), click(discord).answered()) == [False, True]
