"""The pictures that `check-map` and `playtest` write: a view of the table with a column of words. No window opens."""

import io
from pathlib import Path

import pygame

from game.analysis.playtest import Findings
from game.art.table import TableArt
from game.formats.files import write_atomically
from game.formats.map_report import Survey, facts
from game.formats.settings import Settings
from game.model.battlefield import Battlefield
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.interaction import Memory
from game.ui.kit.widgets import Ui
from game.ui.maps.faults import draw_flaws
from game.ui.maps.heat_map import draw_findings, heat_picture
from game.ui.maps.mission_view import draw_synopsis
from game.ui.maps.rules_view import draw_legend, rules_picture

_TABLE, _COLUMN, _MARGIN, _LEAST_HEIGHT = (1200, 900), 330, 20, 640
_PAINTING = _COLUMN, 248


def write_rules_sheet(path: Path, survey: Survey) -> None:
    battlefield = survey.loaded.battlefield
    painting = TableArt(battlefield, survey.loaded.scenery).picture(_PAINTING)
    ui, column = _sheet(battlefield, rules_picture(survey, _TABLE), _room_for(survey) + painting.height + 12)
    ui.surface.blit(painting, column.take_top(painting.height, 12).topleft)
    draw_legend(ui, column, battlefield)
    ui.divider(column, 12)
    draw_flaws(ui, column, survey.flaws)
    if survey.synopsis:
        ui.divider(column, 12)
        draw_synopsis(ui, column, survey.synopsis)
    _write(path, ui.surface)


def _room_for(survey: Survey) -> int:
    """A mission's column of words may be longer than its table."""
    synopsis = survey.synopsis
    lines = sum(map(len, (*synopsis.goals.values(), synopsis.triggers, survey.flaws))) if synopsis else 0
    return max(_LEAST_HEIGHT, min(460 + 44 * lines, 3000))


def write_heat_sheet(path: Path, findings: Findings) -> None:
    ui, column = _sheet(findings.trial.battlefield, heat_picture(findings, _TABLE))
    ui.paragraph(findings.verdict, column, theme.BUTTON, theme.CHOICE, gap=12)
    draw_findings(ui, column, findings)
    _write(path, ui.surface)


def _sheet(battlefield: Battlefield, picture: pygame.Surface, least_height: int = _LEAST_HEIGHT) -> tuple[Ui, Box]:
    ui = Ui(Settings())
    size = picture.width + _COLUMN + 3 * _MARGIN, max(picture.height, least_height) + 2 * _MARGIN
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
