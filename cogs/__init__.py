"""The Discord side: slash commands, buttons, messages and their delivery."""
