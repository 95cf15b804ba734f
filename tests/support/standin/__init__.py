"""A strict stand-in for Discord on loopback, for running the real process against.

async with StandIn() as discord, BotProcess(discord, folder) as bot:
    ann = Person("Ann")
    asked = discord.slash(ann, discord.add_channel(), "golf start", computers=1)
    assert await asked.answered()
"""

from tests.support.standin.faults import Fault
from tests.support.standin.model import (
    Channel,
    Code,
    Guild,
    Interaction,
    Message,
    Permission,
    Person,
)
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn
from tests.support.standin.waiting import until

__all__ = [
    "BotProcess",
    "Channel",
    "Code",
    "Fault",
    "Guild",
    "Interaction",
    "Message",
    "Permission",
    "Person",
    "StandIn",
    "until",
]
