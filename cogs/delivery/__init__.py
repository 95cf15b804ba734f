"""Gets screens to Discord. It runs after a commit, and can undo nothing.

A move's way from the commit to every screen, in reading order:

1. `displays`: `Displays` hears of the commit, and tells the table's `Display`.
2. `display`: the `Display` keeps the newest table, and asks its `Pacer` for a delivery.
3. `pacer`: once the player who moved has their answer, the delivery begins.
4. `panel`: each player's `Panel` that would now look different is edited.
5. `message`: the `TableMessage` takes the steps that `plan.next_step` chooses, until none is left.
   When one fails, `detours` says whether another may stand in for it.
6. `channel`: each step is a call to the table's `Place`, through a token or as the bot.
"""
