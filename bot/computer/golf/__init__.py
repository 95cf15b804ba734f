"""Golf's computer players."""

from bot.computer.brain import Brain
from bot.computer.golf import advice, casual, hard, partners, review

BRAIN = Brain(
    normal=casual.normal,
    easy=casual.easy,
    hard=hard.hard,
    partners={"thumb": partners.thumb, "lookahead": partners.lookahead},
    explain=advice.explain,
    mistakes=review.mistakes,
    understands={
        *("cards", "holes", "packs", "last_turn", "forced_flip", "jokers", "double_pair"),
        *("joker_value", "two_value", "knock", "out_penalty", "four_pairs", "lines", "play_to"),
    },
    grade=review.grade,
)
