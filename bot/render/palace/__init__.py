"""Palace in words and pictures: the functions that `bot.render` looks up here by name."""

# ruff: noqa: F401
from bot.render.palace.felt import picture
from bot.render.palace.panel import move_label, prompt, tip
from bot.render.palace.rules import rules_summary, rules_text
from bot.render.palace.story import news
from bot.render.palace.table import (
    alt_text,
    caption,
    details,
    heading,
    result_text,
    standing,
    table_text,
)
