"""/daily, its leaderboards and the day's post."""
