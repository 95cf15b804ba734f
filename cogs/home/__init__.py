"""Finding your way: /help, /rules, /tables and /forget-me."""
