"""The public text of a table of Golf."""

from collections.abc import Sequence

from bot.games.golf import GolfOptions, GolfView, Layout, score
from bot.render import text
from bot.render.golf import story
from bot.render.golf.grids import all_layouts, rows_of, scorecard
from bot.render.names import Player, bold_names, spoken_names
from bot.render.text import lines, paragraphs, signed


def heading(view: GolfView) -> str:
    return f"Golf · hole {view.hole + 1} of {view.options.holes}"


def table_text(view: GolfView, players: Sequence[Player], *, pictured: bool) -> str:
    names = bold_names(players)
    first_round = view.turns < view.players
    return lines(
        story.hole_told(view, view.last_hole, names) if view.last_hole and first_round else "",
        text.last_moves(story.moves_told(view, names))
        or ("" if view.holes else "The cards are dealt."),
        story.last_round(view, names),
        "" if pictured else story.holding(view, names),
        "" if pictured else story.piles_told(view),
        "" if pictured else all_layouts(view, players),
        scorecard(view, players),
    )


def result_text(view: GolfView, players: Sequence[Player], *, pictured: bool) -> str:
    cards = "" if pictured else all_layouts(view, players)
    whole = lines(cards, scorecard(view, players, whole=True))
    if text.length(text.text_suits(whole)) > text.RESULT_LIMIT:
        return lines(cards, scorecard(view, players))
    return whole or "No hole was finished."


def details(view: GolfView, players: Sequence[Player]) -> str:
    names = bold_names(players)
    state = lines(
        f"**{heading(view)}**",
        text.whose_turn(view.to_act, names),
        story.last_round(view, names),
        story.holding(view, names),
        "" if view.over else story.piles_told(view),
        *story.moves_told(view, names)[-2:],
        "-# Cards are listed row by row; ? is face down.",
    )
    return paragraphs(
        state,
        *(
            lines(text.noted(names[seat], player), *_seat_details(view, seat))
            for seat, player in enumerate(players)
        ),
    )


def _seat_details(view: GolfView, seat: int) -> list[str]:
    found = []
    if len(view.holes) == view.hole:
        found.append(f"Now: `{_listed(view.layouts[seat], view.options)}`")
    if hole := view.last_hole:
        scores = ", ".join(signed(each[seat]) for each in view.holes)
        found += [
            f"Hole {hole.number + 1}: `{_listed(hole.layouts[seat], view.options)}`",
            f"Scores: {scores}. Total {signed(view.totals[seat])}.",
        ]
    return found


def _listed(layout: Layout, options: GolfOptions) -> str:
    return " / ".join(
        " ".join(str(card or "?") for card in row) for row in rows_of(layout, options)
    )


def alt_text(view: GolfView, players: Sequence[Player]) -> str:
    names = spoken_names(players)
    if hole := story.hole_on_show(view):
        layouts: Sequence[Layout] = hole.layouts
        state = [story.hole_told(view, hole, names)]
    else:
        layouts = view.layouts
        state = [
            f"{heading(view)}.",
            text.whose_turn(view.to_act, names),
            story.holding(view, names),
            story.piles_told(view),
        ]
    seats = [
        f"{name}: {_listed(layout, view.options)}, showing {signed(score(layout, view.options))}."
        if any(layout)
        else f"{name}: all face down."
        for name, layout in zip(names, layouts, strict=True)
    ]
    return text.as_alt_text([*state, *seats])
