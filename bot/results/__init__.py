"""What follows from finished games: ratings, leaderboards, seasons, history and stats."""
