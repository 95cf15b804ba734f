"""Tricks in words and pictures."""

from bot.games.words import both, counted, ordinal, signed
from bot.render import text
from bot.render.drawing import cards, table
from bot.render.drawing.canvas import LEFT, MARGIN, WIDTH, Canvas, chip
from bot.render.drawing.palette import FELT, INK, PAPER, SEAT, SKY
from bot.render.drawing.sketch import words
from bot.render.names import bold_names, picture_names, unescaped_names
from bot.render.text import lines, paragraphs, shown


def picture(view, players, voice):
    names, size = picture_names(players), cards.LARGE
    seats = table.row_of_seats(view.players, MARGIN, table.seat_width(view.players), 200)
    canvas = Canvas(400, voice)
    for seat, box in enumerate(seats):
        table.draw_seat(canvas, box, names[seat], players[seat], lit=seat in view.to_act)
        x, y = box.centre - size.width // 2, box.y + table.NAME_BAR + 12
        if seat < len(view.trick):
            canvas.put(cards.face(view.trick[seat], size), x, y)
            table.draw_change(canvas, x, y, size, SEAT)
        canvas.place(chip(counted(view.points[seat], "point"), 20, INK, SKY), x, box.bottom, LEFT)
    table.draw_stock(canvas, 44, 240, size, view.stock, 370)
    table.draw_caption(canvas, "The highest card wins", WIDTH // 2, 370)
    title = table.turn_line(names[view.to_act[0]], 250, voice) if view.to_act else None
    canvas.place(title or words("Game over", 40, PAPER, FELT), WIDTH // 2, 290)
    return canvas.png()


def _points(view, names):
    return [f"{name} has {points}." for name, points in zip(names, view.points, strict=True)]


def alt_text(view, players):
    names = unescaped_names(players)
    return text.as_alt_text([text.whose_turn(view.to_act, names), *_points(view, names)])


def heading(view):
    return f"Tricks · {ordinal(len(view.trick) + 1)} card"


def caption(view, players):
    if view.over:
        return result_text(view, players, pictured=True)
    played = [f"{shown(card)} was played." for card in view.trick]
    return lines(f"**{heading(view)}**", text.last_moves(played) or "A new trick.")


def table_text(view, players):
    return paragraphs(caption(view, players), lines(*_points(view, bold_names(players))))


def result_text(view, players, *, pictured):
    return f"The tricks cost {both(signed(points) for points in view.points)}."


def details(view, players):
    names = map(text.noted, bold_names(players), players)
    return lines(f"**{heading(view)}**", *_points(view, names))


def news(view, players):
    return ""


def prompt(view, players):
    return "Your hand: " + (shown(*view.hand) if view.hand else "empty")


def tip(view):
    return "Play the highest card of each trick."


def rules_text(options):
    return f"## Tricks\nEach player gets {options.cards} cards. The fewest points win."


def rules_summary(options):
    return " · ".join([counted(options.cards, "card"), *text.switches_changed(options)])


def move_label(view, move):
    return f"Play {move.rank.spoken}"
