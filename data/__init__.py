"""Schema, migrations and queries: the only SQL in the project."""
