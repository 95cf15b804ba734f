"""Brings messages up to date with the tables. It runs after a commit, and can undo nothing."""
