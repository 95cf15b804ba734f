"""Events: things that tables belong to, such as a tournament. Nothing here knows of Discord.

An `Event` is an immutable value that changes by pure steps, through `Events`. Its `due_at` says
when it next has something to do, and the `Agenda` then has that done. See docs/events.md.
"""
