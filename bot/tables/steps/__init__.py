"""What can happen at a table, as pure functions from one table to the next."""
