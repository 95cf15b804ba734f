"""The ways in which the rules say no. Each message is written for the player."""


class IllegalMove(ValueError):
    """The move cannot be made now. The game is unchanged."""


class UnreadableMove(IllegalMove):
    """The text is not a move of this game at all."""


class InvalidOptions(ValueError):
    """The name, number of players, seed or options describe no game."""
