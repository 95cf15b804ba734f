"""Tricks, a third game, written by the first release's "Adding a game".

It stands for other people's games, so its four modules are never brought up to date.
"""
