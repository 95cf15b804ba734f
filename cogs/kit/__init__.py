"""The base classes of the bot and of every cog, with the one error handler."""
