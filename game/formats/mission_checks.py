"""Whether a mission's parts agree: its names, counts and circles. Drawn and standard missions are checked alike."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import chain
from typing import NamedTuple

from game.formats.errors import nearest_name, quoted
from game.model.cards import MOST_SQUADS
from game.model.mission import MOST_TRIGGERS, Trigger, key_of
from game.model.plot import Plot
from game.model.scenario import Enlisted, Scenario
from game.model.sides import SIDES, Side, other
from game.rules.missions.conditions import CONDITIONS, OfSquads, side_of
from game.rules.phrases import counted

_SIDES_AND_LEADERS = (*SIDES, *(f"{side} leader" for side in SIDES))
_LONGEST_CIRCLE_TOLD = 12


class Remark(NamedTuple):
    number: int
    """That of the thing at fault, or 0 for the mission as a whole."""
    text: str


def refusals(scenario: Scenario) -> Iterator[Remark]:
    """Why the mission cannot be played. The first may be the cause of the rest."""
    plot = Plot(scenario)
    if len(plot.triggers) > MOST_TRIGGERS:
        cause = f"the mission has {len(plot.triggers)} triggers, and the limit is {MOST_TRIGGERS}"
        yield Remark(plot.triggers[MOST_TRIGGERS].number, cause)
        return
    yield from _of_the_forces(scenario)
    yield from _unknown_names(scenario, plot)
    for trigger in plot.triggers:
        causes = chain(_lacking(trigger), _beyond_counting(scenario, plot, trigger))
        yield from (Remark(trigger.number, cause) for cause in causes)
    yield from _circles(plot)


def doubts(scenario: Scenario) -> Iterator[Remark]:
    """What its author can hardly have meant, in a mission that is not refused."""
    plot = Plot(scenario)
    yield from _after_the_last_turn(scenario, plot)
    awaited = {key_of(name) for _, _, name in _trigger_names_used(plot)}
    for trigger in plot.triggers:
        yield from (Remark(trigger.number, doubt) for doubt in _in_vain(trigger, awaited))
    yield from _misspelt_speakers(scenario, plot)
    used = {key_of(trigger.where) for trigger in plot.triggers}
    for area in plot.mission.areas:
        if not area.name or key_of(area.name) not in used:
            yield Remark(area.number, "no trigger has this area's name as its 'where', so it does nothing")
    for side in SIDES:
        yield from _hopeless(scenario, plot, side)


def _number(unit: Enlisted) -> int:
    return unit.post.number if unit.post else 0


def _of_the_forces(scenario: Scenario) -> Iterator[Remark]:
    for unit in scenario.forces:
        if key_of(unit.called) in _SIDES_AND_LEADERS:
            cause = f"a unit cannot be named {quoted(unit.called)}, as a side or its leader is (N6); rename it"
            yield Remark(_number(unit), cause)
    for side in SIDES:
        units = [unit for unit in scenario.forces if unit.side == side]
        if units and all(unit.card.structure for unit in units):
            cause = f"{side} has nothing but structures, so it would lose at once (N3); give it a unit or a zone"
            yield Remark(_number(units[0]), cause)
        if (squads := sum(len(unit.squads) for unit in units)) > MOST_SQUADS:
            cause = f"{side} has {squads} squads with its army, and the limit is {MOST_SQUADS} a side"
            yield Remark(max(map(_number, units)), cause)


def _trigger_names_used(plot: Plot) -> Iterator[tuple[int, str, str]]:
    """Each thing's number, the property, and the trigger that it names."""
    uses = [(each.number, "after", each.after) for each in plot.triggers]
    uses += [(each.number, "unless", each.unless) for each in plot.triggers]
    uses += [(each.number, "after", each.after) for each in plot.mission.exits]
    uses += [(each.number, "after", each.after) for each in plot.objectives]
    posts = (unit.post for unit in plot.posted if unit.post)
    uses += [(post.number, "arrives", post.arrives) for post in posts if isinstance(post.arrives, str)]
    return (use for use in uses if use[2])


def _unknown_names(scenario: Scenario, plot: Plot) -> Iterator[Remark]:
    names = {
        "trigger": [each.name for each in plot.triggers],
        "unit": [*(unit.called for unit in scenario.forces), *_SIDES_AND_LEADERS],
        "area": [each.name for each in plot.mission.areas],
        "objective": [each.name for each in plot.objectives],
    }
    keys = {kind: set(map(key_of, each)) for kind, each in names.items()}
    uses = [(number, property, name, "trigger") for number, property, name in _trigger_names_used(plot)]
    uses += [(each.number, "who", each.who, "unit") for each in plot.mission.exits]
    for each in plot.triggers:
        condition = CONDITIONS[each.when]
        place = condition.where or ("objective" if plot.objectives_named(each.where) else "area")
        uses += [(each.number, "where", each.where, place)]
        uses += [(each.number, "who", each.who, "unit")] * (condition.who != "side")
    for number, property, name, kind in sorted(uses):
        if name and key_of(name) not in keys[kind]:
            instead = next((f" (that is the name of {_a(each)})" for each in keys if key_of(name) in keys[each]), "")
            cause = f"its '{property}' is {quoted(name)}, and no {kind} has that name{instead}"
            yield Remark(number, f"{cause}; {nearest_name(name, names[kind])}")


def _a(kind: str) -> str:
    return f"an {kind}" if kind[0] in "ao" else f"a {kind}"


def _lacking(trigger: Trigger) -> Iterator[str]:
    condition, this = CONDITIONS[trigger.when], f"a trigger whose 'when' is '{trigger.when}' needs"
    if condition.who == "side" and not side_of(trigger):
        said = f", not {quoted(trigger.who)}; {nearest_name(trigger.who, SIDES)}" if trigger.who else ""
        yield f"{this} a side as its 'who': red or blue{said}"
    if condition.who == "squads" and not trigger.who:
        yield f"{this} the property 'who': a unit's name, a side, or a leader such as 'red leader'"
    if condition.where and not trigger.where:
        yield f"{this} the property 'where': the name of {_a(condition.where)}"
    effects = {"wins": trigger.wins, "points": trigger.points, "star": trigger.star}
    if not trigger.side and (effect := next(filter(effects.get, effects), None)):
        yield f"it has '{effect}', and so needs the property 'side', set to red or blue"


def _beyond_counting(scenario: Scenario, plot: Plot, trigger: Trigger) -> Iterator[str]:
    condition = CONDITIONS[trigger.when]
    wanted, most = condition.wanted(plot, trigger), condition.most(plot, trigger)
    never = f"its 'count' of {wanted} can never be reached"
    if most is not None and wanted > most:
        things = (trigger.who, "squad") if isinstance(condition, OfSquads) else (trigger.where, "objective")
        yield f"{never}: {quoted(things[0])} is only {counted(most, things[1])}"
    elif trigger.when == "exited" and wanted > (most := len(_leavers(scenario, plot) & {*plot.squads(trigger.who)})):
        yield f"{never}: there is an exit for {most or 'none'} of the squads of {quoted(trigger.who)} (N5)"
    elif (
        trigger.when == "score" and (side := side_of(trigger)) and wanted > (most := _best_score(scenario, plot, side))
    ):
        yield f"{never}: {side} can score at most {most}"


def _leavers(scenario: Scenario, plot: Plot) -> set[str]:
    """The squads that an exit takes, with any that could carry one of them or be carried by one."""
    taken = {id for who in {each.who or each.side for each in plot.mission.exits} for id in plot.squads(who)}
    for side in SIDES:
        troops = [unit for unit in scenario.forces if unit.side == side]
        transports = {id for unit in troops if unit.card.transport for id in unit.squad_ids}
        riders = {id for unit in troops if not unit.card.vehicle for id in unit.squad_ids}
        if transports and taken & (transports | riders):
            taken |= riders | (transports if taken & riders else set())
    return taken - {id for unit in scenario.forces if unit.card.structure for id in unit.squad_ids}


def _best_score(scenario: Scenario, plot: Plot, side: Side) -> int:
    """In the map's own length, if that is the longer, so that a player may shorten a match."""
    turns = max(scenario.turns, scenario.battlefield.turns)

    def firings(trigger: Trigger) -> int:
        each = trigger.each and isinstance(CONDITIONS[trigger.when], OfSquads)
        return (len(plot.squads(trigger.who)) if each else 1) * (turns if trigger.repeat else 1)

    held = (each for each in plot.objectives if each.side in (None, side))
    from_objectives = sum(each.points * max(turns - max(each.from_turn, 1) + 1, 0) for each in held)
    from_triggers = sum(each.points * firings(each) for each in plot.triggers if each.side == side)
    return scenario.opening.tally.score[side] + from_objectives + from_triggers


def _circles(plot: Plot) -> Iterator[Remark]:
    """A shared name has fired when any of them has, so a circle with a way in is none."""
    stuck = {index: each for index, each in enumerate(plot.triggers) if plot.triggers_named(each.after)}
    freed = {key_of(each.name) for index, each in enumerate(plot.triggers) if index not in stuck}
    while ready := [index for index, each in stuck.items() if key_of(each.after) in freed]:
        freed = {key_of(stuck.pop(index).name) for index in ready}
    if not stuck:
        return
    path = [min(stuck)]
    while (earlier := plot.triggers_named(stuck[path[-1]].after)[0]) not in path:
        path.append(earlier)
    circle = [quoted(stuck[index].name) for index in path[path.index(earlier) :]]
    told = circle if len(circle) <= _LONGEST_CIRCLE_TOLD else [*circle[:_LONGEST_CIRCLE_TOLD], "others"]
    waits = ", which waits for ".join([*told[1:], circle[0]])
    yield Remark(
        stuck[earlier].number, f"it can never fire, as 'after' goes in a circle: {circle[0]} waits for {waits}"
    )


def _after_the_last_turn(scenario: Scenario, plot: Plot) -> Iterator[Remark]:
    posts = (unit.post for unit in plot.posted if unit.post)
    turns = [(each.number, "it arrives in", each.arrives) for each in posts if isinstance(each.arrives, int)]
    turns += [(each.number, "it scores from", each.from_turn) for each in plot.objectives]
    turns += [(each.number, "it waits for", each.count or 1) for each in plot.triggers if each.when == "turn"]
    turns += [(each.number, "its 'wait' lasts at least until", each.wait + 1) for each in plot.triggers if each.after]
    for number, what, turn in turns:
        if turn > scenario.turns:
            yield Remark(number, f"{what} turn {turn}, which is after the last, turn {scenario.turns}")


def _misspelt_speakers(scenario: Scenario, plot: Plot) -> Iterator[Remark]:
    """Anyone may speak, so only a name that is nearly a unit's is doubted."""
    units = {key_of(name): name for unit in scenario.forces for name in (unit.card.name, unit.name, unit.called)}
    known = {"", *units, *_SIDES_AND_LEADERS}
    for trigger in (each for each in plot.triggers if key_of(each.speaker) not in known):
        for meant in get_close_matches(key_of(trigger.speaker), units, n=1, cutoff=0.8):
            doubt = f"its 'speaker' is {quoted(trigger.speaker)}, which is no unit"
            yield Remark(trigger.number, f"{doubt}; did you mean {quoted(units[meant])}?")


def _in_vain(trigger: Trigger, awaited: set[str]) -> Iterator[str]:
    condition = CONDITIONS[trigger.when]
    if not (trigger.points or trigger.wins or trigger.star or trigger.say or key_of(trigger.name) in awaited):
        yield "this trigger has no effect, and nothing waits for it; give it 'points', 'wins', 'star' or 'say'"
    if trigger.after and key_of(trigger.after) == key_of(trigger.unless):
        yield "its 'after' and its 'unless' are the same, so it can never fire"
    if trigger.wait and not trigger.after:
        yield "its 'wait' counts from an 'after', and it has none"
    each = isinstance(condition, OfSquads)
    ignored = {
        "who": trigger.who and not condition.who,
        "where": trigger.where and not condition.where,
        "each": trigger.each and not each,
        "count": trigger.count is not None and not condition.counts,
    }
    for property in filter(ignored.get, ignored):
        yield f"its '{property}' means nothing while its 'when' is '{trigger.when}'"


def _hopeless(scenario: Scenario, plot: Plot, side: Side) -> Iterator[Remark]:
    troops = [unit for unit in scenario.forces if unit.side == side and not unit.card.structure]
    if troops and not any(_is_there_at_the_start(plot, unit) for unit in troops):
        cause = f"{side} has only units that wait for a trigger, so it is wiped out on turn 1 (N5)"
        yield Remark(_number(troops[0]), f"{cause}; let one start on the table, or arrive on a turn")
    outlasted = any(each.side == other(side) and each.wins for each in _bound_to_fire(plot.triggers, scenario.turns))
    wins = any(each.side == side and each.wins for each in plot.triggers)
    if not wins and (outlasted or not _best_score(scenario, plot, side)):
        remedy = "a trigger that 'wins'" if outlasted else "an objective, or a trigger with 'wins' or 'points'"
        yield Remark(0, f"{side} has no way to win but a wipe-out; give it {remedy}")


def _is_there_at_the_start(plot: Plot, unit: Enlisted) -> bool:
    """Or is sure to be expected by then. A passenger leaves that to its transport."""
    if not unit.post:
        return True
    if isinstance(arrives := unit.post.arrives, int):
        return unit.post.carrier is None
    named = (plot.triggers[index] for index in plot.triggers_named(arrives))
    return any(each.check == "always" for each in _bound_to_fire(named, 1))


def _bound_to_fire(triggers: Iterable[Trigger], by_turn: int) -> Iterator[Trigger]:
    timed = (each for each in triggers if each.when == "turn" and (each.count or 1) <= by_turn)
    return (each for each in timed if not each.after and not each.unless)
