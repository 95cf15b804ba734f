import pytest

from bot.games.golf import Golf
from bot.tables import (
    Status,
)
from bot.tables.steps import private
from tests.bot.tables.steps.builders import ANN, NOW, dealt, lobby_of, taking_part, who_sits


@pytest.mark.parametrize(
    ("chosen", "opponents"), [([], ["normal"]), (["easy"], ["easy"]), (["easy"] * 2, ["easy"] * 2)]
)
def test_a_private_game_is_dealt_at_once_with_an_opponent_and_its_person_is_in(chosen, opponents):
    table = private.deal(lobby_of(ANN, *chosen), NOW, "a salt")
    assert (table.status, who_sits(table)) == (Status.PLAYING, [ANN, *opponents])
    assert (table.is_private, table.seats[0]) == (True, taking_part(ANN))


def test_it_gets_as_many_computers_as_its_game_needs(monkeypatch):
    monkeypatch.setattr(Golf, "player_range", range(3, 13))
    assert who_sits(private.deal(lobby_of(ANN), NOW, "a salt")) == [ANN, "normal", "normal"]


def test_picking_a_table_up_makes_it_the_one_last_played_at():
    assert private.pick_up(dealt(ANN, "easy"), NOW).touched_at == NOW
