"""What a table counts for, as it is told before the result."""

from bot.games.words import both, joined, phrase, plural
from bot.render.names import plain_names
from bot.results.daily_limit import RATED_GAMES_A_DAY
from bot.results.verdict import FRIENDLY, RESTORED
from bot.tables import Stakes, Table
from cogs.core.messages.parts import players

_PAIRS_NAMED = 3


def stakes_line(table: Table) -> str:
    if table.is_restored:
        return RESTORED
    if table.is_friendly:
        return FRIENDLY
    if table.terms.stakes is not Stakes.RATED:
        return ""
    if len(table.dealt_in) < 2:
        alone = phrase("Rated if someone joins. Alone, you play for the solo leaderboard.")
        return phrase("Not rated: it takes two people who play.") if table.is_dealt else alone
    return _over_the_limit(table) or phrase("A rated game.")


def _over_the_limit(table: Table) -> str:
    names, people = plain_names(players(table)), set(table.dealt_in)
    pairs = [
        both(names[i] for i in pair) for pair in table.terms.unrated_pairs if {*pair} <= people
    ]
    if not pairs:
        return ""
    return plural(
        "Not rated between {pairs}: only {count} game a day against any one person is.",
        "Not rated between {pairs}: only {count} games a day against any one person are.",
        RATED_GAMES_A_DAY,
        pairs=joined("; ", (*pairs[:_PAIRS_NAMED], "…" if pairs[_PAIRS_NAMED:] else "")),
    )
