"""/tournament: what its players and its organiser can do, and the chores that keep it going."""
