"""Finding your way: /play, /help, the welcome card, My games and /forget-me."""
