"""Stopping or interrupting a game: /end, /leave, /kick and /pause."""
