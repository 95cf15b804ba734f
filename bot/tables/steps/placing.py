"""The finishing places at a table that has ended, and for whom they count."""

from dataclasses import replace

from bot.games import View
from bot.games.game import places_by
from bot.results.outcome import Finisher, Outcome
from bot.tables.model.seat import Presence
from bot.tables.model.table import Ending, Table


def cards_seen(table: Table) -> bool:
    """Whether anybody has seen enough to know if they like the deal."""
    game = table.game
    if game.under_way or table.have_played:
        return True
    own: View = replace(game.view(0), seat=None, legal_moves=())
    public: View = game.view(None)
    return own != public


def has_standings(table: Table) -> bool:
    """Whether the game is far enough on to say who leads: in Golf, after a finished hole."""
    game = table.game
    return game.over or (bool(game.rounds) if table.options.scoring else game.under_way)


def totals(table: Table) -> list[int]:
    """By seat, the sum of the finished rounds."""
    rounds = table.game.rounds
    return [sum(scores[index] for scores in rounds) for index in range(len(table.seats))]


def _standings(table: Table) -> list[int]:
    """The places by the cards alone. An unfinished round is left out, as cards lie face down."""
    if not has_standings(table):
        return [1] * len(table.seats)
    if table.options.scoring and not table.game.over:
        return places_by(totals(table))
    return table.game.standings().places


def won_by_staying(table: Table) -> bool:
    """Whether the last person left comes first, whatever their cards."""
    if table.ending is Ending.GAVE_WAY and not table.dealt_alone:
        return _one_person_left(table) and not anyone_excused(table)
    return table.ending is Ending.CLAIMED


def anyone_excused(table: Table) -> bool:
    """Whether a blameless player was removed. Then the cards decide, or removal could win it."""
    return any(seat.excused for seat in table.seats)


def _one_person_left(table: Table) -> bool:
    return sum(seat.occupied and seat.dealt_in for seat in table.seats) == 1


def only_against_leavers(table: Table) -> bool:
    """Whether only those who left lose by this game, and those who stayed gain nothing."""
    if table.dealt_alone or won_by_staying(table):
        return False
    displaced = table.ending is Ending.GAVE_WAY and not _one_person_left(table)
    return displaced or not has_standings(table)


def forfeits(table: Table, index: int) -> bool:
    """Whether this seat's person is placed last, whatever their cards."""
    if table.recorded and table.recorded.places:
        return index in table.recorded.left
    seat, game = table.seats[index], table.game
    if table.played_through and seat.missed and not (seat.touched or index in table.have_played):
        return True  # They never came, though the game was too short for them to be marked away.
    if not seat.dealt_in or seat.excused or _went_out(table, index):
        return False
    # Against computers, breaking off is resigning, or one could keep only the good games.
    if table.dealt_alone and not (game.over or table.played_through):
        return True
    if seat.presence is Presence.AWAY:  # Unless they still had time to come back.
        return not seat.called and table.ending is not Ending.GAVE_WAY
    return seat.presence is Presence.GONE


def _went_out(table: Table, index: int) -> bool:
    """Whether the seat went out while its person was still there, and not by the stand-in."""
    seat, out = table.seats[index], table.game.out
    if index in out and seat.presence is Presence.GONE and seat.left_turn is not None:
        return dict(zip(out, table.exit_turns, strict=False)).get(index, -1) < seat.left_turn
    return index in out


def places(table: Table) -> list[int]:
    """The places at a finished table, by seat. Stored places are never worked out again."""
    if table.recorded and table.recorded.places:
        return list(table.recorded.places)
    standings = _standings(table)
    people = [index for index, seat in enumerate(table.seats) if seat.dealt_in]
    all_forfeit = all(forfeits(table, index) for index in people)

    def rank(index: int) -> tuple[int, int]:
        seat = table.seats[index]
        if index in table.game.out and not forfeits(table, index):
            return 0, standings[index]
        if forfeits(table, index):
            # If nobody stayed, the first to go must not earn a draw by it.
            return 3, -(seat.left_turn or 0) if all_forfeit else 0
        if won_by_staying(table) and seat.dealt_in:
            return 1, 0
        return 2, standings[index]

    return places_by([rank(index) for index in range(len(table.seats))])


def is_draw(table: Table) -> bool:
    """Whether first place is shared by all the people or, against computers alone, by all."""
    if only_against_leavers(table):
        return False
    rivals = [
        place
        for seat, place in zip(table.seats, places(table), strict=True)
        if seat.dealt_in or table.dealt_alone
    ]
    return set(rivals) == {1}


def outcome(table: Table) -> Outcome:
    assert table.ended_at is not None
    finishers = tuple(
        Finisher(
            seat=index,
            user_id=seat.user_id if seat.dealt_in else None,
            name=seat.name,
            level=seat.level or seat.took_over,
            place=place,
            forfeit=forfeits(table, index),
            scores=tuple(scores[index] for scores in table.game.rounds),
            touched=table.has_touched(index),
            excused=seat.excused,
        )
        for index, (seat, place) in enumerate(zip(table.seats, places(table), strict=True))
    )
    return Outcome(
        table_id=table.id,
        guild_id=table.guild_id,
        game=table.game_name,
        scoring=table.options.scoring,
        ended_at=table.ended_at,
        hinted=table.hinted,
        complete=table.game.over,
        finishers=finishers,
        only_against_leavers=only_against_leavers(table),
        restored=table.restored,
    )
