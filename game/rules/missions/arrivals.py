"""Units that the mission places: before the set-up (N1), or as a turn begins (N2)."""

from game.model.events import Destroyed, Events, Loaded, Placed
from game.model.mission import Post
from game.model.scenario import Enlisted
from game.model.world import World
from game.rules.firings import is_open
from game.rules.spots import room_for


def post_of(world: World, unit: str) -> Post | None:
    """A passenger's is its transport's."""
    posts = {each.id: each.post for each in world.plot.posted if each.post}
    if (own := posts.get(unit)) and own.carrier is not None:
        return next((post for post in posts.values() if post.number == own.carrier), None)
    return own


def is_expected(world: World, unit: str) -> bool:
    """Whether a waiting unit waits only for a turn, or for a trigger that has fired (N5)."""
    post = post_of(world, unit)
    return post is not None and (isinstance(post.arrives, int) or is_open(world, post.arrives))


def due(world: World, turn: int) -> list[Enlisted]:
    """Those that are placed as this turn begins, passengers aside. Turn 0 is the set-up."""

    def now(post: Post) -> bool:
        return post.arrives <= turn if isinstance(post.arrives, int) else turn > 0 and is_open(world, post.arrives)

    waiting = (unit for unit in world.plot.posted if world.squad(unit.squad_ids[0]).place == "waiting")
    return [unit for unit in waiting if unit.post and unit.post.carrier is None and now(unit.post)]


def arrive(world: World, units: list[Enlisted]) -> Events:
    for unit in units:
        assert unit.post
        for id in unit.squad_ids:
            spot = room_for(world, world.squad(id)).nearest(unit.post.at)
            yield Placed(id, spot, arrived=unit.post.arrives != 0) if spot else Destroyed(id, "no_room")
        yield from _passengers(world, unit.post, unit.squad_ids[0])


def _passengers(world: World, post: Post, transport: str) -> Events:
    for unit in (each for each in world.plot.posted if each.post and each.post.carrier == post.number):
        if world.squad(transport).alive:
            yield Loaded(unit.id, transport)
        else:
            yield from (Destroyed(id, "transport") for id in unit.squad_ids)
