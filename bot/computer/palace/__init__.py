"""Palace's computer players."""

from bot.computer.brain import Brain
from bot.computer.palace import advice, casual, hard, partners, review
from bot.computer.palace.rules import UNDERSTOOD

BRAIN = Brain(
    normal=casual.normal,
    easy=casual.easy,
    hard=hard.hard,
    partners={"thumb": partners.thumb},
    explain=advice.explain,
    mistakes=review.mistakes,
    understands=UNDERSTOOD,
    grade=review.grade,
)
