"""Palace's moves and their notation."""

from dataclasses import dataclass

from bot.games.cards import Rank
from bot.games.errors import UnreadableMove
from bot.games.game import Move
from bot.games.spelling import rank_readings, read_position, read_rank
from bot.games.vocabulary import Vocabulary
from bot.games.words import phrase, plural


@dataclass(frozen=True, slots=True)
class Swap(Move):
    hand: Rank
    table: Rank

    def __str__(self) -> str:
        return f"swap {self.hand} {self.table}"


@dataclass(frozen=True, slots=True)
class Ready(Move):
    def __str__(self) -> str:
        return "ready"


@dataclass(frozen=True, slots=True)
class Play(Move):
    rank: Rank
    count: int = 1

    def __str__(self) -> str:
        return "play" + f" {self.rank}" * self.count


@dataclass(frozen=True, slots=True)
class PickUp(Move):
    card: Rank | None = None
    """The face-up card that goes into the hand with the pile."""

    def __str__(self) -> str:
        return "pickup" if self.card is None else f"pickup {self.card}"


@dataclass(frozen=True, slots=True)
class Luck(Move):
    def __str__(self) -> str:
        return "luck"


@dataclass(frozen=True, slots=True)
class Blind(Move):
    position: int

    def __str__(self) -> str:
        return f"blind {self.position}"


def readings(verb: str, rest: str, vocabulary: Vocabulary) -> list[Move]:
    match verb, rest:
        case "play", _:
            alike = [ranks for ranks in rank_readings(rest, vocabulary) if len(set(ranks)) == 1]
            if not alike:
                raise UnreadableMove(phrase("The cards of one play share a rank, such as `7 7`."))
            return [Play(ranks[0], len(ranks)) for ranks in alike]
        case "swap", "a joker":  # The notation of an ace and a joker, and not an article.
            return [Swap(Rank.ACE, Rank.JOKER)]
        case "swap", _:
            ranks = rank_readings(rest, vocabulary)[0]
            if len(ranks) != 2:
                raise UnreadableMove(
                    phrase("A swap names one card in your hand and one on the table.")
                )
            return [Swap(*ranks)]
        case "pickup", _:
            return [PickUp(read_rank(rest, vocabulary) if rest else None)]
        case "blind", _:
            return [Blind(read_position(rest))]
        case "luck", "":
            return [Luck()]
        case "ready", "":
            return [Ready()]
    raise UnreadableMove(phrase("Palace's moves are swap, ready, play, pickup, luck and blind."))


def how_to_type(play: Play) -> str:
    return plural(
        "For {count} card, type `{cards}`.",
        "For {count} cards, type `{cards}`.",
        play.count,
        cards=str(play).removeprefix("play "),
    )
