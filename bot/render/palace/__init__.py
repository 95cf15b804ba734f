"""Palace in words and pictures."""

from bot.render.palace.felt import picture
from bot.render.palace.panel import move_label, panel_text, prompt, tip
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

__all__ = [
    "alt_text",
    "caption",
    "details",
    "heading",
    "move_label",
    "news",
    "panel_text",
    "picture",
    "prompt",
    "result_text",
    "rules_summary",
    "rules_text",
    "standing",
    "table_text",
    "tip",
]
