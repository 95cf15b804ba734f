"""A page of past games."""

from collections.abc import Mapping
from functools import partial

from bot import render
from bot.games import game_type
from bot.games.game import places_by
from bot.games.words import joined, laid_out, ordinal, phrase, plural, signed, term
from bot.render.names import FORMER_PLAYER, plain_names
from bot.render.text import bold, lines
from bot.results.history import History, PastGame
from bot.results.outcome import CountsAs, Finisher
from cogs.core.messages.pages import NEWER_OLDER, page_buttons
from cogs.core.messages.parts import HOW_TO_START, LEVEL_NAMES, dotted, relative, small, title
from cogs.core.messages.screen import Block, File, Row, Screen
from cogs.stats.taps import HistoryPage

_FINISHERS_SHOWN = 6
_KINDS = {
    CountsAs.RATED: phrase("rated"),
    CountsAs.UNRATED: phrase("not rated"),
    CountsAs.FRIENDLY: phrase("friendly"),
    CountsAs.SOLO: phrase("solo"),
    CountsAs.HINTED: phrase("helped"),
}
_HOW_TO_CHECK = phrase(
    "Each file is a game's record. `tableside replay FILE` checks its deal and moves."
)
_NO_FILES = phrase("To give you the records here, I need the **Attach Files** permission.")


def history_screen(
    history: History,
    user_id: int | None,
    records: Mapping[int, bytes | None] | None,
    extra_buttons: Row,
) -> Screen:
    """`records` are by table, or None where no file may be attached."""
    # The extra buttons are at the top, since five games and their files fill a phone.
    blocks: list[Block] = [title(phrase("Recent games")), extra_buttons]
    for game in history.games:
        blocks.append(_summary(game))
        if records and (record := records[game.table_id]):
            blocks.append(File(f"{game.game}-{game.table_id}.json", record))
    if history.games:
        blocks.append(small(_HOW_TO_CHECK if records else _NO_FILES))
    else:
        blocks.append(phrase("There are none yet. Start one with {start}.", start=HOW_TO_START))
    tap_for = partial(HistoryPage, user_id or 0)
    return Screen.of(*blocks, page_buttons(history.page, history.more, tap_for, NEWER_OLDER))


def _summary(game: PastGame) -> str:
    kind = game_type(game.game)
    heading = dotted(
        joined(" ", (bold(kind.title), relative(game.ended_at))),
        game.scoring and kind.options_type.scoring_title(game.scoring),
        _KINDS[CountsAs(game.kind)],
        None if game.complete else phrase("ended early"),
    )
    names = _names(game)
    finishers = [
        _finisher(each, names[each.seat], _totals_gave_places(game))
        for each in game.finishers[:_FINISHERS_SHOWN]
    ]
    if others := len(game.finishers) - len(finishers):
        finishers.append(plural("and {count} more", "and {count} more", others))
    return lines(heading, *finishers)


def _names(game: PastGame) -> dict[int, str]:
    """Return names by seat, numbering two people of one name as the table did."""
    seated = sorted(game.finishers, key=lambda each: each.seat)
    players = [
        render.Player(each.name if each.user_id or each.level else FORMER_PLAYER) for each in seated
    ]
    return {each.seat: name for each, name in zip(seated, plain_names(players), strict=True)}


def _totals_gave_places(game: PastGame) -> bool:
    """Whether the totals explain the places. A claimed win or a result of schema 0001 may not."""
    stayed = [each for each in game.finishers if not each.forfeit]
    by_totals = places_by([sum(each.scores) for each in stayed])
    return game.complete or by_totals == [each.place for each in stayed]


def _finisher(finisher: Finisher, name: str, with_total: bool) -> str:
    if finisher.level:
        name = term("computer ({level})", level=LEVEL_NAMES[finisher.level])
    if finisher.forfeit:
        return phrase("`last` {name} · didn't finish", name=name)
    total = signed(sum(finisher.scores)) if finisher.scores and with_total else None
    return dotted(laid_out("`{place}` {name}", place=ordinal(finisher.place), name=name), total)
