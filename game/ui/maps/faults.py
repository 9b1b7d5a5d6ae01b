"""What is wrong with a map, in words: its warnings, or why it cannot be read."""

from collections.abc import Sequence

from game.rules.questions.map_faults import Flaw
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.maps.rules_view import badge

MUST_BE_MENDED = "The map must be mended first."


def draw_flaws(ui: Ui, area: Box, flaws: Sequence[Flaw]) -> None:
    """The warnings, numbered as on the picture, as many as `area` has room for."""
    if not flaws:
        row = area.take_top(22)
        ui.icon("check", row.take_left(18, 8), theme.ENERGY, 16)
        ui.text("No warnings", row, theme.STRONG)
    for number, flaw in enumerate(flaws, 1):
        text = flaw.text[0].upper() + flaw.text[1:]
        height = max(20, ui.measure(text, area.w - 28, theme.BODY)[1])
        if height + 24 > area.h:
            ui.text(f"and {len(flaws) - number + 1} more", area.take_top(20), theme.NOTE, theme.MUTED)
            break
        row = area.take_top(height, 8)
        badge(ui, number, row.take_left(20, 8).take_top(20))
        ui.paragraph(text, row)


def draw_error(ui: Ui, area: Box, error: str, note: str = "") -> None:
    """A refusal in a red panel, taken from the top of `area`."""
    height = ui.measure(error, area.w - 2 * theme.PADDING, lines=10)[1]
    inside = ui.panel(area.take_top(height + 46, theme.GUTTER), border=theme.PENALTY)
    row = inside.take_top(20, 4)
    ui.icon("warning", row.take_left(16, 6), theme.PENALTY, 16)
    ui.words("Cannot be read", row, theme.STRONG, theme.PENALTY)
    ui.text(note, row, theme.NOTE, theme.MUTED, "right")
    ui.paragraph(error, inside, lines=10)
