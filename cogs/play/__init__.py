"""A game in progress and its result: the table's message, panels and moves."""
