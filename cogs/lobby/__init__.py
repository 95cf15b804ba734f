"""Opening a table and getting a seat at it: `start`, the lobby, the rematch and late-comers."""
