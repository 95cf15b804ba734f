"""Everyone in a server plays the same game."""

import asyncio
from dataclasses import replace

from bot.computer.pool import ComputerPool
from bot.contests.daily import deal
from bot.games import game_type
from bot.games.golf import Golf
from bot.games.record import read_record, replay
from bot.tables.steps import computers
from tests.bot.contests.daily.club import quickest
from tests.support.room import PEOPLE

ANN, BO, CY = PEOPLE


def dawdling(view):
    """Throws away every card of the stock in the first hole, which then lasts 50 turns each."""
    if view.opening or view.hole:
        return quickest(view)
    return "draw stock" if view.drawn is None else "discard"


def holes_as_dealt(options, choose):
    """Every card at the start of each hole, and whether any stock ran out."""
    game, dealt, ran_out = Golf(2, "a seed", options), {}, False
    while not game.over:
        view = game.view(game.to_act[0])
        dealt.setdefault(view.hole, (*game._cards, *game._discards, *game._stock))
        ran_out |= bool(view.reshuffled)
        game.play(view.seat, choose(view))
    return dealt, ran_out


def test_later_holes_are_dealt_alike_even_after_a_stock_has_run_out():
    quick, _ = holes_as_dealt(deal.OPTIONS, quickest)
    assert holes_as_dealt(deal.OPTIONS, dawdling) == (quick, True)
    assert len(set(quick.values())) == 3
    usual = replace(deal.OPTIONS, same_deals=False)
    assert holes_as_dealt(usual, dawdling)[0] != holes_as_dealt(usual, quickest)[0]


def test_the_option_is_neither_offered_nor_written_in_other_games():
    kind = game_type("golf").options_type
    assert "same_deals" not in [each.name for each in kind.declared()]
    assert "same_deals" not in kind().as_dict()
    assert kind.read(deal.OPTIONS.as_dict()) == deal.OPTIONS


async def test_the_same_moves_give_the_same_game_whatever_the_load_or_the_haste(club):
    swamped = ComputerPool(0)
    swamped.close()
    tables = await club.play(ANN), await club.play(BO, computer_pool=swamped, hasty=True)
    club.time = (await club.day(tables[0])).closes_at
    first, second = [
        read_record(await club.tables.store.game_record(t.id, club.time)) for t in tables
    ]
    assert first.moves == second.moves and first.seed == second.seed
    assert replay(first).result() == tables[1].game.result()
    assert swamped.fallbacks  # So the second game was played with no worker.


async def test_the_opponent_waits_for_the_persons_opening(club):
    assert computers.to_move(await club.sit(ANN)) == []


async def test_whoever_makes_the_moves_of_par_makes_par(club):
    day = await club.day(await club.sit(ANN))
    moves = (move for seat, move in day.par_moves if seat == 0)
    await club.play(ANN, lambda view: next(moves))
    assert (await club.daily_deals.leaderboard(1, ANN.id)).own.to_par == 0
    assert await club.daily_deals.par_record(1, day.date) is None
    club.time = day.closes_at
    own, computer = (
        replay(read_record(await club.daily_deals.par_record(1, day.date))).result().totals
    )
    assert own - computer == day.par


async def test_a_rush_makes_one_day_and_one_table_each_and_another_server_differs(club):
    ann, again, bo = await asyncio.gather(club.sit(ANN), club.sit(ANN), club.sit(BO))
    assert ann.id == again.id != bo.id and ann.seed == bo.seed
    assert (await club.sit(ANN, guild_id=2)).seed != ann.seed
