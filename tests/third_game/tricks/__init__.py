"""Tricks, a small third game. It changes with the code, as the other games do."""
