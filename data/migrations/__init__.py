"""Alembic's scripts. A released migration never changes; add another to `versions`."""
