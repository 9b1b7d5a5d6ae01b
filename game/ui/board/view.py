"""The table on the screen. The battle, the replay viewer and the review all show a world through it."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.art.table import TableArt
from game.formats.errors import BadInput
from game.formats.maps import load_map
from game.formats.settings import SPEEDS
from game.formats.themes import theme_of
from game.model.battlefield import Battlefield
from game.model.commands import Command
from game.model.components import Absent
from game.model.events import Event
from game.model.scenery import Scenery
from game.model.sides import SIDES, BySide, Side, other
from game.model.squad import Squad
from game.model.theme import Theme
from game.model.world import World
from game.rules import control
from game.rules.abilities import hooks
from game.rules.questions.recap import Recap
from game.rules.words.glossary import effects_on
from game.rules.words.landmarks import objective_marks, roles
from game.table.measure import Point, bearing
from game.table.spots import zone_centre
from game.ui import theme
from game.ui.board import auras, landmarks, objectives, sketch, squads, traces
from game.ui.board.animation import Animation
from game.ui.board.camera import Camera
from game.ui.board.effects import draw_effect
from game.ui.board.journal import Journal
from game.ui.board.log import Log
from game.ui.board.map_labels import draw_map_labels
from game.ui.board.pen import Pen
from game.ui.board.speech import Speech
from game.ui.board.still import Mark, Still, draw_marks, mark
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

Layer = Callable[[Pen], None]
_SHADOW_INCHES = 2
_SMALLEST_OPENING = 7
"""A table that would show fewer logical units an inch than this opens close to the side that is to act."""


def scenery_of(battlefield: Battlefield) -> Scenery | None:
    """The map's own art, unless its file has gone or no longer matches the battlefield."""
    try:
        loaded = load_map(battlefield.source) if battlefield.source else None
    except BadInput:
        return None
    same = loaded and (loaded.battlefield.size, loaded.battlefield.pieces) == (battlefield.size, battlefield.pieces)
    return loaded.scenery if loaded and same else None


@lru_cache(1)
def _art(battlefield: Battlefield, scenery: Scenery | None, look: Theme) -> TableArt:
    # A rematch, a replay or a review of the same table finds it already painted.
    return TableArt(battlefield, scenery, look)


class BoardView:
    """Shows its own copy of a world, which lags behind the match while events are being played."""

    def __init__(self, world: World, scenery: Scenery | None = None) -> None:
        scenery = scenery or scenery_of(world.battlefield)
        bare = replace(world.battlefield, objectives=(), briefing="")  # Every mission on a map shares its painting.
        self.art, self._labels = _art(bare, scenery, theme_of(bare)), scenery.labels if scenery else ()
        self.camera = Camera(world.battlefield.size, self.art.tone)
        self.journal = Journal()
        """The log and the dice of the events played so far."""
        self.log = Log(self.journal)
        self.speech = Speech()
        self.animation = Animation(world.copy(), self._told)
        self.lit: landmarks.Place | None = None
        self.sketched: tuple[Command, ...] = ()
        self.follows = True
        """Whether the camera brings what happens into view."""
        self.arrow_keys = True
        """Whether the arrow keys pan."""
        self.backdrop: theme.Colour | None = None
        """What to fill the rest of the view with, if the scene has not."""
        self._updated = -1.0
        self._still = Still()
        self._miniatures = squads.Miniatures()
        self._held: tuple[object, tuple[Side | None, ...]] = None, ()
        self._counts: list[BySide[int]] = []
        self._marked: tuple[object, tuple[list[Mark], list[Mark]]] = None, ([], [])
        self._traces: list[Mark] = []
        self._tolls: list[Mark] = []
        self._graves: tuple[object, list[Mark]] = None, []
        zones = world.battlefield.zones
        posts = {unit.side: unit.post.at for unit in reversed(world.plot.posted) if unit.post}
        centres = {side: zone_centre(zones[side]) if zones[side] else posts.get(side, (0, 0)) for side in SIDES}
        self._forward = {side: round(bearing(centres[side], centres[other(side)]) / 45) * 45 for side in SIDES}

    @property
    def world(self) -> World:
        return self.animation.world

    @property
    def busy(self) -> bool:
        return self.animation.busy

    @property
    def traced(self) -> bool:
        """Whether a go's marks are on the table, which is then full enough."""
        return bool(self._traces)

    def _told(self, world: World, event: Event) -> None:
        self.journal.note(world, event)
        self.speech.hear(world, event)

    def show(self, world: World) -> None:
        """Jump to another moment of the same match. The journal is the caller's to rewind or refill."""
        self.animation.waiting.clear()
        self.animation.skip()
        self.speech.hush()
        self.animation.world, self.sketched = world.copy(), ()

    def play(self, events: Iterable[Event]) -> None:
        self.animation.add(events)
        self.sketched = ()

    def skip(self) -> None:
        self.animation.skip()

    def sketch(self, commands: Iterable[Command]) -> None:
        """Draw these commands on the table until the next `play` or `show`."""
        self.sketched = tuple(commands)

    def trace(self, recap: Recap | None) -> None:
        """Leave a go's trails, shots and harm on the table, or clear them away."""
        self._traces = traces.trails_and_shots(self.world, recap) if recap else []
        self._tolls = traces.tolls(self.world, recap) if recap else []

    def reveal(self, squads: list[Squad]) -> None:
        """Bring these squads into view, or the transports that they are in."""
        bases = [self.world.squad(each.inside or each.id) for each in squads]
        self.camera.reveal([each.at for each in bases if each.on_table], margin=3)

    def squad_at(self, point: Point) -> Squad | None:
        slack = 2 / self.camera.length(1)
        near = [each for each in self.world.on_table() if math.dist(each.at, point) <= each.radius + slack]
        return min(near, key=lambda each: math.dist(each.at, point) - each.radius, default=None)

    def draw_commands(self, pen: Pen, commands: Iterable[Command], colour: theme.Colour = theme.WHITE) -> None:
        sketch.draw_commands(pen, self.world, commands, lambda squad, at: self.ghost(pen, squad, at), colour)

    def ghost(self, pen: Pen, squad: Squad, at: Point) -> None:
        self._miniatures.ghost(pen, squad, at, self._facing(squad))

    def update(self, ui: Ui, box: Box) -> None:
        """Move the camera and the animation on. `draw` does this, unless it has been done for the frame."""
        self.hold_still(ui, box)
        animation = self.animation
        animation.advance(ui.dt * SPEEDS[ui.settings.speed])
        while animation.sounds:
            ui.play(animation.sounds.pop())
        if animation.focus and self.follows:
            self.camera.reveal(animation.focus)
        animation.focus = []
        self.camera.steer(ui, box, self.arrow_keys)
        if animation.busy or animation.effects:
            ui.animate()
        ui.hurried |= animation.busy or self.camera.gliding

    def hold_still(self, ui: Ui, box: Box) -> None:
        """In place of `update`, to keep everything still for this frame."""
        self._updated, first, world = ui.now, not self.camera.view, self.world
        self.camera.fit(ui.pixels(box), ui.scale)
        if first and self.follows and self.camera.length(1) < _SMALLEST_OPENING and (side := world.decision.side):
            zone, squads = world.battlefield.zones[side], world.on_table(side)
            self.camera.look_at(
                squads[0].at if squads else zone_centre(zone) if zone else (0, 0), 2 * _SMALLEST_OPENING * ui.scale
            )
            self.camera.arrive()

    def holders(self) -> tuple[Side | None, ...]:
        """Who holds each objective."""
        world = self.world
        if (standing := (world.on_table(), world.clock.initiative)) != self._held[0]:
            self._counts = [control.counts(world, standing[0], at) for at in world.battlefield.objectives]
            self._held = standing, control.holders(world)
        return self._held[1]

    def draw(self, ui: Ui, box: Box, under: Sequence[Mark] = (), over: Layer | None = None) -> None:
        """`under` lies between the terrain and the bases, and `over` draws on top of the bases."""
        if self._updated != ui.now:
            self.update(ui, box)
        self._updated = -1.0
        camera, pen = self.camera, Pen(ui, self.camera)
        still, live = self._squads_in_view(pen)
        with ui.clipped(box):
            (tokens, terms), (places, names) = self._objectives(), self._landmarks()
            bearers = list(dict.fromkeys(bearer for _, bearer in hooks.auras(self.world)))
            flat = [*self._zones(), *places, mark(auras.draw_auras, bearers), *under]
            ground = mark(self._draw_ground, self.art.busy, flat)
            past, standing = [*self._traces, *self._fallen()], mark(squads.draw_squads, still)
            words = [*self._tolls, *terms, *names, mark(auras.caption_auras, bearers)]
            self._still.draw(pen, [ground, *tokens, *past, standing, *words])
            squads.draw_squads(pen, live)
            self._draw_leaving(pen)
            self._draw_attack(pen)
            if self.lit:
                landmarks.draw_lit(pen, self.world, self.lit)
            self.log.light(pen, self.world)
            if over:
                over(pen)
            self.draw_commands(pen, self.sketched, theme.CHOICE)
            for effect in self.animation.effects:
                draw_effect(pen, effect, self.animation.clock)
            pen.finish()
            self.speech.draw(pen, self.world, box)
        if self.art.busy and not camera.zooming and not ui.inputs.steering:
            ui.later(self._refine)

    def _refine(self, seconds: float) -> bool:
        if changed := self.art.refine(seconds):
            self._still.forget()
        return changed or not self.art.busy

    def _draw_ground(self, pen: Pen, rough: bool, marks: Sequence[Mark]) -> None:
        """`rough` only tells the still apart from one of the finished painting."""
        ui, camera = pen.ui, self.camera
        table = Box(camera.place((0, 0)), [camera.length(side) for side in camera.size])
        if self.backdrop:
            ui.fill_around(ui.screen, [table.inset(2)], self.backdrop)
        self.art.draw(ui.surface, camera.view, camera.origin, camera.scale)
        with ui.clipped(table):
            draw_map_labels(ui.surface, self._labels, camera.origin, camera.scale, camera.tone)
            draw_marks(pen, marks)

    def _zones(self) -> list[Mark]:
        decision, zones = self.world.decision, self.world.battlefield.zones
        sides = SIDES if decision.waiting_for == "deploy" else ()
        return [mark(objectives.draw_zone, zones[side], side, decision.side == side) for side in sides]

    def _objectives(self) -> tuple[list[Mark], list[Mark]]:
        """Their tokens, and their captions."""
        reach, holders = self.world.ruleset.holding_range, self.holders()
        held = [
            (each, holders[each.number], self.squad_at(each.at) is not None) for each in objective_marks(self.world)
        ]
        return (
            [mark(objectives.draw_objective, each, reach, holder) for each, holder, _ in held],
            [
                mark(objectives.caption_objective, each, reach, holder, self._counts[each.number], covered)
                for each, holder, covered in held
            ],
        )

    def _landmarks(self) -> tuple[list[Mark], list[Mark]]:
        """What lies on the ground, and its captions."""
        world = self.world
        if (moment := (world.story, world.having(Absent))) != self._marked[0]:
            self._marked = moment, (landmarks.marks_of(world), landmarks.captions_of(world))
        return self._marked[1]

    def _fallen(self) -> list[Mark]:
        if (absent := self.world.squads_with(Absent)) != self._graves[0]:
            clashes = (entry.clash for entry in self.journal.entries if entry.clash)
            self._graves = absent, traces.graves(self.world, clashes)
        return self._graves[1]

    def _facing(self, squad: Squad) -> float:
        return 0 if squad.card.structure else self.animation.facings.get(squad.id, self._forward[squad.side])

    def _squads_in_view(self, pen: Pen) -> tuple[list[squads.Shown], list[squads.Shown]]:
        """Those that stand still, and those that must be drawn afresh over them."""
        world, camera, calm = self.world, self.camera, pen.ui.settings.reduced_motion
        self._miniatures.new_frame()
        ground: list[squads.Shown] = []
        moving: list[squads.Shown] = []
        flyers: list[squads.Shown] = []
        for squad in world.on_table():
            at, height = (squad.at, 0.0) if calm else self.animation.pose(squad)
            if camera.shows(at, squad.radius + _SHADOW_INCHES):
                spent = squads.spent(world, squad)
                sprite = self._miniatures.sprite(pen, squad, self._facing(squad), spent)
                aboard = len(world.passengers(squad.id)) if squad.card.transport else 0
                effects = ", ".join(each.name for each in effects_on(world, squad))
                shown = squads.Shown(sprite, at, height, squad, spent, aboard, roles(world.plot).get(squad.id), effects)
                if at != squad.at or height:
                    moving.append(shown)
                elif squad.card.flies:
                    flyers.append(shown)
                else:
                    ground.append(shown)
        if moving:
            return ground, sorted(flyers + moving, key=lambda each: each.squad.card.flies)
        return ground + flyers, []

    def _draw_leaving(self, pen: Pen) -> None:
        if (leaving := self.animation.leaving()) and not pen.ui.settings.reduced_motion:
            squad, at, seen = leaving
            sprite = self._miniatures.sprite(pen, squad, self._facing(squad)).copy()
            sprite.set_alpha(round(255 * seen))
            pen.sprite(sprite, at)

    def _draw_attack(self, pen: Pen) -> None:
        if self.animation.attack:
            one, two = map(self.world.squad, self.animation.attack)
            if two.on_table:
                pen.brackets(self.animation.pose(two)[0], two.radius)
            if one.on_table:
                pen.ring(self.animation.pose(one)[0], one.radius + 0.1, theme.WHITE)
