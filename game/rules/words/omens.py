"""What a click would bring about in a mission, in words. A line of story is never told before it is said."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.model.mission import Trigger, key_of
from game.model.sides import SIDES, Side
from game.model.world import World
from game.rules.firings import is_open
from game.rules.phrases import listed
from game.rules.questions.sequels import MoveSequel, Sequel, if_destroyed, if_turn_ended
from game.rules.words.goals import arrivals_due
from game.rules.words.names import objective_name


class Omen(NamedTuple):
    kind: Literal["win", "points", "star", "exit", "trigger"]
    side: Side | None
    """Whom it favours."""
    text: str
    rule: str

    def __str__(self) -> str:
        return f"{self.text} ({self.rule})"


def omens(world: World, sequel: Sequel) -> list[Omen]:
    """The weightiest first. `world` is from before it."""
    found = [*_of_the_end(sequel), *_of_exits(world, sequel), *_of_firings(world, sequel)]
    return list(dict.fromkeys(found))


def omens_of_a_kill(world: World, squad: str) -> list[Omen]:
    """In one line, as an attack's preview has little room."""
    found = omens(world, if_destroyed(world, squad)) if world.plot.is_mission else []
    return [each._replace(text=f"If destroyed, {each.text.replace('Sets', 'it sets', 1)}") for each in found[:1]]


def omens_of_a_move(world: World, moved: MoveSequel) -> list[Omen]:
    """With what the move changes about the turn's end."""
    found = omens(world, moved.at_once)
    if later := moved.turn_end:
        before = if_turn_ended(world)
        if later.end and later.end.winner in SIDES and later.end.winner != (before.end and before.end.winner):
            side = later.end.winner
            found.append(Omen("win", side, f"{side.title()} would win if the turn ended so", "N8"))
        for side in SIDES:
            gain = later.score[side] - moved.at_once.score[side]
            if gain != (was := before.score[side] - world.tally.score[side]):
                text = f"{side.title()} would score {gain} at the turn’s end" + f", not {was}" * bool(was)
                found.append(Omen("points", side if gain > was else None, text, "N8"))
    return found


def _of_the_end(sequel: Sequel) -> Iterator[Omen]:
    if (end := sequel.end) and end.winner in SIDES:
        yield Omen("win", end.winner, f"{end.winner.title()} wins the match", "N7" if end.ending == "goal" else "G5")


def _of_exits(world: World, sequel: Sequel) -> Iterator[Omen]:
    for index in dict.fromkeys(each.exit for each in sequel.exits):
        squads = [world.squad(each.squad) for each in sequel.exits if each.exit == index]
        who = "Leaves" if len(squads) == 1 else f"{len(squads)} squads leave"
        yield Omen(
            "exit", squads[0].side, f"{who} the table by {world.plot.mission.exits[index].name or 'the exit'}", "N5"
        )


def _of_firings(world: World, sequel: Sequel) -> Iterator[Omen]:
    for side in SIDES:
        if points := sum(each.points for each in sequel.firings if each.side == side):
            yield Omen("points", side, f"{side.title()} scores {points}", "N7")
    for trigger in (world.plot.triggers[each.trigger] for each in sequel.firings):
        if trigger.star and trigger.side:
            yield Omen("star", trigger.side, f"{trigger.side.title()} earns a star", "N7")
        opened = "; ".join(_opened_by(world, trigger))
        if opened or not (trigger.wins or trigger.points or trigger.star):
            name = f"“{trigger.name}”" if trigger.name else "a trigger"
            yield Omen("trigger", None, f"Sets off {name}{': ' * bool(opened)}{opened}", "N7")


def _opened_by(world: World, trigger: Trigger) -> Iterator[str]:
    def waits(after: int | str) -> bool:
        return isinstance(after, str) and key_of(after) == key_of(trigger.name) and not is_open(world, after)

    for side in SIDES:
        if units := [each.unit.name for each in arrivals_due(world, side) if waits(each.arrives)]:
            yield f"{side.title()} gets {listed(units)} next turn"
    places = [each.name or "an exit" for each in world.plot.mission.exits if waits(each.after)]
    places += [objective_name(world, index) for index, each in enumerate(world.plot.objectives) if waits(each.after)]
    if places:
        yield f"opens {listed(list(dict.fromkeys(places)))}"
