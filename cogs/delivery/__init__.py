"""Sends a table's screens to Discord. Delivery runs after a commit, and never undoes a move.

How a move reaches every screen, in reading order:

1. `displays`: `Displays` is told of each commit, and passes it to the table's `Display`.
2. `display`: the `Display` keeps the newest table, and asks its `Pacer` for a delivery.
3. `panel`: meanwhile the cog calls `show_panel`, which answers the mover with their `Panel`.
4. `pacer`, `answers_first`: once that answer is sent, the pacer has the `Display` refresh the other
   panels and update the table message.
5. `plan`: `next_step` chooses between editing, posting, pinging and deleting, from the
   `known_messages` and from whom the `pinger` wants pinged.
6. `table_message`: the `TableMessage` carries out each of those, until none is left.
7. `channel`: the `Channel` makes the calls, as the bot or through an interaction's token.
"""
