"""What a lobby shows, and what is under its More button."""

from tests.cogs.delivery.test_threads import in_thread
from tests.support.world import labels, menu, refusal, text

FOR_ANYONE = ["How to play", "Details"]
FOR_THE_HOST = ["Change rules", "Just 3 holes", "Make it friendly", "Add computer", "People"]


async def test_a_host_who_is_alone_is_offered_a_computer_and_then_the_deal(world):
    await world.slash(world.ann, "golf start")
    assert labels(world.table_message) == ["Join", "Add computer", "More"]
    await world.tap(world.ann, "Add computer")
    assert labels(world.table_message) == ["Join", "Deal", "More"]


async def test_more_suits_whoever_tapped_it(world):
    invited = world.person("Dee")
    await world.slash(world.ann, "golf start", invite=f"<@{invited.id}>")
    lobby = world.table_message
    await world.tap(world.bo, "Join")
    for person, expected in [
        (world.ann, [*FOR_THE_HOST, "Deal", "Leave", *FOR_ANYONE]),
        (world.mod, [*FOR_THE_HOST, "Join", *FOR_ANYONE]),
        (world.bo, ["Leave", *FOR_ANYONE]),
        (world.cy, ["Join", *FOR_ANYONE]),
        (invited, ["Join", "Decline", *FOR_ANYONE]),
    ]:
        await world.tap(person, "More", lobby)
        assert labels(world.panel(person)) == expected


async def test_people_are_removed_on_a_page_of_their_own(world):
    await world.slash(world.ann, "golf start")
    await world.tap(world.bo, "Join")
    await world.under_more(world.ann, "People")
    page = world.panel(world.ann)
    await world.ann.select(page, [str(world.bo.id)], custom_id=menu(page, "remove"))
    assert "Seats: 1 of 12" in text(world.panel(world.ann))
    await world.tap_on_panel(world.ann, "Back")
    await world.tap_on_panel(world.ann, "Add computer")
    await world.tap_on_panel(world.ann, "Deal")
    assert world.table.is_dealt and len(world.private(world.ann)) == 1


async def test_the_hosts_pages_refuse_others_and_name_moderators(world):
    await world.slash(world.ann, "golf start")
    for action in ("people", "edit", "computer", "friendly", "invited-only"):
        custom_id = f"ts:{action}:{world.table.id}:0"
        answer = await world.tap_outdated(world.bo, custom_id, world.table_message)
        assert "Only the host or a moderator" in refusal(answer)


async def test_a_decline_and_a_block_read_alike_and_outlast_a_restart(world):
    await world.slash(world.ann, "golf start", invite=f"<@{world.bo.id}> <@{world.cy.id}>")
    await world.under_more(world.bo, "Decline")
    await world.tap(world.cy, "Block their invitations", world.public()[-1])
    await world.restart()
    await world.tap(world.mod, "Join")
    for person in (world.bo, world.cy):
        assert f"🚫 <@{person.id}> · declined" in text(world.table_message)
    await world.tap(world.bo, "Join")
    assert text(world.table_message).count("declined") == 1


async def test_a_lobby_and_its_link_count_the_seats_alike(world):
    world.allow_threads()
    await world.slash(world.ann, "golf start", thread=True, invite=f"<@{world.bo.id}>")
    assert "Seats: 1 of 12" in text(in_thread(world).table_message)
    assert "1 of 12 seats" in text(world.table_message)
