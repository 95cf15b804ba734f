"""What every feature is built on: the bot, the routing of taps and the one error handler."""
