"""The public text of a table of Golf."""

from collections.abc import Sequence

from bot.games.golf import GolfOptions, GolfView, Knock, Layout, score
from bot.games.words import Voice, Words, bare, joined, laid_out, phrase, signed
from bot.render import text
from bot.render.drawing.from_seat import others_in_turn
from bot.render.golf import story
from bot.render.golf.grids import all_layouts, rows_of, scorecard
from bot.render.golf.seat import column_labels
from bot.render.latest import in_small_print
from bot.render.names import Player, bold_names, unescaped_names
from bot.render.text import bold, lines, paragraphs


def heading(view: GolfView) -> str:
    if limit := view.options.play_to:
        return phrase(
            "Golf · hole {hole} of {holes} · to {points}",
            hole=view.hole + 1,
            holes=view.options.holes,
            points=limit,
        )
    return phrase("Golf · hole {hole} of {holes}", hole=view.hole + 1, holes=view.options.holes)


def caption(view: GolfView, players: Sequence[Player]) -> str:
    if not view.over:
        return _latest(view, players)
    if view.last_hole and view.played_out:
        how = story.describe_hole(view.last_hole, bold_names(players))
        return in_small_print([*story.describe_moves(view, players, 1), how])
    return "" if view.holes else phrase("No hole was finished.")


def _latest(view: GolfView, players: Sequence[Player]) -> str:
    names = bold_names(players)
    first_round = view.turns < view.players
    moves = story.describe_moves(view, players, text.MOVES_SHOWN)
    if view.knocked and view.events[-1].move == Knock() and not view.over:
        moves.pop()  # `last_round` tells it.
    return lines(
        story.describe_hole(view.last_hole, names) if view.last_hole and first_round else "",
        text.last_moves(moves)
        or ("" if view.holes or view.knocked else phrase("The cards are dealt.")),
        story.last_round(view, names),
    )


def table_text(view: GolfView, players: Sequence[Player]) -> str:
    return lines(
        _latest(view, players),
        story.holding(view, bold_names(players)),
        story.describe_piles(view),
        all_layouts(view, players),
        scorecard(view, players),
    )


def result_text(view: GolfView, players: Sequence[Player], *, pictured: bool) -> str:
    cards = "" if pictured else all_layouts(view, players)
    if whole := lines(cards, scorecard(view, players, whole=True)):
        return Words(_whole_if_it_fits, whole, lines(cards, scorecard(view, players)))
    return phrase("No hole was finished.")


def _whole_if_it_fits(voice: Voice, whole: str, short: str) -> str:
    said = voice.say(whole)
    return said if text.length(text.text_suits(said)) <= text.RESULT_LIMIT else voice.say(short)


def details(view: GolfView, players: Sequence[Player]) -> str:
    names = bold_names(players)
    state = lines(
        bold(heading(view)),
        text.whose_turn(view.to_act, names),
        story.last_round(view, names),
        story.holding(view, names),
        "" if view.over else story.describe_piles(view),
        *story.describe_moves(view, players, 2),
        laid_out("-# {key}", key=phrase("Cards are listed row by row; ? is face down.")),
    )
    return paragraphs(
        state,
        *(
            lines(text.noted(names[seat], player), *_seat_details(view, seat))
            for seat, player in enumerate(players)
        ),
    )


def _seat_details(view: GolfView, seat: int) -> list[Words]:
    found = []
    if len(view.holes) == view.hole:
        found.append(phrase("Now: {cards}", cards=_in_code(view.layouts[seat], view.options)))
    if hole := view.last_hole:
        cards = _in_code(hole.layouts[seat], view.options)
        scores = ", ".join(signed(each[seat]) for each in view.holes)
        total = signed(view.totals[seat])
        found += [
            phrase("Hole {hole}: {cards}", hole=hole.number + 1, cards=cards),
            phrase("Scores: {scores}. Total {total}.", scores=scores, total=total),
        ]
    return found


def _in_code(layout: Layout, options: GolfOptions) -> Words:
    """A layout as text even where cards are emojis, since this is for a screen reader."""
    return laid_out("`{cards}`", cards=_listed(layout, options))


def _listed(layout: Layout, options: GolfOptions) -> Words:
    return joined(" / ", (Words(bare, row) for row in rows_of(layout, options)))


def alt_text(view: GolfView, players: Sequence[Player]) -> str:
    names = unescaped_names(players)
    if hole := story.hole_to_picture(view):
        layouts: Sequence[Layout] = hole.layouts
        state: list[str] = [story.describe_hole(hole, names)]
    else:
        layouts = view.layouts
        state = [
            laid_out("{heading}.", heading=heading(view)),
            text.whose_turn(view.to_act, names),
            story.holding(view, names),
            story.describe_piles(view),
        ]
    seats = [
        _describe_seat(name, layout, view.options)
        for name, layout in zip(names, layouts, strict=True)
    ]
    return text.as_alt_text([*state, *seats])


def seat_alt_text(view: GolfView, players: Sequence[Player]) -> str:
    assert view.seat is not None
    names, own, hole = (
        unescaped_names(players),
        view.layouts[view.seat],
        story.hole_above_seat(view),
    )
    others = others_in_turn(view)
    above = [view.seat, *others] if hole else others
    columns = joined(", ", column_labels(view, own))
    totals = joined(
        ", ",
        (
            laid_out("{name} {total}", name=names[seat], total=signed(view.totals[seat]))
            for seat in (view.seat, *others)
        ),
    )
    return text.as_alt_text(
        [
            laid_out("{heading}.", heading=heading(view)),
            text.whose_turn(view.to_act, names),
            phrase("You hold {card}.", card=text.shown(view.drawn))
            if view.drawn and view.legal_moves
            else "",
            _describe_seat(names[view.seat], own, view.options),
            phrase("Your columns score {scores}.", scores=columns) if any(own) else "",
            story.describe_piles(view),
            story.describe_hole(hole, names) if hole else story.last_round(view, names),
            *(
                _describe_seat(names[seat], (hole or view).layouts[seat], view.options)
                for seat in above
            ),
            phrase("Totals: {totals}.", totals=totals) if view.holes else "",
        ]
    )


def _describe_seat(name: str, layout: Layout, options: GolfOptions) -> Words:
    if not any(layout):
        return phrase("{name}: all face down.", name=name)
    cards, points = _listed(layout, options), signed(score(layout, options))
    return phrase("{name}: {cards}, showing {score}.", name=name, cards=cards, score=points)
