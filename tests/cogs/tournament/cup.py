"""A tournament in simcord, as its players see it."""

from bot.contests.tournament.tournament import Tournament
from tests.support.world import components, text


class Cup:
    def __init__(self, world):
        self.world = world
        world.allow_threads()
        self.people = [world.ann, world.bo, world.cy, world.person("Di")]

    async def open(self, people=None, **options):
        organiser, *others = self.people = people or self.people
        given = {"game": "golf", "holes": 1, "cards": 4, "rounds": 2, "size": 2} | options
        given = {name: value for name, value in given.items() if value is not None}
        await self.world.slash(organiser, "tournament start", **given)
        with self.world.env.time_context():
            tournaments = self.world.bot.get_cog("Tournaments").tournaments
            running = await tournaments.running(self.world.guild.id)
        (self.opened,) = [each for each in running if each.channel_id == self.world.channel.id]
        for person in others:
            await self.tap(person, "Join")

    async def begin(self, people=None, **options):
        await self.open(people, **options)
        await self.tap(self.people[0], "Begin")

    @property
    def message(self):
        *_, newest = self.messages
        return newest

    @property
    def messages(self):
        return [each for each in self.world.public() if "tournament\n" in text(each)]

    @property
    def alt_text(self):
        (gallery,) = [each for each in components(self.message) if hasattr(each, "items")]
        return gallery.items[0].description

    @property
    def tables(self):
        return sorted(self.world.bot.tables, key=lambda table: table.id)

    @property
    def seated(self):
        return sorted(
            seat.name for table in self.tables for seat in table.seats if seat.is_occupied
        )

    async def stored(self):
        with self.world.env.time_context():
            return await self.world.bot.contests.get(Tournament, self.opened.id)

    async def tap(self, person, label):
        return await self.world.tap(person, label, self.message)

    async def manage(self, person, *labels):
        await self.tap(person, "Manage")
        for label in labels:
            await self.world.tap_on_panel(person, label)
        return self.world.panel(person)

    async def play_round(self, absent=()):
        """All but the `absent` make their moves, and the clock makes theirs."""
        tables, away = self.world.bot.tables, {person.id for person in absent}
        ids = [table.id for table in self.tables]
        while playing := list(filter(None, map(tables.get, ids))):
            to_move = [(t, s) for t in playing for s in t.awaited if t.seats[s].user_id not in away]
            if to_move:
                await self._move(*to_move[0])
            else:
                waits = (t.wait.deadline - self._now() if t.awaited else 0 for t in playing)
                await self.world.wait(min(waits) + 0.1)
        await self.world.env.settle()

    def _now(self):
        with self.world.env.time_context():
            return self.world.bot.tables.now()

    async def _move(self, table, seat):
        there = self.world.within(self.thread(table))
        person = next(
            p for p in (*self.people, self.world.mod) if p.id == table.seats[seat].user_id
        )
        moves = table.game.legal_moves(seat)
        await there.type_move(person, next((m for m in moves if str(m) == "knock"), moves[0]))

    def thread(self, table):
        return next(
            each for each in self.world.channel.threads if each.id == table.location.channel_id
        )
