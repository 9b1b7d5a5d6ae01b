"""The table as the battle shows it: the board, with the controls' marks under and over the bases."""

from collections.abc import Callable
from functools import partial

from game.model.squad import Squad
from game.table.measure import Point
from game.ui import theme
from game.ui.battle import choices, ground_note, pushing, succession, tools
from game.ui.battle.controls import Controls
from game.ui.battle.hint import Hint
from game.ui.battle.ranges import EnemyReach, OwnReach
from game.ui.battle.recap import Recapper
from game.ui.board import terrain
from game.ui.board.pen import Pen
from game.ui.board.still import mark
from game.ui.board.view import BoardView
from game.ui.kit.box import Box, around
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui

_ROOM_FOR_WORDS, _ROOM_FOR_LABELS = 19, 12
"""Logical units an inch. On a smaller table a badge has to do, and on a smaller still, an outline."""


class MarkedTable:
    def __init__(self, board: BoardView, controls: Controls, hint: Hint, recap: Recapper, guided: bool) -> None:
        """A player who is `guided` is not told who acts next, as the guide says what does."""
        self._guided = guided
        self.board, self.controls, self.hint, self._recap = board, controls, hint, recap
        self._own = OwnReach(board.camera)
        self._enemy: EnemyReach | None = None

    def draw(self, ui: Ui, box: Box, point: Point | None, hovered: Squad | None, listed: Squad | None) -> None:
        """`point` and `hovered` are under the pointer on the table, and `listed` is under it in the roster."""
        controls, world = self.controls, self.board.world
        stance = controls.stance if controls.deciding and not self._recap.reading else None
        plan = controls.plan if stance and point else None
        aiming = plan and plan.target and (controls.mode or controls.gripped or not plan.refusal)
        enemy = None if aiming or world.decision.volley else self._watch(hovered or listed)
        pieces = terrain.pieces_under(world.table, point) if point and not (aiming or world.decision.volley) else []
        under = [mark(terrain.outline_all, world.table)] if controls.outlines else []
        under += self._own.marks(ui, stance, controls) if stance else []
        under += choices.rings(controls) if controls.deciding else []
        under += enemy.marks(ui) if enemy else []
        cards = self._cards(ui, box, ground_note.words(plan, pieces))

        def over(pen: Pen) -> None:
            for card, _ in cards:
                pen.labels.keep_clear(card)
            for piece in pieces:
                terrain.outline_one(pen, piece)
            if controls.deciding and not self._recap.reading:
                choices.draw_choices(pen, self.board, controls)
            if stance and not (controls.mode or aiming) and pen.camera.length(1) > _ROOM_FOR_LABELS:
                self._own.draw_labels(pen, stance.squad)
            self.board.draw_commands(pen, self.hint.commands, theme.CHOICE)
            self._name_squads(pen, hovered, listed)
            if controls.tool:
                tools.draw_tool(pen, world, controls, point, hovered)
            if enemy:
                enemy.draw_threatened(pen)
            if controls.outlines:
                terrain.name_all(pen, world.table)

        ui.name("Table", box)
        self.board.draw(ui, box, under, over)
        for card, draw in cards:
            draw(ui, card)

    def _cards(self, ui: Ui, table: Box, note: Rich) -> list[tuple[Box, Callable[[Ui, Box], None]]]:
        """What lies over the table, each with its place."""
        controls, world, camera = self.controls, self.board.world, self.board.camera
        bases = [around(camera.place(squad.at), camera.length(2 * squad.radius)) for squad in world.on_table()]
        cards: list[tuple[Box, Callable[[Ui, Box], None]]] = []
        if note:
            cards.append((ground_note.place(ui, table, note, bases), partial(ground_note.draw, text=note)))
        if not controls.deciding:
            return cards
        if volley := world.decision.volley:
            choice = partial(pushing.draw_choice, controls=controls, volley=volley)
            cards.append((pushing.place(table, camera, world, volley), choice))
        elif not self._guided and (line := succession.place(ui, table, world, bases)):
            covered = line.collidelist([ui.toast, *(box for box, _ in cards)]) >= 0
            cards += [(line, partial(succession.draw_succession, world=world))] * (not covered)
        return cards

    def _watch(self, squad: Squad | None) -> EnemyReach | None:
        viewer, world = self.controls.conductor.viewer, self.board.world
        if not (squad and squad.on_table and squad.side != viewer) or self.board.busy or self.controls.tool:
            return None
        if squad.card.structure:
            return None
        if not (self._enemy and self._enemy.enemy == squad and self._enemy.standing == world.on_table()):
            self._enemy = EnemyReach(world.copy(), squad)
        return self._enemy

    def _name_squads(self, pen: Pen, hovered: Squad | None, listed: Squad | None) -> None:
        controls, world = self.controls, self.board.world
        for squad in world.squads_of(listed.unit) if listed else ():
            if squad.on_table:
                pen.brackets(squad.at, squad.radius)
        if hovered and not controls.tool and not (controls.plan and controls.plan.target):
            acted = hovered.side != controls.conductor.viewer and world.unit(hovered.unit).activated
            pen.label(hovered.name + ", has acted" * acted, hovered.at, above=hovered.radius)
        if pen.camera.length(1) > _ROOM_FOR_WORDS and not (controls.outlook or self.board.traced):
            for squad in world.on_table():
                if squad.suppressed:
                    pen.label(
                        "Suppressed", squad.at, theme.INK, theme.SUPPRESSED, -squad.radius, theme.SMALL, spare=True
                    )
