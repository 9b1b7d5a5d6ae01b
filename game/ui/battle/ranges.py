"""How far things reach: the selected squad's Moves, shots and orders, and the threat of an enemy that is pointed at."""

from functools import partial

from game.model import commands as cmd
from game.model.squad import Squad
from game.model.world import World
from game.rules.abilities import hooks
from game.rules.movement import speed
from game.rules.phrases import percent
from game.rules.questions.marches import Marcher, Shapes
from game.rules.questions.outlook import threatened_by
from game.rules.questions.steps import Steps
from game.rules.questions.threats import Threat
from game.table.measure import Point, on_bearing
from game.ui import theme
from game.ui.battle.controls import Controls
from game.ui.battle.danger_overlay import Shade, Shading, paint_danger
from game.ui.battle.stance import Stance
from game.ui.board import sketch
from game.ui.board.camera import Camera
from game.ui.board.chores import Chore
from game.ui.board.pen import Pen
from game.ui.board.sheet import Sheet
from game.ui.board.still import Mark, mark
from game.ui.kit.widgets import Ui


class OwnReach:
    """The selected squad's."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._of: Marcher | None = None
        self._tracing: Chore[list[Shapes]] | None = None
        self._shown: list[Shapes] = []
        self._sheet, self._shading = Sheet(), Shading()

    def marks(self, ui: Ui, stance: Stance, controls: Controls) -> list[Mark]:
        squad, mode, plan, self._shown = stance.squad, controls.mode, controls.plan, []
        if controls.tool or stance.barred or stance.waiting in ("deploy", "push"):
            return []
        if stance.waiting == "drop":
            aims = [each.at for each in (plan.commands if plan else ()) if isinstance(each, cmd.Drop)]
            return [mark(sketch.draw_scatter, aim) for aim in aims]
        if mode in ("shoot", "suppress") or not (mode or stance.marcher or stance.why_not("shoot")):
            reach = squad.card.weapon.range
            return [mark(_draw_range, squad, reach, f"range {reach:g}″", theme.WHITE)]
        if mode == "order":
            reach = hooks.order_range(squad.card)
            return [mark(_draw_range, squad, reach, f"orders carry {reach:g}″", theme.WHITE)]
        if stance.marcher:
            self._shown = self._traced(ui, stance.marcher)[: 1 if mode else None]
            shades = self._shading.shades(ui, stance, self._shown[-1]) if self._shown and not mode else []
            shapes = [shape for area in self._shown for shape in area]
            paint = partial(_paint_areas, areas=self._shown, shades=shades)
            return [self._sheet.mark(ui, self._camera, self._shown, shades, shapes, paint, theme.REACH)]
        if squad.inside and not stance.why_not("disembark"):
            transport = stance.world.squad(squad.inside)
            return [mark(Pen.ring, transport.at, transport.radius + squad.radius, theme.REACH, dashed=True)]
        return []

    def _traced(self, ui: Ui, marcher: Marcher) -> list[Shapes]:
        if self._tracing is None or marcher is not self._of:
            self._of, self._tracing = marcher, Chore(marcher.trace())
        return self._tracing.poll(ui, awaited=True) or []

    def draw_labels(self, pen: Pen, squad: Squad) -> None:
        """On the side away from the pointer, where they hide nothing that the player is looking at."""
        side = 1 if pen.ui.mouse[0] > pen.camera.place(squad.at)[0] else -1
        looks = ("1 move", theme.INK, theme.REACH), ("2 moves", theme.REACH, theme.INK)
        for moves, (area, (text, colour, fill)) in enumerate(zip(self._shown, looks, strict=False), 1):
            if area:
                pen.label(text, _flank(area, side, squad.at[1] - 1.5 * moves), colour, fill, style=theme.SMALL)


def _flank(area: Shapes, side: int, level: float) -> Point:
    """A corner of the largest part that is far to one side, and near a level."""
    corners = max(area, key=lambda shape: len(shape.outline)).outline[::3]
    return min(corners, key=lambda corner: side * corner[0] + abs(corner[1] - level) * 0.3)


def _paint_areas(pen: Pen, areas: list[Shapes], shades: list[Shade]) -> Steps[None]:
    pen.wash(areas[0], theme.REACH, 0.2)
    yield from paint_danger(pen, shades)
    for number, area in enumerate(areas):
        yield
        pen.outline(area, theme.REACH, 1.5 if number else 2, dashed=bool(number))


def _draw_range(pen: Pen, squad: Squad, reach: float, text: str, colour: theme.Colour, dashed: bool = False) -> None:
    pen.ring(squad.at, squad.radius + reach, colour, 1.2, dashed)
    width, height = pen.camera.size
    spots = (on_bearing(squad.at, degrees, squad.radius + reach) for degrees in range(10, 370, 20))
    if spot := next((spot for spot in spots if 2 < spot[0] < width - 2 and 1 < spot[1] < height - 1), None):
        pen.label(text, spot, colour, style=theme.SMALL)


class EnemyReach:
    """How far an enemy can move and shoot, and whom it could hurt."""

    def __init__(self, world: World, enemy: Squad) -> None:
        self.enemy, self.standing = enemy, world.on_table()
        self._colour = theme.SIDE_TEXT[enemy.side]
        self._move = Chore(Marcher(world, enemy, 1).trace())
        self._threatened = Chore(threatened_by(world, enemy))

    def marks(self, ui: Ui) -> list[Mark]:
        enemy, colour, reach = self.enemy, self._colour, self.enemy.card.weapon.range
        marks = [
            mark(_draw_range, enemy, reach, f"its range: {reach:g}″", colour),
            mark(_draw_range, enemy, reach + speed(enemy), "after a Move, at most", colour, dashed=True),
        ]
        if areas := self._move.poll(ui, awaited=True):
            marks += [mark(Pen.wash, areas[0], colour, 0.16), mark(Pen.outline, areas[0], colour, 1.5)]
        return marks

    def draw_threatened(self, pen: Pen) -> None:
        for squad, threat in self._threatened.poll(pen.ui) or ():
            pen.brackets(squad.at, squad.radius, self._colour, 1.5)
            pen.label(
                _in_words(threat, brief=pen.ui.cramped), squad.at, self._colour, above=squad.radius, style=theme.SMALL
            )


def _in_words(threat: Threat, brief: bool) -> str:
    """In `brief` it leaves out the Move that comes first, which the enemy's outline shows."""
    move = "" if brief else "move, "
    shot = f"{move * threat.moves_to_shoot}shoot {threat.shot.needed}+" if threat.shot else ""
    charge = f"{move * (threat.charge > 1)}charge {percent(threat.deadly)}" if threat.charge else ""
    return " or ".join(filter(None, (shot, charge)))
