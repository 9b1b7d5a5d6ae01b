"""The two rows of buttons under the table: the decision at hand, and then the extras and the tools."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.formats.settings import SPEEDS
from game.model import commands as cmd
from game.model.commands import Command
from game.rules import drops, odds, turns
from game.rules.abilities import hooks
from game.rules.phrases import counted, listed, percent
from game.rules.questions import marches, options, salvos
from game.rules.questions.options import Verb
from game.rules.refusal import why_not
from game.table.spots import zone_centre
from game.ui import theme
from game.ui.battle.controls import Controls
from game.ui.battle.danger_overlay import shows_danger, toggle_danger
from game.ui.battle.hint import Hint
from game.ui.battle.plan import Intent
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

HEIGHT = theme.BUTTON_HEIGHT + 6 + 30
_NO_SELECTION = "First select one of your squads: click it, or press {}"
_TIPS: dict[Verb, str] = {
    "move": "Click the ground to move. Shift-click adds a waypoint (M2). On an enemy, the key tries another spot",
    "shoot": "Click an enemy to shoot it, after a Move if it needs one. Shift-click fires the whole unit (R1)",
    "suppress": "Any hit gives one marker and a stamina test, whatever the cover (R7)",
    "charge": "Move into contact and fight until one side is destroyed (F1)",
    "regroup": "Remove up to {markers} and end Suppressed (S4)",
    "embark": "A Move that ends inside a transport (M5)",
    "disembark": "A Move out of the transport: click beside it (M5)",
    "order": "Give up both actions so that a unit within {reach:g}″ takes one (X1)",
}


class Button(NamedTuple):
    label: str
    key: str
    icon: str
    act: Callable[[], object]
    lit: bool = False
    unavailable: str | None = None
    tip: str = ""


def _need(ui: Ui, button: Button) -> float:
    return ui.width(button.label, theme.BUTTON) + max(20, ui.width(ui.key_of(button.key), theme.SMALL) + 10) + 19


def draw_row(ui: Ui, row: Box, buttons: list[Button], widest: float, live: bool = True) -> None:
    """Each button gets the room that its words need, and an equal share of the rest."""
    needs = [_need(ui, each) for each in buttons]
    spare = min(widest, (row.w - sum(needs) - 6 * (len(buttons) - 1)) / max(1, len(buttons)))
    was_live, ui.live = ui.live, ui.live and live
    for each, need in zip(buttons, needs, strict=True):
        box, icon = row.take_left(need + spare, 6), each.icon if spare >= 34 or spare < 0 else ""
        if ui.button(each.label, box, each.key, icon, each.lit, each.unavailable, each.tip):
            each.act()
            ui.live = False
    ui.live = was_live


def decision_buttons(ui: Ui, controls: Controls) -> tuple[list[Button], list[Button]]:
    """The main row and the extras, for the person whose decision it is."""

    def give(*commands: Command) -> Callable[[], None]:
        return partial(controls.give, commands)

    match controls.world.decision.waiting_for:
        case "deploy":
            return _deploying(controls), []
        case "initiative":
            first = Button("Go first", "go_first", "first", give(cmd.First()), tip="Take the initiative (G3)")
            tip = "Give the enemy the initiative (G3)"
            return [first, Button("Go second", "go_second", "last", give(cmd.Second()), tip=tip)], []
        case "react":
            fire = Button("Fire", "shoot", "shoot", give(cmd.Fire()), tip="A free shot: any harm halts the charge (F3)")
            return [fire, Button("Wait", "wait", "check", give(cmd.Wait()), tip="Let it come, and fight (F4)")], []
        case "push":
            push = Button(
                "Push", "push", "dice", give(cmd.Push()), tip="Roll the dice that hit again, risking a mishap (R5)"
            )
            return [push, Button("Hold", "end_unit", "check", give(cmd.Hold()), tip="Resolve the hits so far (R5)")], []
        case "follow":
            move = Button("Free move", "move", "move", lambda: None, True, tip="Click the ground to move (F8)")
            return [move, Button("Stay", "end_unit", "check", give(cmd.Stay()))], []
        case "drop":
            return [Button("Drop: click the table to aim", "move", "drop", lambda: None, True)], []
        case "landed" if drops.still_fresh(controls.world):
            tip = "Neither fire nor unload now, and activate the unit later this turn (D5)"
            later = Button("Act later", "end_unit", "check", give(cmd.Done()), tip=tip)
            return [_verb(ui, controls, "shoot"), _unload(controls), later], []
        case "landed":
            done = Button(
                "Finish landing",
                "end_unit",
                "check",
                _ending(ui, controls, "Finish landing", "end_unit", give(cmd.Done())),
            )
            return [_verb(ui, controls, "shoot"), _unload(controls), done], []
    verbs: tuple[Verb, ...] = ("move", "shoot", "suppress", "charge", "regroup")
    return [*(_verb(ui, controls, verb) for verb in verbs), *_endings(ui, controls)], _extras(ui, controls)


def _verb(ui: Ui, controls: Controls, verb: Verb) -> Button:
    stance, plan = controls.stance, controls.plan
    key, label = "transport" if verb in ("embark", "disembark") else verb, verb.title()
    if stance is None:
        return Button(label, key, verb, lambda: None, unavailable=_NO_SELECTION.format(ui.key_of("next_unit")))
    resting: Intent = "disembark" if stance.squad.inside else "shoot" if stance.why_not("move") else "move"
    lit = verb == (controls.mode or (plan.intent if plan else resting)) and not controls.tool
    act: Callable[[], None] = partial(controls.choose, None if verb in ("move", "disembark") else verb)
    if verb == "move" and plan and plan.target and plan.intent in options.ATTACKS:
        act = controls.next_way
    elif verb == "regroup":
        act = partial(controls.act, [cmd.Regroup(stance.squad.id)])
    markers, reach = counted(stance.world.ruleset.regroup, "marker"), hooks.order_range(stance.squad.card)
    tip = _TIPS[verb].format(markers=markers, reach=reach)
    return Button(label, key, verb, act, lit, stance.why_not(verb), f"{tip}\n{stance.warning}".strip())


def _unload(controls: Controls) -> Button:
    aboard = [each.id for each in options.still_able(controls.world) if each.inside]
    reason = None if aboard else "Nobody can get out: that needs a transport with passengers, which has not fired (D4)"
    lit = controls.selected in aboard
    return Button(
        "Unload", "transport", "disembark", lambda: controls.select(aboard[0]), lit, reason, _TIPS["disembark"]
    )


def _ending(ui: Ui, controls: Controls, label: str, key: str, act: Callable[[], None]) -> Callable[[], None]:
    """It asks again before it throws a shot away, or spends a unit that the player never chose."""

    def loss() -> str:
        stance = controls.stance
        untouched = stance if stance and not controls.world.activation.unit and label == "End unit" else None
        again = f"Press {ui.key_of(key)} again to {label.lower()} anyway."
        if shooters := salvos.unfired(untouched.world if untouched else controls.world):
            return f"{listed([each.name for each in shooters])} could still shoot. {again}"
        if untouched and controls.offered:
            return f"{controls.world.unit(untouched.squad.unit).name} has done nothing yet. {again}"
        return ""

    return partial(controls.give_up, label, loss, act)


def _endings(ui: Ui, controls: Controls) -> list[Button]:
    world, stance, conductor = controls.world, controls.stance, controls.conductor
    acting = world.activation.unit is not None
    last = acting and turns.ends_the_go(world)
    if conductor.queue:
        unit = Button("Carry on", "end_unit", "right", conductor.carry_on, tip="Move the next squad, without this shot")
    else:
        reason = None if acting else (stance.barred or None) if stance else _NO_SELECTION.format(ui.key_of("next_unit"))
        tip = "The unit gives up any actions that it has left" + (", and the go ends (A1)" if last else "")
        tip = tip if acting else "Activate the unit and do nothing with it (A2)"
        end = _ending(
            ui, controls, "End unit", "end_unit", partial(controls.give if acting else controls.act, [cmd.Done()])
        )
        unit = Button("End unit", "end_unit", "check", end, controls.warned == "End unit", reason, tip)
    commands = [cmd.Done()] if last else [cmd.Done(), cmd.Pass()] if acting else [cmd.Pass()]
    reason = why_not(turns.check_ending_go, world)
    tip = "Hand over to the other side. Units that have not acted wait for your next go (A1)"
    end = _ending(ui, controls, "End go", "confirm", partial(controls.give, commands))
    return [
        unit,
        Button("End go", "confirm", "flag", end, (last and not stance) or controls.warned == "End go", reason, tip),
    ]


def _extras(ui: Ui, controls: Controls) -> list[Button]:
    stance, extras = controls.stance, []
    if stance is None:
        return [Button("Next unit", "next_unit", "right", controls.next_unit)] if controls.ready else []
    squad = stance.squad

    if stance.first:
        marked = [each for each in stance.world.squads_of(squad.unit) if each.markers]
        tests = [f"{each.name}: {percent(odds.steady_chance(each))} to pass" for each in marked]
        tip = "\n".join(
            ["Activate it now, and take its stamina tests before you choose (A3)", *tests, stance.warning]
        ).strip()
        extras.append(Button("Activate", "activate", "play", partial(controls.act, []), tip=tip))
    if stance.waiting == "action" and len(stance.world.squads_of(squad.unit)) > 1 and not stance.barred:
        tip = "One click moves the unit in formation, or fires all of it at an enemy"
        extras.append(
            Button("Whole unit", "formation", "formation", controls.toggle_together, controls.together, tip=tip)
        )
    if squad.inside:
        extras.append(_verb(ui, controls, "disembark"))
    elif not squad.card.vehicle and options.possible_targets(stance.world, squad, "embark"):
        extras.append(_verb(ui, controls, "embark"))
    if hooks.order_range(squad.card):
        extras.append(_verb(ui, controls, "order"))
    if squad.card.powered:
        label, tip = "Boost: on" if controls.boost else "Boost", "One more cube for one more die on the next shot (E3)"
        extras.append(Button(label, "boost", "boost", controls.toggle_boost, False, stance.why_not("shoot"), tip))
    return extras


def _deploying(controls: Controls) -> list[Button]:
    world, stance, battle = controls.world, controls.stance, controls.conductor.match.battle
    side = world.decision.side
    assert side
    everything = Button("Deploy all for me", "confirm", "fast", controls.conductor.delegate_deployment)
    if stance is None:
        return [everything]
    unit = stance.squad.unit
    reserve = battle.refusal(cmd.Reserve(unit))
    placed = reserve if stance.squad.place != "undeployed" else None
    rides = [each for each in world.squads(side) if each.card.transport and not battle.refusal(cmd.Load(unit, each.id))]
    no_ride = (
        None if rides else "That needs a transport with room for the whole unit, deployed or in reserve first (G1)"
    )

    def load() -> None:
        controls.give([cmd.Load(unit, rides[0].id)]) if len(rides) == 1 else controls.choose("load")

    def for_me() -> None:
        controls.give([cmd.Deploy(unit, marches.line_up(world, unit, zone_centre(world.battlefield.zones[side])))])

    return [
        Button(
            "Place",
            "move",
            "move",
            partial(controls.choose, None),
            not controls.mode,
            placed,
            "Click in your zone (G1)",
        ),
        Button("Place for me", "activate", "play", for_me, False, placed),
        Button(
            "Reserve",
            "reserve",
            "drop",
            partial(controls.give, [cmd.Reserve(unit)]),
            False,
            reserve,
            "Drop it in on turn 2 (D1)",
        ),
        Button(
            "Load",
            "transport",
            "embark",
            load,
            controls.mode == "load",
            placed or no_ride,
            "Start inside a transport (G1)",
        ),
        everything,
    ]


def draw_tools(ui: Ui, row: Box, buttons: list[Button], extras: list[Button]) -> None:
    """At the right of the row, taken from it: with their names if the extras leave room, else as icons."""
    room = (row.w - max(300, sum(_need(ui, each) + 6 for each in extras))) / len(buttons) - 4
    width = 116 if row.w > 1340 else 57 if room >= 57 else max(26, min(32, room))
    for each in reversed(buttons):
        if ui.button(each.label, row.take_right(width, 4), each.key, each.icon, each.lit, each.unavailable, each.tip):
            each.act()


def tool_buttons(ui: Ui, controls: Controls, hint: Hint, say: Callable[[str, float], None]) -> list[Button]:
    conductor, settings = controls.conductor, ui.settings
    waiting = None if conductor.person else "Wait for your go"
    speeds = list(SPEEDS)

    def next_speed() -> None:
        settings.speed = speeds[(speeds.index(settings.speed) + 1) % len(speeds)]
        say(f"Animation speed: {settings.speed}", 1.5)

    return [
        Button("Undo", "undo", "undo", conductor.undo, False, waiting or conductor.why_no_undo),
        Button(
            "Hint",
            "hint",
            "hint",
            hint.toggle,
            False,
            waiting,
            "What the veteran would do here",
        ),
        Button(
            "Ruler",
            "ruler",
            "ruler",
            partial(controls.use, "ruler"),
            controls.tool == "ruler",
            tip="Click to measure from a point or a base",
        ),
        Button(
            "Sight",
            "sight",
            "eye",
            partial(controls.use, "sight"),
            controls.tool == "sight",
            tip="Click to look from a point or a squad (L2)",
        ),
        Button(
            "Danger",
            "danger",
            "warning",
            partial(toggle_danger, settings),
            tip=f"Shade a squad’s reach by the harm that it can expect: {'on' if shows_danger(settings) else 'off'}",
        ),
        Button(
            "Terrain",
            "terrain",
            "terrain",
            controls.toggle_outlines,
            tip="Outline every piece: solid lines block sight (L1)",
        ),
        Button("Speed", "speed", "fast", next_speed, tip=f"Animation speed: {settings.speed}"),
    ]
