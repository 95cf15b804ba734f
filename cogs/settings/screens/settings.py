"""A server's settings."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot import render
from bot.games import GAMES, game_type
from bot.games.words import laid_out, phrase
from bot.language.catalogues import IN_ENGLISH, languages, own_name
from bot.render.text import lines
from bot.servers.servers import ServerSettings
from bot.tables import Pace
from cogs.core.messages.parts import small, title
from cogs.core.messages.screen import (
    MOST_CHOICES,
    Button,
    ChannelSelect,
    Choice,
    Row,
    Screen,
    Select,
    in_rows,
)
from cogs.core.messages.taps import UnknownTap
from cogs.home.taps import PostWelcome
from cogs.lobby.screens import rules_editor
from cogs.settings import taps

_THE_HOSTS = "host"
_BACK = Button(phrase("Back"), taps.ShowSettings())


def settings_screen(settings: ServerSettings, channels: list[int], language: str | None) -> Screen:
    """`channels` are those of the settings that still exist."""
    titles = {game: game_type(game).title for game in GAMES}
    rules = (
        laid_out(
            "**{game}** {rules}",
            game=titles[game],
            rules=render.rules_summary(game, settings.rules(game)),
        )
        for game in GAMES
    )
    buttons = (
        Button(phrase("{game} rules", game=titles[game]), taps.ServerRules(game)) for game in GAMES
    )
    anywhere = Button(phrase("Allow every channel"), taps.ServerChannels("all"))
    return Screen.of(
        lines(
            title(phrase("Settings for this server")),
            small(phrase("New tables start with these. A host can change them.")),
        ),
        lines(*rules),
        *in_rows(buttons),
        rules_editor.pace_menu(Pace(settings.pace or Pace.LIVE), taps.ServerPace()),
        *_language_menus(language),
        _where(settings, channels),
        ChannelSelect(taps.ServerChannels("channels"), phrase("Choose channels"), tuple(channels)),
        (anywhere,) if settings.channels else None,
        *_threads(settings),
        phrase("**Season {season}** is under way.", season=settings.season),
        (
            Button(phrase("Start a new season"), taps.AskToEndSeason()),
            Button(phrase("Off the boards"), taps.OffBoards()),
            Button(phrase("Calendar"), taps.ShowCalendar()),
        ),
        (Button(phrase("Post the welcome card here"), PostWelcome()),),
    )


def _threads(settings: ServerSettings) -> tuple[str, Row]:
    if settings.threads:
        change = Button(phrase("Only when needed"), taps.ServerThreads(always=0))
        return phrase("**Threads** for every table."), (change,)
    change = Button(phrase("Always use threads"), taps.ServerThreads(always=1))
    return phrase("**Threads** when needed."), (change,)


def _where(settings: ServerSettings, channels: list[int]) -> str:
    if not settings.channels:
        return phrase("**Games may start** in any channel.")
    if not channels:
        return phrase(
            "**Games may start** only in channels that no longer exist, and their threads."
        )
    listed = " ".join(f"<#{each}>" for each in channels)
    return phrase("**Games may start** only in {channels}, and their threads.", channels=listed)


def server_rules_screen(game: str, settings: ServerSettings, note: str = "") -> Screen:
    options, saved = settings.rules(game), settings.saved(game)
    presets, form = rules_editor.rules_controls(
        game, options, saved, lambda menu: taps.ServerRules(f"{game}:{menu}")
    )
    own = tuple(Choice(name, name) for name in saved)
    return Screen.of(
        lines(
            title(phrase("This server's rules for {game}", game=game_type(game).title)),
            render.rules_summary(game, options),
            note,
            small(
                phrase(
                    "Each change is saved at once. A preset keeps these rules for hosts to choose."
                )
            ),
        ),
        presets,
        form,
        (Button(phrase("Save as a preset…"), taps.NamePreset(0, address=game)), _BACK),
        Select(taps.DeletePreset(game), phrase("Delete a preset"), own) if own else None,
    )


def season_screen(season: int) -> Screen:
    start = phrase("Start season {season}", season=season + 1)
    return Screen.of(
        lines(
            title(phrase("End season {season}?", season=season)),
            phrase(
                "Ratings, wins and averages start afresh, and that can't be undone. "
                "I post the podium, and the champions get a crown. "
                "Season {season} and the all-time boards stay in `/leaderboard`.",
                season=season,
            ),
        ),
        (Button(start, taps.EndSeason(season), ButtonStyle.danger), _BACK),
    )


def _language_menus(chosen: str | None) -> list[Select]:
    note = phrase("Private messages follow each person's own language")
    choices = [
        Choice(phrase("Tables in their host's language"), _THE_HOSTS, note, chosen is None),
        *(Choice(own_name(each), each, note, each == chosen) for each in _offered()),
    ]
    return [
        Select(taps.ServerLanguage(menu), phrase("Language of the tables"), some)
        for menu, some in enumerate(in_rows(choices, MOST_CHOICES))
    ]


def chosen_language(values: Sequence[str]) -> str | None:
    """None leaves it to each table's host."""
    if not values or values[0] not in (_THE_HOSTS, *_offered()):
        raise UnknownTap
    return None if values[0] == _THE_HOSTS else values[0]


def _offered() -> tuple[str, ...]:
    return IN_ENGLISH, *languages()
