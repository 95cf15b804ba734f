"""The choice of a server's language."""

from bot.games.words import phrase

TITLE = phrase("Language of the tables")
HOSTS = phrase("Tables in their host's language")
PRIVATE = phrase("Private messages follow each person's own language")
