"""The commands of `tableside`, one module each.

Every worker process of the computer players imports the command line again, so a command
imports discord.py, SQLAlchemy, Pillow and pydantic only once it runs.
"""
