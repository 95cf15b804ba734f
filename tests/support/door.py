"""Ways through /play."""


async def my_games(world, person):
    door = (await world.slash(person, "play")).response
    return await world.tap(person, "My games", door)
