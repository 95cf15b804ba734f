"""Tournaments: rounds of tables, seated by the standings. docs/tournaments.md has the rules.

`tournament` is the value, `steps` what people do to it, and `rounds` how it goes on by itself.
`seating` and `scoring` are plain functions of numbers. The cogs use `tournaments` and `matches`.
"""
