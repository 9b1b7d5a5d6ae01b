"""The pictures that `check-map` and `playtest` write: a view of the table with a column of words. No window opens."""

import io
from collections.abc import Sequence
from pathlib import Path

import pygame

from game.analysis.playtest import Findings
from game.formats.files import write_atomically
from game.formats.map_report import facts
from game.formats.settings import Settings
from game.model.battlefield import Battlefield
from game.rules.questions.map_faults import Flaw
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.surface import Memory
from game.ui.kit.widgets import Ui
from game.ui.maps.faults import draw_flaws
from game.ui.maps.heat_map import draw_findings, heat_picture
from game.ui.maps.rules_view import draw_legend, rules_picture

_TABLE, _COLUMN, _MARGIN, _LEAST_HEIGHT = (1200, 900), 330, 20, 640


def write_rules_sheet(path: Path, battlefield: Battlefield, flaws: Sequence[Flaw]) -> None:
    ui, column = _sheet(battlefield, rules_picture(battlefield, _TABLE, flaws))
    draw_legend(ui, column, battlefield)
    ui.divider(column, 12)
    draw_flaws(ui, column, flaws)
    _write(path, ui.surface)


def write_heat_sheet(path: Path, findings: Findings) -> None:
    ui, column = _sheet(findings.trial.battlefield, heat_picture(findings, _TABLE))
    ui.paragraph(findings.verdict, column, theme.BUTTON, theme.CHOICE, gap=12)
    draw_findings(ui, column, findings)
    _write(path, ui.surface)


def _sheet(battlefield: Battlefield, picture: pygame.Surface) -> tuple[Ui, Box]:
    ui = Ui(Settings())
    size = picture.width + _COLUMN + 3 * _MARGIN, max(picture.height, _LEAST_HEIGHT) + 2 * _MARGIN
    ui.surface = pygame.Surface(size)
    ui.begin(Memory(), live=False, tab_focus=False)
    ui.surface.fill(theme.BACKDROP)
    ui.surface.blit(picture, (_MARGIN, _MARGIN))
    column = ui.screen.inset(_MARGIN).take_right(_COLUMN)
    ui.paragraph(battlefield.title, column, theme.TITLE, lines=2)
    ui.paragraph(facts(battlefield), column, theme.BODY, theme.MUTED)
    ui.divider(column, 12)
    return ui, column


def _write(path: Path, sheet: pygame.Surface) -> None:
    pygame.image.save(sheet, data := io.BytesIO(), "png")
    write_atomically(path, data.getvalue())
