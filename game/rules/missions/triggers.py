"""When a trigger fires (N7), and a check of them all (N8)."""

import heapq
from collections.abc import Generator, Iterable

from game.model.events import Event, TriggerFired
from game.model.mission import Check, Trigger
from game.model.world import World
from game.rules.firings import first_fired
from game.rules.missions.alarms import Before, alarms_of
from game.rules.missions.conditions import CONDITIONS, OfSquads

_COUNT_AT: dict[Check, tuple[Check, ...]] = {
    "always": ("always",),
    "turn end": ("always", "turn end"),
    "match end": ("always", "turn end", "match end"),
}


def is_armed(world: World, trigger: Trigger) -> bool:
    """Whether its `after`, its `wait` and its `unless` let it fire."""
    if trigger.after and (
        (since := first_fired(world, trigger.after)) is None or world.clock.turn < since + trigger.wait
    ):
        return False
    return not trigger.unless or first_fired(world, trigger.unless) is None


def spent(world: World, index: int) -> tuple[str | None, ...]:
    """The squads that it has fired for and may not again, with None for a firing that was for no squad."""
    record = world.fired(index)
    afresh = record and world.plot.triggers[index].repeat and record.last_turn < world.clock.turn
    return record.squads if record and not afresh else ()


def firings_due(world: World, index: int) -> list[str | None]:
    """One for each squad that it would fire for now, or a None if it would fire for no squad in particular."""
    trigger, used = world.plot.triggers[index], spent(world, index)
    condition = CONDITIONS[trigger.when]
    if None in used or not is_armed(world, trigger):
        return []
    if trigger.each and isinstance(condition, OfSquads):
        return [id for id in condition.squads(world, trigger) if id not in used]
    return [None] if condition.measure(world, trigger) >= condition.wanted(world.plot, trigger) else []


def check(world: World, moment: Check, before: Before | None = None) -> Generator[Event, None, int | None]:
    """Try the triggers in order, round and round until none fires. Returns the one that wins the match, if any does."""
    alarms, turn_over = alarms_of(world.plot), moment != "always"
    # A trigger that is passed over could not fire, so this is the order of trying every one in every round.
    queue = sorted((0, index) for index in alarms.ringing(world, before and alarms.changes(world, before), turn_over))
    while queue:
        lap, index = heapq.heappop(queue)
        trigger = world.plot.triggers[index]
        if trigger.check not in _COUNT_AT[moment] or not (squads := firings_due(world, index)):
            continue
        first = world.fired(index) is None
        for squad in squads:
            yield TriggerFired(index, squad, trigger.side, trigger.points, afresh=not spent(world, index))
            if trigger.wins:
                return index
        woken: list[int] = [*(alarms.waiters.get(index, ()) if first else ())]
        woken += alarms.ringing(world, ["score", "anything"] if trigger.points else ["anything"], turn_over)
        for each in set(woken):
            heapq.heappush(queue, (lap + (each <= index), each))
    return None


def last_stars(world: World) -> Iterable[Event]:
    """As the match ends, the `star` triggers that have not fired are tried once more, and give only their star."""
    while True:
        count = len(world.story.firings)
        for index in sorted(alarms_of(world.plot).ringing(world, None, True)):
            trigger = world.plot.triggers[index]
            if trigger.star and not world.fired(index) and (squads := firings_due(world, index)):
                yield TriggerFired(index, squads[0], trigger.side, only_star=True)
        if len(world.story.firings) == count:
            return
