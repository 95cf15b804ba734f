"""Whole games through the real command tree, with a restart in the middle."""

import json
import re
from random import Random

import pytest

from bot.computer import choose_move
from bot.games.cards import packs
from bot.games.record import read_record, replay
from bot.render.drawing.emojis import name_of
from tests.bot.games.hidden import rearranged
from tests.support.world import buttons, labels, moves, sensible, text

CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")
EPHEMERAL, UPDATE = 64, 7
EMOJIS = {name_of(card): str(card) for card in packs(1)}


def cards_in(value):
    """Every card named in a view's `repr`, or in a request's body."""
    if not isinstance(value, dict):
        found = re.findall(r"Rank\.\w+: (\d+)>, suit=<Suit\.\w+: '(.)'", repr(value))
        letters = {"11": "J", "12": "Q", "13": "K", "14": "A"}
        return {letters.get(rank, rank) + suit for rank, suit in found}
    sent = json.dumps(value, ensure_ascii=False)
    emojis = re.findall(r'(?:<:|"name": ")(\w+)', sent)
    return {*CARD.findall(sent), *(EMOJIS[name] for name in emojis if name in EMOJIS)}


def assert_no_hidden_card_was_named(world, since, game):
    """With one pack every card has its own name, so any that was sent must be in a view."""
    backend = world.env.backend
    for call in world.env.http_requests[since:]:
        body = call.json or {}
        seat = None
        if call.path.startswith(("/interactions/", "/webhooks/")):
            interaction = backend.interaction_by_token(call.path.split("/")[3])
            target = call.path.rpartition("/")[2]
            message_id = int(target) if target.isdecimal() else interaction.message_id
            message = backend.messages[world.channel.id].get(message_id)
            if call.method == "POST" and body.get("type") != UPDATE:
                private = body.get("data", body).get("flags", 0) & EPHEMERAL
            else:
                private = message and not message.visible_to(world.mod.id)
            seat = world.seats[interaction.user_id] if private else None
        assert cards_in(body) <= cards_in(game.view(seat))


async def all_that_is_shown(world, person):
    """Everything that a person can get the bot to send them just now."""
    game = world.table.game_name
    await world.slash(person, "table")
    board = world.table_message
    shown = [text(board), labels(board), await board.attachments[0].read()]
    shown += [
        item.description for c in board.components[0].children for item in getattr(c, "items", ())
    ]
    shown.append(text(await world.tap(person, "Details")))
    hand = (await world.slash(person, "hand")).response
    shown += [text(hand), [(b.label, b.emoji, b.custom_id) for b in buttons(hand, enabled=False)]]
    shown += [await picture.read() for picture in hand.message.attachments]
    shown.append(await person.autocomplete(world.channel, "move", "move", ""))
    shown.append(text(await world.type_move(person, "replace 99" if game == "golf" else "blind 9")))
    return shown


async def assert_nothing_depends_on_hidden_cards(world, person, rng):
    game = world.table.game
    before = await all_that_is_shown(world, person)
    world.rig(rearranged(game, world.table.find_seat(person.id), rng))
    after = await all_that_is_shown(world, person)
    world.rig(game)
    assert after == before


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("golf", {"holes": 2}),
        pytest.param("golf", {"holes": 1, "cards": 8}, marks=pytest.mark.long),
        pytest.param("palace", {}, marks=pytest.mark.long),
    ],
    ids=["six-card golf", "eight-card golf", "palace"],
)
async def test_three_people_play_by_slash_command_from_start_to_leaderboard(world, game, options):
    people, rng = (world.ann, world.bo, world.cy), Random(1)
    if "cards" not in options:
        await world.show_emojis()
    await world.slash(world.ann, f"{game} start", **options)
    await world.slash(world.bo, "join")
    await world.restart()
    await world.slash(world.cy, "join")
    commitment = world.table.commitment
    assert commitment in text(await world.under_more(world.ann, "Details"))
    dealt = await world.slash(world.ann, "deal")
    world.seats = {person.id: seat for seat, person in enumerate(people)}
    shadow = world.table.game.copy()

    while table := world.table:
        if table.move_count == 15:
            await world.restart()
            assert world.table.game.view(0) == shadow.view(0)
        if table.move_count % 7 == 0:
            await assert_nothing_depends_on_hidden_cards(
                world, rng.choice([*people, world.mod]), rng
            )
        seat = shadow.to_act[0]
        move = choose_move(shadow.view(seat), "normal", rng)
        since = len(world.env.http_requests)
        assert (await world.type_move(people[seat], move)).ephemeral
        shadow.play(seat, move)
        if not shadow.over:
            assert world.table.move_count == table.move_count + 1
            assert_no_hidden_card_was_named(world, since, shadow)
            assert table.secret not in text(world.table_message)

    assert len(world.public()) == 1
    winner = ["Ann", "Bo", "Cy"][shadow.result().places.index(1)]
    assert f"1st: {winner}" in text(world.table_message)
    await world.tap(world.cy, "Details")
    await world.tap_on_panel(world.cy, "Record")
    assert commitment in text(world.panel(world.cy))
    record = read_record(await world.panel(world.cy).attachments[-1].read())
    assert replay(record).result() == shadow.result()
    assert (record.proof.commitment, record.proof.salt) == (commitment, str(dealt._interaction.id))
    board = text(await world.slash(world.cy, "leaderboard", game=game))
    assert all(name in board for name in ("Ann", "Bo", "Cy"))
    assert board.index(winner) == min(board.index(name) for name in ("Ann", "Bo", "Cy"))


def face_up(view):
    return [card for card in view.seats[view.seat].face_up if card]


def of_rank(offered, move):
    return next(button for button in offered if button.custom_id.endswith(f":{move.rank}"))


@pytest.mark.parametrize(
    ("game", "options", "taps_a_turn"),
    [
        pytest.param("golf", {"holes": 2}, 2, marks=pytest.mark.long),
        ("golf", {"holes": 1, "cards": 4}, 2),
        pytest.param(
            "golf", {"holes": 1, "cards": 8, "last_turn": True}, 2, marks=pytest.mark.long
        ),
        ("golf", {"holes": 1, "cards": 9, "forced_flip": True, "jokers": True}, 2),
        pytest.param("palace", {}, 1, marks=pytest.mark.long),
        ("palace", {"preset": "pub rules"}, 1),
    ],
)
async def test_a_whole_game_is_played_by_buttons_alone(world, game, options, taps_a_turn):
    await world.deal(game, computers=1, **options)
    rng, counted = Random(2), set()
    while table := world.table:
        seat = table.awaited[0]
        person, view = world.seated(seat), table.game.view(seat)
        exempt = view.opening or str(view.legal_moves[0]).startswith("flip")
        taps = 0
        while (
            world.table and world.table.game.turn == table.game.turn and seat in world.table.awaited
        ):
            move = choose_move(world.table.game.view(seat), "normal", rng)
            offered = moves(world.panel(person))
            exact = [button for button in offered if button.custom_id.endswith(f":{move}")]
            if not (exact or exempt):  # Of several cards of a rank, it asks how many.
                assert sum(card.rank == move.rank for card in view.hand or face_up(view)) > 1
                await world.tap_a_move(person, lambda offered, move=move: of_rank(offered, move))
                offered, exempt = moves(world.panel(person)), True
                exact = [next(b for b in offered if b.custom_id.endswith(f":{move}"))]
            await world.tap_a_move(
                person, lambda offered, exact=exact: (exact or [sensible(offered)])[0]
            )
            taps += 1
        if not exempt:
            counted.add(taps)
    assert max(counted) == taps_a_turn
    assert "Rematch" in labels(world.table_message)
    assert all(moves(world.panel(person)) == [] for person in (world.ann, world.bo))
