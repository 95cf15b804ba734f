"""Programs that make the data that the computer players ship with."""
