"""Everyone at a table taps at once."""

import asyncio

from tests.support.standin import Fault
from tests.support.standin.screens import buttons
from tests.trials.stage import staged


async def all_at_once(folder, *, rounds, tables):
    """In each round everyone taps twice on their panel, and once on the table, with no pause.

    A tap on the table can replace the panel that the same person is moving on, so that the answer
    to the move has nowhere to go. Up to three times the rounds are played to see enough answers.
    """
    async with staged(folder) as stage:
        games = ({"game": "golf", "holes": 18}, {"game": "palace"})
        parties = [stage.add_party(people=6, **games[n % 2]) for n in range(tables)]
        await stage.see_play(moves=1)
        for party in parties:
            await party.rest()
        # Requests overtake each other, as they do on a real network.
        stage.discord.faults.append(Fault(chance=0.3, delay=0.02))
        asked = []
        for played in range(3 * rounds):
            if played >= rounds and sum(party.made for party in parties) >= rounds / 2:
                break
            burst = [each for p in parties for person in p.people for each in _taps(p, person)]
            answers = await asyncio.gather(*(each.answered() for each in burst))
            assert all(answers), f"{answers.count(False)} of {len(burst)} taps had no answer."
            asked += burst
        figures = await stage.audit()
        mute = [each for each in asked if not each.said]
        assert not mute, f"{len(mute)} taps were deferred and then never answered."
        assert figures["moves acknowledged"] >= rounds / 2, "The games hardly moved."
        return {"taps": len(asked)} | figures


def _taps(party, person):
    panel, board = party.panel(person), party.table_message
    own = buttons(panel, "move", "pick") or buttons(panel, "cards") if panel else []
    looks = ("cards", "details") if own else ("cards",)
    public = buttons(board, "move") or buttons(board, *looks)
    for message, offered in (panel, own), (panel, own), (board, public):
        if offered:
            yield party.tap(person, message, party.rng.choice(offered))
