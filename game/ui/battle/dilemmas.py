"""The panels for the two choices that a ruleset may add: who goes first (G3), and firing at a charger (F3)."""

from collections.abc import Iterator

from game.model.components import Onset
from game.model.sides import Side, other
from game.model.world import World
from game.rules import control, firefight, odds
from game.rules.phrases import percent
from game.rules.words.names import objective_name
from game.ui import theme
from game.ui.battle.preview_parts import notice, preview_panel, working
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_COLUMN = 46


def draw_initiative(ui: Ui, box: Box, world: World, side: Side) -> None:
    area = preview_panel(ui, box, "Who goes first", f"turn {world.clock.turn} of {world.clock.turns}")
    ui.paragraph(f"{side.title()} won the roll, and chooses (G3).", area, theme.Style(14))
    for title, points in ("Go first", _of_going_first(world)), ("Go second", _of_going_second(world, other(side))):
        ui.divider(area, 6)
        ui.text(title, area.take_top(24, 2), theme.HEADING)
        for icon, text in points:
            notice(ui, area, text, theme.TEXT, icon)


def _of_going_first(world: World) -> Iterator[tuple[str, str]]:
    yield "shoot", "You move and shoot before they can."
    if _ties_matter(world):
        places, squads = enumerate(world.battlefield.objectives), world.on_table()
        tied = ", ".join(objective_name(world, index) for index, at in places if control.tied(world, squads, at))
        yield "objective", f"You hold tied objectives this turn (G4). Tied now: {tied or 'none'}."
    if world.clock.turn > 1 and any(squad.place == "reserve" for squad in world.squads()):
        yield "drop", "Your reserves land before theirs (D2)."


def _of_going_second(world: World, enemy: Side) -> Iterator[tuple[str, str]]:
    yield "eye", "You see their moves, and then answer."
    if _ties_matter(world):
        yield "objective", f"{enemy.title()} holds tied objectives (G4)."


def _ties_matter(world: World) -> bool:
    scoring = bool(world.battlefield.objectives) and world.clock.turn >= control.first_scoring_turn(world)
    return scoring and world.ruleset.tied_objective == "initiative"


def draw_reaction(ui: Ui, box: Box, world: World, onset: Onset) -> None:
    """The odds are the defender's."""
    charger, target = world.squad(onset.squad), world.squad(onset.target)
    area = preview_panel(ui, box, "Fire or wait")
    text = f"{charger.side.title()} charges your {target.name} with {charger.name}."
    ui.paragraph(text, area, theme.STRONG, lines=2, gap=4)
    fired = odds.charge_odds(world, charger, target, onset.route[-1])
    waited = odds.fight_odds(world, odds.in_contact(charger, target, onset.route[-1]), target)
    _compare(ui, area, "", "Fire", "Wait", theme.MUTED)
    for label, outcome, colour in (
        ("Charge halted (F3)", "stopped", theme.TEXT),
        ("You win (F7)", "lost", theme.CHOICE),
        ("You fall (F7)", "won", theme.PENALTY),
        ("Both fall (F7)", "both_destroyed", theme.PENALTY),
    ):
        _compare(ui, area, label, percent(getattr(fired, outcome)), percent(getattr(waited, outcome)), colour)
    shot = firefight.fire_at_charger(world, charger, target)
    assert shot
    if destroyed := odds.attack_odds(shot).destroyed:
        _compare(ui, area, "Shot kills it (S1)", percent(destroyed), percent(0), theme.CHOICE)
    area.take_top(4)
    working(ui, area, shot)


def _compare(ui: Ui, area: Box, label: str, fired: str, waited: str, colour: theme.Colour) -> None:
    row = area.take_top(18)
    for text in waited, fired:
        ui.text(text, row.take_right(_COLUMN), theme.STRONG, colour, "right")
    ui.paragraph(label, row, lines=1)
