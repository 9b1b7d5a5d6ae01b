"""The list of armies, by where they came from. A file that cannot be read is listed with its fault."""

from collections.abc import Callable
from typing import NamedTuple

from game.formats.armies import load_army
from game.formats.errors import BadInput
from game.formats.installed import pack_around
from game.formats.shelves import ARMIES
from game.model.cards import Army
from game.model.sides import Side
from game.rules.phrases import counted
from game.ui import theme
from game.ui.armies.cards import draw_portrait
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.origins import OWN, PACKED, READY
from game.ui.scene import Scene


class Listed(NamedTuple):
    source: str
    """A shipped army's name, or a file's path."""
    army: Army | None
    fault: str = ""


def _listed(source: str) -> Listed:
    try:
        return Listed(source, load_army(source))
    except BadInput as error:
        return Listed(source, None, str(error))


def ready_armies() -> list[Listed]:
    names = sorted((path.stem for path in ARMIES.shipped().values()), key=lambda name: name.removesuffix("-small"))
    return [_listed(name) for name in names]


def listed_armies() -> dict[str, list[Listed]]:
    """Under the heading that says where they came from."""
    added = ARMIES.added()
    return {
        OWN: [_listed(str(path)) for path in added if not pack_around(path)],
        PACKED: [_listed(str(path)) for path in added if pack_around(path)],
        READY: ready_armies(),
    }


class ArmyPicker(Scene):
    overlay = True

    def __init__(self, title: str, pick: Callable[[str], object], current: str = "", side: Side = "red") -> None:
        self.title, self.pick, self.current, self.side = title, pick, current, side
        self.listed = listed_armies()

    def draw(self, ui: Ui) -> None:
        across, lines = 1 if ui.cramped else 2, list[str | list[Listed]]()
        for heading, armies in self.listed.items():
            lines += [heading] * bool(armies)
            lines += [armies[start : start + across] for start in range(0, len(armies), across)]
        height = 140 + sum(30 if isinstance(line, str) else 60 for line in lines)
        area = ui.dialog(260 + 460 * across, min(660, height), self.title)
        cancelled = ui.button("Cancel", area.take_bottom(theme.BUTTON_HEIGHT, 8).take_right(140), "back")
        with ui.scroll("armies", area) as rows:
            for line in lines:
                if isinstance(line, str):
                    ui.text(line, rows.take_top(30), theme.LABEL, theme.MUTED)
                    continue
                for each, cell in zip(line, rows.take_top(56, 4).columns(across, 4), strict=False):
                    if self._row(ui, each, cell):
                        self.app.close(self)
                        self.pick(each.source)
        if cancelled:
            self.app.close(self)

    def _row(self, ui: Ui, each: Listed, row: Box) -> bool:
        ui.rect(row, theme.RAISED if each.army else theme.WELL)
        if not (army := each.army):
            ui.row(each.source, row, unavailable=each.fault)
            row = row.inset(12, 10)
            ui.icon("warning", row.take_left(20, 10), theme.PENALTY)
            ui.paragraph(each.fault, row, theme.NOTE, theme.PENALTY, lines=2)
            return False
        picked = ui.row(army.name, row, each.source == self.current)
        row = row.inset(12, 7)
        words = row.take_left(216, 8)
        ui.text(army.name, words.take_top(22), theme.HEADING)
        sizes = counted(army.points, "point"), counted(len(army.units), "unit"), counted(army.squads, "squad")
        if army.overspent:
            ui.text(f"{army.overspent}, but playable", words, theme.NOTE, theme.MARKER)
        else:
            ui.text(", ".join(sizes), words, theme.NOTE, theme.MUTED)
        for unit in army.units[: int(row.w // 38)]:
            draw_portrait(ui, unit.card, self.side, row.take_left(36, 2))
        return picked
