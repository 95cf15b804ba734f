"""What delivery decides, without Discord."""

from datetime import UTC, datetime
from types import SimpleNamespace

import discord
import pytest

from bot.tables.running.store import TableMessageRow
from cogs.core.messages.tokens import Posted
from cogs.delivery.known_messages import KnownMessages
from cogs.delivery.plan import Delete, DropPing, Edit, Ping, Post, Search, Wanted, next_step

NOW = 1_800_000_000
OLD_SCREEN, NEW_SCREEN = 1, 2


def posted(ago=0, token_left=None):
    message_id = discord.utils.time_snowflake(datetime.fromtimestamp(NOW - ago, UTC))
    sent = token_left and SimpleNamespace(token=SimpleNamespace(usable_until=NOW + token_left))
    return Posted(message_id, sent)


MESSAGE = posted(ago=10)
SHOWN = KnownMessages().posted(MESSAGE, OLD_SCREEN)


def step(known, screen=NEW_SCREEN, token_left=0, failed=(), **wanted):
    return next_step(known, Wanted(screen, **wanted), NOW, token_left and NOW + token_left, failed)


def under(chat):
    known = SHOWN
    for _ in range(chat):
        known = known.with_chat_beneath()
    return known


def test_a_table_that_shows_what_is_wanted_needs_nothing_even_if_it_is_buried():
    assert step(under(20), OLD_SCREEN) is None


def test_a_table_is_edited_until_eight_messages_bury_it():
    assert [step(under(chat)) for chat in (0, 7, 8)] == [Edit(MESSAGE), Edit(MESSAGE), Post()]


def test_catching_up_posts_nothing():
    assert step(under(8), in_place=True) == Edit(MESSAGE)


@pytest.mark.parametrize(
    "known", [KnownMessages(), SHOWN.deleted(MESSAGE.id), SHOWN.to_be_replaced()]
)
def test_a_table_without_a_message_to_keep_is_posted(known):
    assert step(known, OLD_SCREEN, in_place=True) == Post()


def test_a_message_near_an_hour_old_is_replaced():
    assert step(KnownMessages().posted(posted(ago=56 * 60), OLD_SCREEN)) == Post()


def test_a_dying_token_is_replaced_only_by_one_with_more_life():
    message = posted(ago=700, token_left=100)
    known = KnownMessages().posted(message, OLD_SCREEN)
    assert [step(known, token_left=left) for left in (120, 800)] == [Edit(message), Post()]


def test_the_message_before_is_deleted_only_once_the_new_one_stands():
    known = SHOWN.posted(posted(), NEW_SCREEN)
    assert step(known) == Delete(MESSAGE)
    assert step(known.deleted(MESSAGE.id)) is None


def test_a_ping_follows_the_table_comes_once_and_goes_when_it_is_answered():
    wanted, ping = {"turn": 3, "to_ping": (7,)}, posted()
    assert step(SHOWN, **wanted) == Edit(MESSAGE)
    assert step(SHOWN, OLD_SCREEN, **wanted) == Ping((7,))
    known = SHOWN.pinged(3, ping)
    assert step(known, OLD_SCREEN, **wanted) is None
    assert step(known, OLD_SCREEN, turn=3) == DropPing()
    assert step(known.ping_done(), OLD_SCREEN, **wanted) == Delete(ping)


def test_after_a_crash_the_newest_message_found_is_kept_and_the_rest_go():
    known, newer, ping = (
        KnownMessages.stored(TableMessageRow(MESSAGE.id, tidy=False)),
        posted(5),
        posted(1),
    )
    assert step(known) == Search()
    known = known.found([MESSAGE, newer], [ping])
    assert step(known) == Edit(newer)
    assert set(known.strays) == {MESSAGE, ping}


def test_a_post_that_is_heard_of_before_its_answer_comes_is_no_stray():
    assert KnownMessages().seen(MESSAGE).posted(MESSAGE, NEW_SCREEN).strays == ()


@pytest.mark.parametrize("known", [under(8), SHOWN.to_be_replaced()])
def test_a_table_that_cannot_be_posted_anew_is_edited(known):
    assert step(known, failed={Post}) == Edit(MESSAGE)


def test_a_table_that_cannot_be_edited_is_posted_anew():
    assert step(SHOWN, in_place=True, failed={Edit}) == Post()


def test_nobody_is_pinged_to_a_table_that_cannot_be_shown():
    assert step(SHOWN, turn=3, to_ping=(7,), failed={Edit, Post}) is None


def test_a_channel_that_cannot_be_searched_still_gets_its_table_and_stays_untidy():
    known = KnownMessages.stored(TableMessageRow(MESSAGE.id, tidy=False))
    assert step(known, failed={Search}) == Edit(MESSAGE)
    assert not known.is_tidy(turn=3)


def test_a_turn_that_has_had_its_ping_is_untidy_to_its_end():
    known = SHOWN.pinged(3, ping := posted()).ping_done().deleted(ping.id)
    assert [known.is_tidy(turn) for turn in (3, 4)] == [False, True]


def test_a_message_that_cannot_be_deleted_is_kept_in_mind():
    known = SHOWN.posted(posted(), NEW_SCREEN)
    assert step(known, failed={Delete}) is None and not known.is_tidy(turn=3)
