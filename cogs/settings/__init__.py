"""/settings, with a server's rules, presets and calendar."""
