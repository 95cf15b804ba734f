"""The errors that the rules raise. Each message is written for the player."""


class PlayerFacingError(Exception):
    """An error whose message is for a player. `str` gives its English; `words` is translatable."""

    @property
    def words(self) -> str:
        return self.args[0] if len(self.args) == 1 and isinstance(self.args[0], str) else str(self)


class IllegalMove(PlayerFacingError, ValueError):
    """The move cannot be made now. The game is unchanged."""


class UnreadableMove(IllegalMove):
    """The text is not a move of this game at all."""


class AmbiguousMove(IllegalMove):
    """The text may mean several legal moves. The message says how to type each."""


class InvalidOptions(PlayerFacingError, ValueError):
    """No game can be dealt with this name, number of players, seed or options."""
