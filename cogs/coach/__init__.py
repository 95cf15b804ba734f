"""Hints during a game, and the review after it."""
