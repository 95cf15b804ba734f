"""Each game's moves as keys. Only that game's own cog imports its module."""
