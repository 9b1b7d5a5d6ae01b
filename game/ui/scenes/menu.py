"""The main menu."""

from game.art.backdrop import menu_backdrop
from game.formats.challenges import challenges
from game.formats.lessons import lessons
from game.formats.records import Record, latest_unfinished
from game.ui import theme
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.learning.progress import best_results, lessons_done
from game.ui.scene import Scene
from game.ui.scenes.quick_battle import series

_CREDIT = (
    "An unofficial adaptation of the tabletop games Trilaterum, by Timothy Colonna, and Bot War, by Traders Galaxy. "
    "Neither has endorsed it."
)
_WELCOME = "The first lesson has you moving a squad in a few seconds, and needs no reading beforehand."
_WIDTH, _TALL, _SHORT = 400, 56, 42


class MainMenu(Scene):
    def __init__(self) -> None:
        self.unfinished: Record | None = None
        self._stale = True

    def resumed(self) -> None:
        self._stale = True

    def draw(self, ui: Ui) -> None:
        if self._stale:
            self.unfinished, self._stale = latest_unfinished(), False
        ui.surface.blit(menu_backdrop(ui.surface.size))
        declined = ui.settings.recall("lesson declined", bool, False)
        welcoming = not (declined or lessons_done(ui.settings))
        matches, others = self._matches(), self._others()
        height = 124 + len(matches) * (_TALL + theme.GUTTER) + 12 + len(others) * (_SHORT + theme.GUTTER)
        if height + 64 < ui.screen.h:
            left = max(40, ui.screen.w * 0.08 - 64)
            area = beside = Box(left, (ui.screen.h - 48 - height) / 2, _WIDTH, height)
            corner = Box(ui.screen.right - 492, ui.screen.bottom - 216, 444, 168)
        else:
            ui.fill(ui.screen, theme.faded(theme.BACKDROP, 0.7))
            whole = ui.screen.centred(2 * _WIDTH + 16, 124 + 4 * (_TALL + theme.GUTTER)).move(0, -24)
            area, beside = whole.columns(2, 16)
            corner = beside.take_bottom(160).move(0, -theme.GUTTER)
            beside.y += -12 if welcoming else 112
        self._title(ui, area)
        for index, (option, note) in enumerate(matches):
            self._match_button(ui, area.take_top(_TALL, theme.GUTTER), option, note, index == 0 and not welcoming)
        beside.take_top(12)
        for row in others:
            for (option, note), box in zip(row, beside.take_top(_SHORT, theme.GUTTER).columns(len(row)), strict=True):
                if ui.button(option.label, box, option.key, option.icon):
                    option.act()
                ui.text(note, box.inset(38, 0), theme.NOTE, theme.MUTED, "right")
        ui.paragraph(_CREDIT, Box(area.x, ui.screen.h - 52, _WIDTH + 20, 40), theme.NOTE, theme.MUTED)
        if welcoming:
            self._welcome(ui, corner)

    def _matches(self) -> list[tuple[Option, str]]:
        go = self.app.go
        quick = Option("Quick Battle", go.quick_battle, "b", "boost")
        computer = Option("Against the computer", go.setup, "a", "computer")
        hot_seat = Option("Hot-seat", lambda: go.setup(hot_seat=True), "h", "people")
        matches = [
            (quick, f"A small match against the {series(self.app.settings).level}, ready to play"),
            (computer, "Choose the map, the armies and how well it plays"),
            (hot_seat, "Two people take turns at this screen"),
        ]
        if record := self.unfinished:
            matches.insert(0, (Option("Continue", lambda: go.file(record.path), "c", "play"), record.heading))
        return matches

    def _others(self) -> list[list[tuple[Option, str]]]:
        go, settings = self.app.go, self.app.settings
        learnt = sum(lesson.name in lessons_done(settings) for lesson in lessons())
        won = sum(best.stars > 0 for best in best_results(settings).values())
        return [
            [
                (Option("Lessons", go.lessons, "l", "hint"), f"{learnt}/{len(lessons())}"),
                (Option("Challenges", go.challenges, "g", "trophy"), f"{won}/{len(challenges())}"),
            ],
            [(Option("Load", go.saves, "o", "folder"), ""), (Option("Armies", go.armies, "r", "shield"), "")],
            [(Option("Maps", go.maps, "m", "map"), ""), (Option("Packs", go.packs, "p", "pack"), "")],
            [
                (Option("Rulebook", go.rule, "rules", "book"), ""),
                (Option("Settings", go.settings, "s", "settings"), ""),
                (Option("Quit", self.app.quit, "q", "quit"), ""),
            ],
        ]

    def _title(self, ui: Ui, area: Box) -> None:
        row = area.take_top(64)
        row.w += 16
        ui.emblem("red", row.take_left(40, -2), 42)
        ui.emblem("blue", row.take_left(40, 14), 40)
        ui.text("Base Contact", row, theme.Style(47, "ExtraBold"))
        ui.text("A tabletop wargame with no grid and honest odds", area.take_top(28, 32), theme.PROSE, theme.MUTED)

    def _match_button(self, ui: Ui, box: Box, option: Option, note: str, lit: bool) -> None:
        hovered = ui.hovered(box)
        if lit:
            ui.rect(box, theme.mix(theme.CHOICE, theme.WHITE, 0.3 * hovered), None, theme.CORNER)
        else:
            fill, edge = (theme.HOVERED, theme.EDGE) if hovered else (theme.RAISED, theme.LINE)
            ui.rect(box, fill, edge, theme.CORNER)
        row, colour = box.inset(10, 8), theme.INK if lit else theme.TEXT
        ui.keycap(option.key, row, lit)
        ui.icon(option.icon, row.take_left(34, 10), colour, 24)
        ui.text(option.label, row.take_top(22), theme.HEADING, colour)
        ui.text(note, row, theme.NOTE, theme.INK if lit else theme.MUTED)
        if ui.chosen(option.label, box, option.key) or (lit and ui.pressed("confirm")):
            option.act()

    def _welcome(self, ui: Ui, box: Box) -> None:
        area = ui.panel(box, border=theme.CHOICE).inset(8, 6)
        ui.text("New to miniatures games?", area.take_top(28, 6), theme.FIGURE)
        ui.paragraph(_WELCOME, area, theme.PROSE)
        row = area.take_bottom(theme.BUTTON_HEIGHT)
        if ui.button("No, thanks", row.take_right(box.w * 0.315, theme.GUTTER), "n"):
            ui.settings.remember("lesson declined", True)
        if ui.button("Start the first lesson", row, "confirm", "play", lit=True):
            self.app.go.lesson(lessons()[0])
