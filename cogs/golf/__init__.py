"""Golf's commands and buttons."""
