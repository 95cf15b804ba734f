"""Palace's commands and buttons."""
