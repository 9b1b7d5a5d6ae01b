"""The table on the screen. The battle, the replay viewer and the review all show a world through it."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache

import pygame

from game.formats.errors import BadInput
from game.formats.maps import load_map
from game.formats.settings import SPEEDS
from game.model.battlefield import Battlefield
from game.model.commands import Command
from game.model.events import Event
from game.model.scenery import Scenery
from game.model.sides import SIDES, Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules import victory
from game.rules.words.narration import objective_name
from game.table.measure import Point, bearing, towards
from game.table.spots import zone_centre
from game.ui import theme
from game.ui.art import effects, tokens
from game.ui.art.table import TableArt
from game.ui.board import sketch, squads
from game.ui.board.animation import Animation, Effect
from game.ui.board.camera import Camera
from game.ui.board.journal import Journal
from game.ui.board.pen import Pen
from game.ui.kit.box import Box, around
from game.ui.kit.widgets import Ui

Layer = Callable[[Pen], None]
_OBJECTIVE_WIDTH = 2.2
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
def _art(battlefield: Battlefield, scenery: Scenery | None) -> TableArt:
    # A rematch, a replay or a review of the same table finds it already painted.
    return TableArt(battlefield, scenery)


class BoardView:
    """Shows its own copy of a world, which lags behind the match while events are being played."""

    def __init__(self, world: World) -> None:
        self.art = _art(world.battlefield, scenery_of(world.battlefield))
        self.camera = Camera(world.battlefield.size)
        self.journal = Journal()
        """The log and the dice of the events played so far."""
        self.animation = Animation(world.copy(), self.journal.note)
        self.sketched: tuple[Command, ...] = ()
        self.follows = True
        """Whether the camera brings what happens into view."""
        self.arrow_keys = True
        """Whether the arrow keys pan."""
        self._updated = -1.0
        self._miniatures = squads.Miniatures()
        self._holders: tuple[list[Squad], tuple[Side | None, ...]] | None = None
        zones = world.battlefield.zones
        centres = {side: zone_centre(zones[side]) if zones[side] else (0, 0) for side in SIDES}
        self._forward = {side: round(bearing(centres[side], centres[other(side)]) / 45) * 45 for side in SIDES}

    @property
    def world(self) -> World:
        return self.animation.world

    @property
    def busy(self) -> bool:
        return self.animation.busy

    def show(self, world: World) -> None:
        """Jump to another moment of the same match. The journal is the caller's to rewind or refill."""
        self.animation.waiting.clear()
        self.animation.skip()
        self.animation.world, self.sketched = world.copy(), ()

    def play(self, events: Iterable[Event]) -> None:
        self.animation.add(events)
        self.sketched = ()

    def skip(self) -> None:
        self.animation.skip()

    def sketch(self, commands: Iterable[Command]) -> None:
        """Draw these commands on the table until the next `play` or `show`."""
        self.sketched = tuple(commands)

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
        self.rest(ui, box)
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

    def rest(self, ui: Ui, box: Box) -> None:
        """In place of `update`, to keep everything still for this frame."""
        self._updated, first, world = ui.now, not self.camera.view, self.world
        self.camera.fit(ui.pixels(box), ui.scale)
        if first and self.follows and self.camera.length(1) < _SMALLEST_OPENING and (side := world.decision.side):
            zone, squads = world.battlefield.zones[side], world.on_table(side)
            self.camera.look_at(
                squads[0].at if squads else zone_centre(zone) if zone else (0, 0), 2 * _SMALLEST_OPENING * ui.scale
            )
            self.camera.arrive()

    def draw(self, ui: Ui, box: Box, under: Layer | None = None, over: Layer | None = None) -> None:
        """`under` draws between the terrain and the bases, and `over` on top of the bases."""
        if self._updated != ui.now:
            self.update(ui, box)
        self._updated = -1.0
        camera, pen = self.camera, Pen(ui, self.camera)
        self._miniatures.new_frame()
        with ui.clipped(box):
            self.art.draw(ui.surface, camera.view, camera.origin, camera.scale)
            with ui.clipped(Box(camera.place((0, 0)), [camera.length(side) for side in camera.size])):
                if self.world.decision.waiting_for == "deploy":
                    self._draw_zones(pen)
                if under:
                    under(pen)
            self._draw_objectives(pen)
            shown = self._draw_squads(pen)
            if over:
                over(pen)
            for squad, at in shown:
                squads.draw_badges(pen, self.world, squad, at)
            self.draw_commands(pen, self.sketched, theme.CHOICE)
            for effect in self.animation.effects:
                self._draw_effect(pen, effect)
            pen.finish()
        if self.art.busy and not camera.zooming and not ui.inputs.steering:
            ui.later(self.art.refine)

    def _facing(self, squad: Squad) -> float:
        return self.animation.facings.get(squad.id, self._forward[squad.side])

    def _draw_zones(self, pen: Pen) -> None:
        for side in SIDES:
            if zone := self.world.battlefield.zones[side]:
                theirs = self.world.decision.side == side
                pen.wash(zone, theme.SIDE[side], 0.2 if theirs else 0.08)
                pen.outline(zone, theme.SIDE[side], 2 if theirs else 1.2, dashed=not theirs)

    def holders(self) -> tuple[Side | None, ...]:
        standing = self.world.on_table()
        if self._holders is None or self._holders[0] != standing:
            self._holders = standing, victory.holders(self.world)
        return self._holders[1]

    def _draw_objectives(self, pen: Pen) -> None:
        size = round(max(34, min(96, self.camera.length(_OBJECTIVE_WIDTH))) / 8) * 8
        for index, (at, side) in enumerate(zip(self.world.battlefield.objectives, self.holders(), strict=True)):
            box = around(self.camera.place(at), size)
            if not pen.ui.visible(box.inset(-self.camera.length(victory.HOLDING_RANGE))):
                continue
            pen.ring(at, victory.HOLDING_RANGE, theme.OBJECTIVE, 1, underlay=False)
            pen.bases.append(box.inset(size / 5))
            pen.ui.image(tokens.objective_token(round(size * pen.ui.scale), side), box)
            if self.squad_at(at):
                rim = at[0], at[1] - victory.HOLDING_RANGE
                pen.label(
                    f"{objective_name(index)}: {side.title()}" if side else objective_name(index),
                    rim,
                    theme.OBJECTIVE,
                    style=theme.SMALL,
                )
            pen.ui.text(objective_name(index), box, theme.Style(max(11, round(size * 0.32)), "Bold"), align="centre")

    def _draw_squads(self, pen: Pen) -> list[tuple[Squad, Point]]:
        """Returns those in view, each with where it is drawn."""
        world, camera, calm = self.world, self.camera, pen.ui.settings.reduced_motion
        shown = []
        for squad in world.on_table():
            at, height = (squad.at, 0.0) if calm else self.animation.pose(squad)
            margin = round(squad.radius * camera.scale * 2 + camera.scale * 4)
            if camera.view.inflate(margin, margin).collidepoint(camera.pixel(at)):
                shown.append((squad, at, height))
        for squad, at, height in sorted(shown, key=lambda each: (each[0].card.flies, each[1] != each[0].at)):
            sprite = self._miniatures.sprite(pen, squad, self._facing(squad), squads.spent(world, squad))
            pen.sprite(pygame.transform.scale_by(sprite, 1 + height) if height else sprite, at)
        for squad, at, _ in shown:
            pen.bases.append(around(camera.place(at), camera.length(1.6 * squad.radius)))
        if self.animation.attack:
            one, two = map(world.squad, self.animation.attack)
            if two.on_table:
                pen.brackets(self.animation.pose(two)[0], two.radius)
            if one.on_table:
                pen.ring(self.animation.pose(one)[0], one.radius + 0.1, theme.WHITE)
        return [(squad, at) for squad, at, _ in shown]

    def _draw_effect(self, pen: Pen, effect: Effect) -> None:
        share, calm = (self.animation.clock - effect.begins) / effect.lasts, pen.ui.settings.reduced_motion
        if share < 0:
            return
        if effect.name == "words":
            rise = 0 if calm else 16 * (1 - (1 - share) ** 3) / self.camera.length(1)
            pen.label(effect.text, effect.at, effect.colour, above=effect.size + rise, style=theme.BUTTON)
        elif effect.name == "tracer":
            length = math.dist(effect.at, effect.to)
            ends = (0, length) if calm else (max(0, length * share - 2.5), length * share)
            streak = [towards(effect.at, effect.to, each) for each in ends]
            pen.line(streak, effect.colour, 3, underlay=False)
            pen.line(streak, theme.REACH, 1, underlay=False)
        elif not calm:
            size = round(effect.size * self.camera.scale / 8 + 1) * 8
            pen.sprite(effects.effect(effect.name, size, share), effect.at)
