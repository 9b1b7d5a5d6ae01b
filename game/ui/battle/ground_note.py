"""A note on the ground under the pointer: why a click there would be refused, and what terrain it is."""

from collections.abc import Sequence

from game.table.terrain import Piece
from game.ui import theme
from game.ui.battle.plan import Plan
from game.ui.board import terrain
from game.ui.kit.box import Box
from game.ui.kit.rich import Rich, Span
from game.ui.kit.widgets import Ui


def words(plan: Plan | None, pieces: Sequence[Piece]) -> Rich:
    refusal = [Span(plan.refusal, theme.PENALTY)] if plan and plan.refusal and not plan.target else []
    lines = [*refusal, *(Span(terrain.describe(piece)) for piece in pieces[:2])]
    return [part for line in lines for part in (line, Span("\n"))][:-1]


def place(ui: Ui, table: Box, text: Rich, bases: Sequence[Box]) -> Box:
    """In a corner of the table, away from the pointer and any message, and over as few `bases` as it can."""
    width, height = ui.measure(text, table.w - 60, theme.NOTE, 5)
    corners = [
        Box(x, y, width + 20, height + 10)
        for y in (table.bottom - height - 24, table.y + 14)
        for x in (table.x + 14, table.right - width - 34)
    ]
    free = [box for box in corners if not (box.inflate(80, 120).collidepoint(ui.mouse) or box.colliderect(ui.toast))]
    return min(free or corners, key=lambda box: len(box.collidelistall(bases)))


def draw(ui: Ui, box: Box, text: Rich) -> None:
    ui.name("Caption", box)
    ui.rect(box, theme.INK, theme.EDGE, 12)
    ui.paragraph(text, box.inset(10, 5), theme.NOTE, lines=5)
