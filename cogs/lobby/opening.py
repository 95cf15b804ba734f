"""Where a new table goes: into its channel, into a thread, or into a private message."""

from dataclasses import replace

import discord

from bot.games.words import phrase, sentences
from bot.servers.servers import ServerSettings
from bot.tables import NotSaved, Person, Refusal, Table
from bot.tables.model.errors import NoRoom, StorageError
from bot.tables.steps import invitations, lobby, private, threads
from cogs.core.bot import Interaction
from cogs.core.messages.reply import reply
from cogs.core.messages.voices import language_in
from cogs.delivery.access import invite_link, require_access
from cogs.delivery.thread_refusals import (
    NoThread,
    require_to_write_if_in_a_thread,
    threads_are_for_all,
    why_no_thread,
    why_not_for_held_seats,
)
from cogs.home.screens.blocks import invitation_notice
from cogs.home.screens.my_tables import call_notice
from cogs.lobby.screens.no_table import no_table_screen

_A_STRANGER = Person(0, "")


async def open_lobby(
    interaction: Interaction, table: Table, settings: ServerSettings, thread: bool | None = None
) -> None:
    """Open a lobby, or refuse. `thread` is the host's choice, if any."""
    table = replace(table, language=language_in(interaction))
    require_game_channel(interaction, settings.channels)
    require_to_write_if_in_a_thread(interaction)
    answer, host = reply(interaction), interaction.user.id
    held = [seat.user_id or 0 for seat in lobby.held_seats(table)]
    pinged = await interaction.client.servers.blocks.willing(table.guild_id, held, host)
    table = invitations.keep_only(table, pinged)
    is_rematch = table.series is not None  # Its lobby pings. An invitation is a message of its own.
    with answer.posting(len(pinged)):
        await _open_in_channel_or_thread(
            interaction, table, pinged if is_rematch else [], always=settings.threads, wish=thread
        )
        if pinged and not is_rematch and (opened := interaction.client.tables.get(table.id)):
            await answer.follow_up_in_public(invitation_notice(opened, host, pinged))
    await _call_people(interaction, table.id)


async def offer_private_game(interaction: Interaction, table: Table, why: Refusal) -> None:
    """Answer for a lobby that was refused: why, and that the game can be played privately."""
    require_bot_in_server(interaction)
    if isinstance(why, NotSaved):
        raise why
    await reply(interaction).show(no_table_screen(table, why.words))


async def _call_people(interaction: Interaction, table_id: int) -> None:
    """Ping those who asked to hear of this channel's lobbies, if anyone may join this one."""
    bot, channel_id = interaction.client, interaction.channel_id or 0
    table, now = bot.tables.get(table_id), bot.tables.now()
    if table is None:
        return
    seated = [seat.user_id for seat in table.seats if seat.user_id]
    try:
        lobby.join(table, now, _A_STRANGER)
        if people := await bot.servers.calls.claim(table.guild_id, channel_id, seated, now):
            bot.displays.post(channel_id, call_notice(table, people), bot.voices.of_table(table))
    except (Refusal, StorageError):  # The lobby is open, which matters more.
        return


async def _open_in_channel_or_thread(
    interaction: Interaction, table: Table, pinged: list[int], always: bool, wish: bool | None
) -> None:
    bot, why_not = interaction.client, why_no_thread(interaction)
    is_default = table.pace.is_slow and table.series is None and threads_are_for_all(interaction)

    def thread_is_due() -> bool:
        busy = bot.tables.id_in(table.location.channel_id) is not None
        return not why_not and (always or (busy or is_default if wish is None else wish))

    if thread_is_due():
        why_not = await why_not_for_held_seats(interaction, table)
    if wish and why_not:
        free = bot.tables.id_in(table.location.channel_id) is None
        here = phrase("Leave out `thread`, and the table opens here.") if free else None
        raise NoThread(sentences(why_not, here))
    if not thread_is_due():
        try:
            await bot.displays.open_lobby(interaction, table, pinged)
            return
        except (NotSaved, NoRoom):
            raise
        except Refusal as taken:
            if not thread_is_due():  # One is due if another table has just taken the channel.
                raise Refusal(sentences(taken.words, why_not)) from None
    await bot.displays.open_lobby(interaction, threads.in_new_thread(table), pinged)


async def open_privately(interaction: Interaction, table: Table) -> None:
    """Deal a new lobby at once, as a private game. Nobody else sees it, so any channel will do."""
    require_bot_in_server(interaction)
    bot = interaction.client
    table = replace(table, language=language_in(interaction))
    game = private.deal(table, bot.tables.now(), str(interaction.id))
    await bot.displays.open_private(interaction, game)


def require_bot_in_server(interaction: Interaction) -> None:
    # An app can be added without its bot, and a table would then freeze when its tokens expire.
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        raise Refusal(
            phrase(
                "This server has my commands but not me, so I couldn't keep a table going. "
                "Someone with Manage Server can [invite me](<{link}>).",
                link=invite_link(interaction.application_id),
            )
        )


def require_game_channel(interaction: Interaction, allowed: frozenset[int]) -> None:
    """Refuse a channel in which no game can start. A thread counts as its parent."""
    require_bot_in_server(interaction)
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if allowed and not allowed & {interaction.channel_id, parent_id}:
        existing = existing_channels(interaction.guild, allowed)
        if not existing:
            raise Refusal(
                phrase(
                    "This server allows games only in channels that no longer exist. "
                    "Someone with Manage Server can choose others in `/settings`."
                )
            )
        where = ", ".join(f"<#{channel_id}>" for channel_id in existing)
        raise Refusal(phrase("On this server, games start only in {channels}.", channels=where))
    require_access(interaction)


def existing_channels(guild: discord.Guild | None, channel_ids: frozenset[int]) -> list[int]:
    return sorted(each for each in channel_ids if guild and guild.get_channel(each))
