"""A campaign's words on the screen. Much of them is from a player's file, so nothing in them is a link."""

from collections.abc import Iterable, Sequence

from game.campaign.words import Passage
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene
from game.ui.theme import Colour, Style

_WIDTH = 680


def write(
    ui: Ui,
    text: str,
    rows: Box,
    style: Style = theme.BODY,
    colour: Colour = theme.TEXT,
    lines: int = 500,
    gap: float = 0,
) -> None:
    ui.paragraph([Span(text, verbatim=True)], rows, style, colour, lines=lines, gap=gap)


def draw_story(ui: Ui, passage: Passage, rows: Box, colour: Colour = theme.TEXT) -> None:
    """The passage that leads a page."""
    write(ui, passage.title, rows, theme.FIGURE if ui.cramped else theme.TITLE, colour, gap=6)
    for line in passage.lines:
        write(ui, line, rows, theme.BODY if ui.cramped else theme.PROSE, gap=8)


def draw_heading(ui: Ui, title: str, rows: Box) -> None:
    ui.text(title, rows.take_top(28, 2).move(0, 5), theme.LABEL, theme.RULE)


def draw_passages(ui: Ui, passages: Iterable[Passage], rows: Box) -> None:
    for title, lines in passages:
        draw_heading(ui, title, rows)
        for line in lines:
            write(ui, line, rows, theme.BODY if ui.cramped else theme.Style(14), gap=4)


class Reading(Scene):
    """Passages over the current screen."""

    overlay = True

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages

    def draw(self, ui: Ui) -> None:
        with ui.clipped(Box()):  # Only to measure it.
            self.draw_text(ui, unseen := Box(0, 0, _WIDTH - 48, 1_000_000))
        area = ui.dialog(_WIDTH, unseen.y + 98)
        row = area.take_bottom(theme.BUTTON_HEIGHT, 16)
        with ui.scroll("reading", area) as rows:
            self.draw_text(ui, rows)
        self.draw_buttons(ui, row)

    def draw_text(self, ui: Ui, rows: Box) -> None:
        draw_story(ui, self._passages[0], rows)
        draw_passages(ui, self._passages[1:], rows)

    def draw_buttons(self, ui: Ui, row: Box) -> None:
        if ui.button("Close", row.take_right(150), "back", lit=True):
            self.app.close(self)
