"""What the displays of all tables share."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.tables import Tables
from bot.tables.records import Records
from bot.tables.tasks import Tasks
from cogs.delivery.answers_first import AnswersFirst
from cogs.delivery.painter import Painter
from cogs.pieces.voices import Voices
from cogs.screens.controls import Controls


@dataclass(frozen=True, slots=True)
class Services:
    tables: Tables
    records: Records
    controls: Mapping[str, Controls]
    """By the name of the game."""
    voices: Voices
    painter: Painter
    answers_first: AnswersFirst
    tasks: Tasks
