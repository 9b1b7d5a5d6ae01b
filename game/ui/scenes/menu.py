"""The main menu. Its large buttons are a newcomer's path, from the lessons to a campaign."""

from game.art.backdrop import menu_backdrop
from game.campaign.keeping import KeptRun, latest_run
from game.campaign.terms import BATTLES
from game.formats.challenges import challenges
from game.formats.lessons import lessons
from game.formats.records import latest_unfinished
from game.ui import theme
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.learning.progress import ENOUGH_LESSONS, best_results, lessons_done
from game.ui.scene import Scene
from game.ui.scenes.quick_battle import series

_CREDIT = (
    "An unofficial adaptation of the tabletop games Trilaterum, by Timothy Colonna, and Bot War, by Traders Galaxy. "
    "Neither has endorsed it."
)
_WELCOME = "The first lesson has you moving a squad in a few seconds, and needs no reading beforehand."
_WIDTH, _TITLE, _TALL, _SHORT, _GAP = 400, 104, 54, 36, 6
_Entry = tuple[Option, str]
"""A large button and its note."""


class MainMenu(Scene):
    def __init__(self) -> None:
        self._unfinished: list[_Entry] | None = None

    def resumed(self) -> None:
        self._unfinished = None

    def draw(self, ui: Ui) -> None:
        if self._unfinished is None:
            self._unfinished = self._to_continue()
        ui.surface.blit(menu_backdrop(ui.surface.size))
        declined = ui.settings.recall("lesson declined", bool, False)
        welcoming = not (declined or lessons_done(ui.settings) or self._unfinished)
        path, others = [*self._unfinished, *self._path()], self._others()
        tall, short = _TITLE + len(path) * (_TALL + _GAP), len(others) * (_SHORT + _GAP)
        if tall + short + 76 < ui.screen.h:
            left = max(40, ui.screen.w * 0.08 - 64)
            area = beside = Box(left, (ui.screen.h - 56 - tall - short) / 2, _WIDTH, tall + short + 8)
            corner = Box(ui.screen.right - 492, ui.screen.bottom - 216, 444, 168)
        else:
            ui.fill(ui.screen, theme.faded(theme.BACKDROP, 0.7))
            area, beside = ui.screen.centred(2 * _WIDTH + 16, tall).move(0, -24).columns(2, 16)
            corner = Box(beside.x, beside.y + short - 6, _WIDTH, 160)
            beside.y += -24 if welcoming else _TITLE - 8
        self._title(ui, area)
        lit = "" if welcoming else "Continue" if self._unfinished else self._next_step()
        for option, note in path:
            self._large_button(ui, area.take_top(_TALL, _GAP), option, note, option.label == lit)
        beside.take_top(8)
        for options in others:
            self._small_buttons(ui, beside.take_top(_SHORT, _GAP), options)
        ui.paragraph(_CREDIT, Box(area.x, ui.screen.h - 48, _WIDTH + 20, 40), theme.NOTE, theme.MUTED)
        if welcoming:
            self._welcome(ui, corner)

    def _to_continue(self) -> list[_Entry]:
        """The match or the campaign that was played last, if there is one."""
        go, record, listing = self.app.go, latest_unfinished(), latest_run()
        if listing and listing.run and not (record and record.when > listing.saved):
            return [
                (
                    Option("Continue", lambda: go.run(KeptRun.open(listing.path)), "c", "play"),
                    f"{listing.run.name}, battle {listing.run.number} of {BATTLES}",
                )
            ]
        return [(Option("Continue", lambda: go.file(record.path), "c", "play"), record.heading)] if record else []

    def _path(self) -> list[_Entry]:
        go, settings = self.app.go, self.app.settings
        learnt = sum(lesson.name in lessons_done(settings) for lesson in lessons())
        return [
            (Option("Lessons", go.lessons, "l", "hint"), f"Learn by playing. {learnt} of {len(lessons())} done"),
            (
                Option("Quick Battle", go.quick_battle, "b", "boost"),
                f"A small match against the {series(settings).level}, ready to play",
            ),
            (
                Option("Challenges", go.challenges, "g", "trophy"),
                f"Short missions, from easy to hard. {self._challenges_won} of {len(challenges())} won",
            ),
            (Option("Campaigns", go.campaigns, "i", "flag"), "Lead a company of your own through eight battles"),
        ]

    @property
    def _challenges_won(self) -> int:
        return sum(best.stars > 0 for best in best_results(self.app.settings).values())

    def _next_step(self) -> str:
        settings = self.app.settings
        if series(settings).last is None:
            return "Lessons" if 0 < len(lessons_done(settings)) < ENOUGH_LESSONS else "Quick Battle"
        return "Campaigns" if self._challenges_won else "Challenges"

    def _others(self) -> list[list[Option]]:
        go = self.app.go
        return [
            [
                Option("Against the computer", go.setup, "a", "computer"),
                Option("Hot-seat", lambda: go.setup(hot_seat=True), "h", "people"),
            ],
            [Option("Load", go.saves, "o", "folder"), Option("Armies", go.armies, "r", "shield")],
            [Option("Maps", go.maps, "m", "map"), Option("Packs", go.packs, "p", "pack")],
            [
                Option("Rulebook", go.rule, "rules", "book"),
                Option("Settings", go.settings, "s", "settings"),
                Option("Quit", self.app.quit, "q", "quit"),
            ],
        ]

    def _small_buttons(self, ui: Ui, row: Box, options: list[Option]) -> None:
        """They share the row equally, unless the first needs more."""
        share = row.columns(len(options), _GAP)[0].w
        first = row.take_left(max(share, ui.width(options[0].label, theme.BUTTON) + 80), _GAP)
        for option, box in zip(options, (first, *row.columns(len(options) - 1, _GAP)), strict=True):
            if ui.button(option.label, box, option.key, option.icon):
                option.act()

    def _title(self, ui: Ui, area: Box) -> None:
        row = area.take_top(64)
        row.w += 16
        ui.emblem("red", row.take_left(40, -2), 42)
        ui.emblem("blue", row.take_left(40, 14), 40)
        ui.text("Base Contact", row, theme.Style(47, "ExtraBold"))
        ui.text("A tabletop wargame with no grid and honest odds", area.take_top(28, 12), theme.PROSE, theme.MUTED)

    def _large_button(self, ui: Ui, box: Box, option: Option, note: str, lit: bool) -> None:
        hovered = ui.hovered(box)
        if lit:
            ui.rect(box, theme.mix(theme.CHOICE, theme.WHITE, 0.3 * hovered), None, theme.CORNER)
        else:
            fill, edge = (theme.HOVERED, theme.EDGE) if hovered else (theme.RAISED, theme.LINE)
            ui.rect(box, fill, edge, theme.CORNER)
        row, colour = box.inset(10, 7), theme.INK if lit else theme.TEXT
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
