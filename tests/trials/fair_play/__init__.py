"""Nobody profits: a seeded search for a way to cheat, at tables and in tournaments.

Honest people play with one schemer, who tries every action at random moments. A `Witness` notes
what everyone did, and `judge` holds each result to the same cards played on.
"""
