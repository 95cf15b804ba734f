"""The slash commands, as the real bot gives them to Discord."""

import asyncio
import tempfile

import simcord

from bot.client import Tableside
from bot.config import Settings

SUBCOMMAND = 1


def described():
    with tempfile.TemporaryDirectory() as folder:
        commands = asyncio.run(_commands(f"sqlite:///{folder}/tableside.db"))
    return {name: facts for command in commands for name, facts in describe(command).items()}


async def _commands(database_url):
    bot = Tableside(Settings(database_url=database_url), workers=0)
    env = simcord.Env(bot, settle_timeout=60)
    await env.start()
    try:
        return [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    finally:
        with env.time_context():
            await bot.close()
        await env.shutdown()


def describe(command, prefix="/"):
    name, options = prefix + command["name"], command.get("options", [])
    surface = {
        name: {
            "value": command.get("default_member_permissions"),
            "requires": [each["name"] for each in options if each.get("required")],
        }
    }
    for option in options:
        if option["type"] == SUBCOMMAND:
            surface |= describe(option, f"{name} ")
        else:
            surface[f"{name} {option['name']}:"] = {
                "is": f"option of type {option['type']}",
                "range": [option.get("min_value"), option.get("max_value")],
                "length": [option.get("min_length"), option.get("max_length")],
                "choices": [choice["value"] for choice in option.get("choices", [])],
                "offers": ["autocomplete"] if option.get("autocomplete") else [],
            }
    return surface
