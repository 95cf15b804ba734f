"""Posting, editing and deleting, with the rules that hold whichever route is taken."""

import time
from dataclasses import replace

from tests.support.standin import payloads
from tests.support.standin.checks import check_message
from tests.support.standin.gateway import GUILD_MESSAGES, GUILDS
from tests.support.standin.ids import needlessly_replaced
from tests.support.standin.model import (
    BOT,
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    SILENT,
    Code,
    Message,
    Permission,
    Refusal,
    snowflake,
)

_NONCE_LIFE = 120.0


class Messages:
    def __init__(self, gateway, complaints):
        self._gateway = gateway
        self._complaints = complaints
        self._by_nonce = {}

    def post(self, channel, body, files, interaction=None):
        earlier = self._by_nonce.get(body.get("nonce")) if body.get("enforce_nonce") else None
        if earlier and time.monotonic() - earlier.posted_at < _NONCE_LIFE:
            return earlier
        flags = body.get("flags") or 0
        blank = Message(channel, interaction=interaction, nonce=body.get("nonce"))
        blank.flags = flags & (LOADING | SILENT)
        if interaction and (flags & EPHEMERAL or interaction.person in channel.muted):
            blank.only_for = interaction.person
        message = _changed(blank, body, files)
        if not message.only_for:
            _check_public(message, files)
            if channel.archived:
                channel.archived = False
                self.announce_thread(channel)
        if message.nonce is not None:
            self._by_nonce[message.nonce] = message
        return self.add(message)

    def add(self, message):
        message.channel.messages[message.id] = message
        self._announce("MESSAGE_CREATE", message)
        return message

    def edit(self, message, body, files):
        if message.author is not BOT:
            raise Refusal(Code.NOT_THE_AUTHOR)
        edited = _changed(replace(message, flags=message.flags & ~LOADING), body, files)
        if not message.only_for:
            if message.channel.archived:
                raise Refusal(Code.THREAD_ARCHIVED)
            _check_public(edited, files)
        self._complaints += needlessly_replaced(message.components, edited.components)
        vars(message).update(vars(edited))
        self._announce("MESSAGE_UPDATE", message)
        return message

    def delete(self, message, *, announced=True):
        del message.channel.messages[message.id]
        if announced:
            self._announce("MESSAGE_DELETE", message)

    def announce_thread(self, thread):
        if not thread.hidden:
            self._gateway.dispatch(thread.guild, "THREAD_UPDATE", payloads.channel(thread), GUILDS)

    def announce_member(self, thread):
        """Discord posts a line as the bot, which says whom it has added. It is not kept here."""
        line = payloads.message(Message(thread)) | {"type": 1, "guild_id": str(thread.guild.id)}
        self._gateway.dispatch(thread.guild, "MESSAGE_CREATE", line, GUILD_MESSAGES)

    def _announce(self, event, message):
        channel = message.channel
        for watcher in tuple(channel.watchers):
            watcher(message)
        if message.only_for or not channel.seen_by_bot:
            return
        data = {"id": str(message.id), "channel_id": str(channel.id)}
        if message.exists:
            data = payloads.message(message)
            if message.author is not BOT:
                data["content"] = ""  # Reading it takes a privileged intent.
        data["guild_id"] = str(channel.guild.id)
        self._gateway.dispatch(channel.guild, event, data, GUILD_MESSAGES)


def _changed(message, body, files):
    """The message as the request would leave it. What a request leaves out stays as it was."""
    if files and message.channel.guild.uploads_limited:
        raise Refusal(Code.UPLOADS_LIMITED)
    changes = {"allowed_mentions": body.get("allowed_mentions")}
    if "content" in body:
        changes["content"] = body["content"] or ""
    for name in ("components", "embeds"):
        if name in body:
            changes[name] = body[name] or []
    changes["flags"] = message.flags | (body.get("flags") or 0) & COMPONENTS_V2
    kept = message.attachments
    if "attachments" in body:
        listed = {each["id"] for each in body["attachments"] or ()}
        kept = [each for each in kept if each["id"] in listed]
    changes["attachments"] = kept + [_attachment(name, size) for name, size in files]
    changed = replace(message, **changes)
    check_message(changed)
    return changed


def _attachment(name, size):
    url = f"attachment://{name}"
    return {"id": str(snowflake()), "filename": name, "size": size, "url": url, "proxy_url": url}


def _check_public(message, files):
    channel = message.channel
    if channel.locked:
        raise Refusal(Code.THREAD_LOCKED)
    if files and not channel.permissions & Permission.ATTACH_FILES:
        raise Refusal(Code.MISSING_PERMISSIONS)
    if message.embeds and not channel.permissions & Permission.EMBED_LINKS:
        raise Refusal(Code.MISSING_PERMISSIONS)
    if any(word in f"{message.content}{message.components}" for word in channel.blocked_words):
        raise Refusal(Code.BLOCKED_BY_AUTOMOD)
