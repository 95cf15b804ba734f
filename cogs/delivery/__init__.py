"""Gets screens to Discord. It runs after a commit, and can undo nothing.

A move's way from the commit to every screen, in reading order:

1. `displays`: `bot.client` has `Displays` hear of each commit. It tells the table's `Display`.
2. `display`: the `Display` keeps the newest table, and asks its `Pacer` for a delivery.
3. `panel`: meanwhile the cog calls `show_panel`, and `Panel.answer` shows the mover their panel.
4. `pacer`, `answers_first`: once that answer is out, the pacer calls back `Display._refresh`, which
   has each other `Panel` edited if it would now look different, and then `Display._deliver`.
5. `known`, `plan`: from what is known of the table's message and its ping, and from whom `pinger`
   would call, `next_step` chooses what to do. When a step fails, `detours` may offer another.
6. `message`: the `TableMessage` takes those steps, until none is left.
7. `place`, `channel`: each step is a call to the table's `Place`, through a token or as the bot.
"""
