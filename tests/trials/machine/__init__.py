"""Several people do anything, in any order, and some things must stay true throughout.

To cover a new command, add an `@action` to `actions.py`; its buttons are tapped without more ado.
To hold a new promise, add a `@check` to `checks.py`.
"""
