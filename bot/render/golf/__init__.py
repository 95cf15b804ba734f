"""Golf in words and pictures."""

from bot.render.golf.felt import picture
from bot.render.golf.panel import move_label, panel_text, prompt, tip
from bot.render.golf.rules import rules_summary, rules_text
from bot.render.golf.story import news
from bot.render.golf.table import alt_text, caption, details, heading, result_text, table_text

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
    "table_text",
    "tip",
]
