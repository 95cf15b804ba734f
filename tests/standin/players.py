"""Scripted players. They know nothing but what is on their screens."""

import asyncio
import contextlib
import itertools
import random
from typing import NamedTuple

from tests.standin.model import BOT, COMPONENTS_V2, Person

_NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn")
_OVER = ("the result", "is closed")
_NOT_MADE = ("⚠️", "That game is over")
_parties = itertools.count()


class Button(NamedTuple):
    action: str
    table: int
    moment: int
    argument: str
    id: str
    label: str

    @classmethod
    def read(cls, custom_id, label=""):
        _, action, table, moment, *argument = custom_id.split(":", 4)
        return cls(action, int(table), int(moment), "".join(argument), custom_id, label)


def buttons(message, *actions):
    """The buttons of a message that can be tapped, or only those for these actions."""
    found = [Button.read(key, part.get("label", "")) for key, part in message.controls.items()]
    return [each for each in found if not actions or each.action in actions]


def is_board(message):
    return message.author is BOT and not message.only_for and bool(message.flags & COMPONENTS_V2)


def is_live(message):
    """Whether a message says that its table is open."""
    return not message.only_for and bool(buttons(message, "join", "cards"))


def acknowledged(asked):
    """Whether a move was answered with a panel that carries no warning."""
    return bool(asked.said) and not asked.said_plainly and not asked.said[0].startswith(_NOT_MADE)


class Party:
    """Friends in one channel. They open a table, join it, deal and play, one game after another."""

    def __init__(self, discord, channel, game="golf", people=2, **options):
        self.discord, self.channel, self.game, self.options = discord, channel, game, options
        self.people = [Person(name) for name in _NAMES[:people]]
        self.pause = 0.25
        """About how long a player thinks. Any quicker, and they would meet the rate limit."""
        self.patience = 1.0
        """How long a player looks at a screen that does not change before tapping again."""
        self.another = True
        """Whether a new game follows the one that ends."""
        self.moves = []
        """Every tap on a move."""
        self.rng = random.Random(next(_parties))
        self._tasks = []

    @property
    def board(self):
        """The newest public message of the newest table."""
        boards = [each for each in self.channel.messages.values() if is_board(each)]
        return max(boards, key=lambda each: (_table_of(each), each.id), default=None)

    @property
    def over(self):
        board = self.board
        return board is not None and any(words in board.text for words in _OVER)

    @property
    def made(self):
        return sum(map(acknowledged, self.moves))

    def panel(self, person):
        own = (each for each in reversed(self.channel.messages.values()) if each.only_for is person)
        return next((each for each in own if each.flags & COMPONENTS_V2), None)

    def play(self):
        self._tasks = self._tasks or [asyncio.create_task(self._sit(p)) for p in self.people]

    async def rest(self):
        """Take every finger off the screen."""
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        for task in tasks:
            with contextlib.suppress(asyncio.CancelledError):
                await task

    def tap(self, person, message, button):
        asked = self.discord.click(person, message, button.id)
        if button.action == "move":
            self.moves.append(asked)
        return asked

    def act(self, person):
        """Do what the screen calls for, if anything, and return the interaction."""
        board, host = self.board, person is self.people[0]
        if board is None or self.over:
            if host and (board is None or self.another):
                return self.discord.slash(
                    person, self.channel, f"{self.game} start", **self.options
                )
            return None
        panel = self.panel(person)
        if not buttons(board, "join") or (panel and _table_of(panel) == _table_of(board)):
            return self.move(person)
        if not host:
            seated = person.name in board.text
            return None if seated else self.tap(person, board, buttons(board, "join")[0])
        if all(each.name in board.text for each in self.people):
            return self.tap(person, board, buttons(board, "deal")[0])
        return None

    def move(self, person):
        panel, board = self.panel(person), self.board
        offered = buttons(panel, "move", "pick") if panel else []
        if not offered or (board and offered[0].table != _table_of(board)):
            return None
        return self.tap(person, panel, self._choose(offered))

    def _choose(self, offered):
        """Any choice that brings the game nearer its end."""
        for wanted in ("Ready", "Knock", "?", "Draw"):
            if found := [each for each in offered if each.label.endswith(wanted)]:
                return self.rng.choice(found)
        plays = [each for each in offered if not each.label.startswith(("Pick up", "Back"))]
        return self.rng.choice(plays[:2] or offered)

    def _look_again(self, person):
        """What a person does when the table says it is their turn, and their panel does not."""
        board = self.board
        if board and not self.over and not buttons(board, "join"):
            turn = board.text.partition("👉")[2].partition("\n")[0]
            if person.name in turn or "others" in turn or "Player " in turn:
                return self.tap(person, board, buttons(board, "cards")[0])
        return None

    async def _sit(self, person):
        changed = asyncio.Event()

        def watch(message):
            if message.author is BOT and message.only_for in (None, person):
                changed.set()

        self.channel.watchers.append(watch)
        try:
            while True:
                await asyncio.sleep(self.pause * self.rng.uniform(0.5, 1.5))
                changed.clear()
                asked = self.act(person)
                if asked is None and not await _within(self.patience, changed.wait()):
                    asked = self._look_again(person)
                if asked is not None:
                    await _within(self.patience, asked.answered())
                    if not asked.said or asked.said_plainly:
                        await asyncio.sleep(self.patience)
        finally:
            self.channel.watchers.remove(watch)


def _table_of(message):
    return next((each.table for each in buttons(message)), 0)


async def _within(seconds, waiting):
    try:
        async with asyncio.timeout(seconds):
            await waiting
    except TimeoutError:
        return False
    return True
