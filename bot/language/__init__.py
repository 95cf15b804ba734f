"""The languages that the bot speaks. `Words` is in `bot.games`, where the rules can import it."""
