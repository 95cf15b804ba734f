"""`tableside run`: the live bot."""

from bot.cli.terminal import BAD_SETUP, fail, settings_or_fail
from bot.cli.token import missing_token_message


def command() -> None:
    """Connect to Discord and play.

    Exits 0 when stopped, 75 if it is worth starting again later, and 78 if it is not.
    """
    settings = settings_or_fail()
    if settings.discord_token is None:
        fail(missing_token_message(), BAD_SETUP)

    from bot.cli.run.process import run

    run(settings, settings.discord_token.get_secret_value())
