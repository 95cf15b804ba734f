"""Contests: daily deals and tournaments, which tables belong to. Nothing here knows of Discord.

A `Contest` is an immutable value that changes by pure steps, through the `ContestStore`. Its
`due_at` says when it next has something to do, and the `Agenda` then runs its handler.
"""
