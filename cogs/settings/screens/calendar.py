"""A server's calendar, and the end of a season."""

from discord import ButtonStyle

from bot import render
from bot.durations import DAY
from bot.games import game_type
from bot.games.words import phrase
from bot.render.standings import Standings, StandingsRow
from bot.render.text import lines
from bot.results.careers import RATING
from bot.results.seasons import Podium
from bot.servers.calendar import Calendar
from cogs.core.messages.parts import GOLD, clock_time, dotted, small, title
from cogs.core.messages.screen import Block, Button, ChannelSelect, Screen
from cogs.settings import taps


def calendar_screen(calendar: Calendar, season: int, channel_exists: bool) -> Screen:
    chosen = (calendar.channel_id,) if calendar.channel_id and channel_exists else ()
    if calendar.season_ends_at is None:
        ends = phrase("**Season {season}** goes on until you end it.", season=season)
        switch = Button(phrase("End one every month"), taps.MonthlySeasons(1))
    else:
        ends = phrase(
            "**Season {season}** ends at {time}, and then one every month.",
            season=season,
            time=clock_time(calendar.season_ends_at, DAY),
        )
        switch = Button(phrase("Stop monthly seasons"), taps.MonthlySeasons(0))
    return Screen.of(
        title(phrase("Calendar")),
        lines(
            phrase("**Time zone:** {zone}", zone=f"`{calendar.zone}`"),
            small(phrase("To change it, type a city after `/settings time_zone:`.")),
        ),
        _where(calendar, channel_exists),
        ChannelSelect(taps.NewsChannel("channel"), phrase("Choose a channel"), chosen, one=True),
        (Button(phrase("Stop posting there"), taps.NewsChannel("off")),)
        if calendar.channel_id
        else None,
        ends,
        (switch, Button(phrase("Back"), taps.ShowSettings())),
    )


def _where(calendar: Calendar, channel_exists: bool) -> str:
    if calendar.channel_id is None:
        return phrase(
            "**The daily post** is off. Choose a channel, and each day I post "
            "yesterday's winners of `/daily` there. Seasons' podiums go there too."
        )
    if not channel_exists:
        return phrase("**The daily post** goes to a channel that no longer exists. Choose another.")
    return phrase(
        "**The daily post** and seasons' podiums go to {channel}.",
        channel=f"<#{calendar.channel_id}>",
    )


def podium_screen(season: int, podiums: list[Podium], rows: list[Block]) -> Screen:
    """`rows` are each podium's `podium_standings`, as a picture or as text."""
    crown = phrase("The champions wear a 👑 through season {season}.", season=season + 1)
    return Screen.of(
        title(phrase("Season {season} is over", season=season), level=2),
        *rows,
        small(crown) if any(podium.medallists[0].rank == 1 for podium in podiums) else None,
        (Button(phrase("Final standings"), taps.FinalStandings(season), ButtonStyle.primary),),
        accent=GOLD,
    )


def podium_standings(season: int, podium: Podium) -> Standings:
    rows = tuple(
        StandingsRow(each.rank, render.Player(each.name), (str(each.score),), has_medal=True)
        for each in podium.medallists
    )
    about = dotted(game_type(podium.game).title, phrase("Season {season}", season=season))
    heading = phrase("Rating") if podium.by == RATING else phrase("Solo points")
    return Standings(about, (heading,), rows, has_podium=True)
