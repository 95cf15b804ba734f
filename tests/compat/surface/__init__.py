"""The public surface as data: for each thing that is offered, by name, a few facts about it.

The fact's name says how a later release may differ: see `tests.compat.surface.breaks`.
"""
