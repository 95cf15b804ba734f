"""Connections to SQLite and PostgreSQL, and the one writer."""
