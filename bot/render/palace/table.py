"""The public text of a table of Palace."""

from collections.abc import Sequence

from bot.games.palace import PalaceView
from bot.games.words import labelled, laid_out, phrase, term, terms
from bot.render import text
from bot.render.drawing.from_seat import others_in_turn
from bot.render.latest import in_small_print
from bot.render.names import Player, bold_names, unescaped_names
from bot.render.palace import story
from bot.render.palace.panel import describe_hand
from bot.render.text import bold, lines, paragraphs

_MOVES_IN_DETAILS = 12


def heading(view: PalaceView) -> str:
    return phrase("Palace · swapping cards") if view.opening else term("Palace")


def caption(view: PalaceView, players: Sequence[Player]) -> str:
    if not view.over:
        return _latest(view, players)
    return lines(in_small_print(story.describe_exits(view, players)), story.describe_deadlock(view))


def _latest(view: PalaceView, players: Sequence[Player]) -> str:
    moves = story.describe_moves(view, players, text.MOVES_SHOWN)
    return text.last_moves(moves) or phrase("The cards are dealt.")


def table_text(view: PalaceView, players: Sequence[Player]) -> str:
    return paragraphs(_latest(view, players), story.describe_middle(view), _seats(view, players))


def result_text(view: PalaceView, players: Sequence[Player], *, pictured: bool) -> str:
    return paragraphs(
        lines(*story.describe_moves(view, players, 2), story.describe_deadlock(view))
        or phrase("Nobody moved."),
        "" if pictured else _seats(view, players),
    )


def standing(view: PalaceView, seat: int) -> str:
    left = view.seats[seat].cards_left
    return terms("{count} card left", "{count} cards left", left) if left else ""


def details(view: PalaceView, players: Sequence[Player]) -> str:
    return paragraphs(
        lines(
            bold(heading(view)),
            text.whose_turn(view.to_act, bold_names(players)),
            story.describe_middle(view),
            story.describe_deadlock(view),
        ),
        _seats(view, players),
        lines(*story.describe_moves(view, players, _MOVES_IN_DETAILS)),
    )


def _seats(view: PalaceView, players: Sequence[Player]) -> str:
    names = bold_names(players)
    return lines(
        *(
            laid_out(
                "{arrow}{seat}",
                arrow="→ " if seat in view.to_act else "",
                seat=labelled(text.noted(names[seat], player), story.describe_seat(view, seat)),
            )
            for seat, player in enumerate(players)
        )
    )


def alt_text(view: PalaceView, players: Sequence[Player]) -> str:
    names = unescaped_names(players)
    return text.as_alt_text(
        [
            laid_out("{heading}.", heading=heading(view)),
            text.whose_turn(view.to_act, names),
            story.describe_middle(view),
            *(
                laid_out("{seat}.", seat=labelled(name, story.describe_seat(view, seat)))
                for seat, name in enumerate(names)
            ),
        ]
    )


def seat_alt_text(view: PalaceView, players: Sequence[Player]) -> str:
    assert view.seat is not None
    names = unescaped_names(players)
    return text.as_alt_text(
        [
            laid_out("{heading}.", heading=heading(view)),
            text.whose_turn(view.to_act, names),
            laid_out("{hand}.", hand=describe_hand(view)) if view.hand else "",
            story.describe_middle(view),
            *(
                laid_out("{seat}.", seat=labelled(names[seat], story.describe_seat(view, seat)))
                for seat in (view.seat, *others_in_turn(view))
            ),
        ]
    )
