"""Programs that train the networks of the computer players."""
