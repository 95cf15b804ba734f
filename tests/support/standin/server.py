"""The stand-in as a whole, and what people can do in it."""

import secrets

from aiohttp import web

from tests.support.standin import payloads
from tests.support.standin.api import PREFIX, Api
from tests.support.standin.gateway import GUILDS, Gateway
from tests.support.standin.messages import Messages
from tests.support.standin.model import BOT, Channel, Guild, Interaction, Message, Person

_FIRST_GUILD = 1 << 37

_TEXT_OPTION = 3


class StandIn:
    def __init__(self):
        self.token = ".".join(["OTAwMDAwMDAwMDAwMDAwMDAx", "standi", secrets.token_hex(16)])
        self.token_life = 15 * 60.0
        self.guilds = []
        self.channels = {}
        self.interactions = {}
        """By token."""
        self.commands = {}
        """As last synced, by server id; the global ones are under None."""
        self.emojis = {}
        """The application's: each one's id, by its name."""
        self.faults = []
        self.calls = []
        self.complaints = []
        """The requests that only a bug could have made."""
        self.gateway = Gateway(self)
        self.messages = Messages(self.gateway, self.complaints)

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 1024 * 1024)
        app.router.add_get("/gateway", self.gateway.serve)
        self._api = Api(self)
        self._api.add_routes(app.router)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{port}{PREFIX}"
        self.gateway_url = f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        self.gateway.recover()
        await self._runner.cleanup()
        await self._api.close()

    @property
    def environment(self):
        """The settings that point a bot here."""
        return {
            "DISCORD_TOKEN": self.token,
            "DISCORD_API_URL": self.api_url,
            "DISCORD_GATEWAY_URL": self.gateway_url,
        }

    @property
    def syncs(self):
        return sum(call.route == "sync" for call in self.calls)

    def add_guild(self):
        """A new server with the bot in it. Servers fall to the shards in turn, from shard 0."""
        guild = Guild((_FIRST_GUILD + len(self.guilds)) << 22)
        self.guilds.append(guild)
        self.add_bot(guild)
        return guild

    def add_channel(self, guild=None, **details):
        """A new channel, or with `parent` a thread; by default in a server of its own."""
        channel = Channel(guild or self.add_guild(), **details)
        channel.guild.channels.append(channel)
        self.channels[channel.id] = channel
        self._announce(channel, "CREATE")
        return channel

    def change_channel(self, channel, **details):
        vars(channel).update(details)
        self._announce(channel, "UPDATE")

    def delete_channel(self, channel, *, announced=True):
        channel.deleted = True
        channel.messages.clear()
        if announced:
            self._announce(channel, "DELETE")

    def add_bot(self, guild):
        guild.has_bot = True
        joined = payloads.guild(guild)
        del joined["unavailable"]
        self.gateway.dispatch(guild, "GUILD_CREATE", joined, GUILDS)

    def remove_bot(self, guild):
        guild.has_bot = False
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)}, GUILDS)

    def expire_tokens(self, channel):
        for asked in self.interactions.values():
            asked.token_dead |= asked.channel is channel

    def chat(self, person, channel, text):
        """Mentioning the bot in a private thread adds it."""
        if channel.hidden and f"<@{BOT.id}>" in text:
            channel.bot_added = True
            self._announce(channel, "CREATE")
        return self.messages.add(Message(channel, author=person, content=text))

    def slash(self, person, channel, command, *, typing=None, **options):
        """Use a synced command such as "golf start"; with `typing`, autocomplete that option."""
        name, *subcommands = command.split()
        offered = self.commands.get(None, []) + self.commands.get(str(channel.guild.id), [])
        top = level = _named(offered, name)
        data = given = {"id": top["id"], "name": name, "type": 1}
        for word in subcommands:
            level = _named(level["options"], word)
            given["options"] = [{"name": word, "type": level["type"]}]
            given = given["options"][0]
        if named := {key: each for key, each in options.items() if isinstance(each, Person)}:
            users, members = {str(p.id): payloads.user(p) for p in named.values()}, {}
            for key, each in named.items():
                options[key] = str(each.id)
                if _named(level["options"], key)["type"] == _TEXT_OPTION:
                    options[key] = f"<@{each.id}>"
                    members[str(each.id)] = {"nick": None, "roles": [], "flags": 0}
            data["resolved"] = {"users": users, "members": members}
        given["options"] = [
            {"name": key, "type": _named(level["options"], key)["type"], "value": value}
            | ({"focused": True} if key == typing else {})
            for key, value in options.items()
        ]
        return self._interact(Interaction(person, channel, 4 if typing else 2, data))

    def click(self, person, message, custom_id, values=None):
        """Tap a button or choose in a select. Like a slow phone's, it may be one just removed."""
        assert message.only_for in (None, person), "That message is on somebody else's screen."
        data = {"custom_id": custom_id, "component_type": 2}
        if values is not None:
            data |= {"component_type": 3, "values": values}
        return self._interact(Interaction(person, message.channel, 3, data, message))

    def _interact(self, asked):
        self.interactions[asked.token] = asked
        guild = asked.channel.guild
        self.gateway.dispatch(guild, "INTERACTION_CREATE", payloads.interaction(asked))
        return asked

    def _announce(self, channel, change):
        event = f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}"
        if not channel.hidden:
            self.gateway.dispatch(channel.guild, event, payloads.channel(channel), GUILDS)


def _named(offered, name):
    for each in offered:
        if each["name"] == name:
            return each
    raise AssertionError(f"The bot has synced no command or option called {name}.")
