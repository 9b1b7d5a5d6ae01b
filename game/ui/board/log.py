"""The battle log's panel. Pointing at an entry lights its squads, and an attack opens to its dice."""

import math
from bisect import bisect_right

from game.model import events as ev
from game.model.world import World
from game.rules.words.narration import tell
from game.ui import theme
from game.ui.board import dice, traces
from game.ui.board.journal import Entry, Journal, coloured
from game.ui.board.pen import Pen
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui

_INDENT, _GAP, _FADE = 20, 6, 10


class Log:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._opened: tuple[int, int] | None = None
        """An entry's index, and the journal's count then: it closes when anything more happens."""
        self._pointed: Entry | None = None
        self._lit: Entry | None = None
        self._scrolled_to: Entry | None = None
        self._tops = [0.0]
        self._measured_for = (0.0, 0.0)

    @property
    def opened(self) -> Entry | None:
        index, count = self._opened or (0, None)
        return self._journal.entries[index] if count == self._journal.count else None

    @property
    def tray(self) -> tuple[str, list[dice.Throw]]:
        """The title and the dice of the open entry, or else the latest."""
        if not (clash := self.opened and self.opened.clash):
            return self._journal.title, self._journal.throws
        throws = [dice.throw_of(each) for each in clash.events if isinstance(each, ev.Roll)]
        return f"{clash.squad.name} at {clash.target.name}", throws

    def close(self) -> bool:
        """Returns whether an entry was open."""
        was, self._opened = self.opened, None
        return was is not None

    def step(self, ui: Ui) -> Entry | None:
        """Open an earlier or a later attack, if its key was pressed. Going on from the latest closes it."""
        if not (way := ui.pressed("later_attack", repeats=True) - ui.pressed("earlier_attack", repeats=True)):
            return None
        entries = self._journal.entries
        now = self._opened[0] if self._opened and self.opened else len(entries)
        beyond = range(now + way, len(entries) if way > 0 else -1, way)
        if (index := next((each for each in beyond if entries[each].clash), None)) is not None:
            self._opened = index, self._journal.count
        elif way > 0:
            self.close()
        ui.animate()
        return self.opened

    def light(self, pen: Pen, world: World) -> None:
        """On the table, which is drawn before the panel: so what was pointed at lasts for one frame."""
        self._lit, self._pointed = self._pointed, None
        if entry := self._lit or self.opened:
            traces.light(pen, world, entry.squad, entry.clash)

    def draw(self, ui: Ui, box: Box, world: World) -> None:
        entries, opened, tops = self._journal.entries, self.opened, self._tops
        inside = ui.panel(box, "Battle log")
        self._draw_keys(ui, Box(inside.x, box.y + 8, inside.w + 4, 20))
        inside.w += 6
        width = inside.w - _INDENT - 12
        if self._measured_for != (width, ui.scale):
            self._measured_for = width, ui.scale
            del tops[1:]
        # Wrapping a whole match at once would stall a frame, so entries count as two lines until they are seen.
        del tops[len(entries) + 1 :]
        tops += [tops[-1] + (2 * theme.BODY.line + _GAP) * (1 + n) for n in range(len(entries) + 1 - len(tops))]
        if opened and self._opened:
            self._measure(ui, self._opened[0], width, world)
        with ui.scroll("log", inside, follow_end=True) as rows:
            index = max(0, bisect_right(tops, inside.y - rows.y) - 1)
            while index < len(entries) and rows.y + tops[index] < inside.bottom:
                height = self._measure(ui, index, width, world)
                self._draw_entry(ui, Box(rows.x, rows.y + tops[index], width + _INDENT, height), index, world)
                index += 1
            scrolled = rows.y < inside.y and not opened
            rows.take_top(tops[-1])
        for step in range(_FADE if scrolled else 0):
            ui.fill(Box(inside.x, inside.y + step * 2, inside.w - 8, 2), theme.faded(theme.PANEL, 1 - step / _FADE))
        if opened != self._scrolled_to:
            self._scrolled_to = opened
            ui.scroll_to("log", tops[self._opened[0]] if opened and self._opened else math.inf)
        if self._pointed != self._lit or opened != self.opened:
            ui.animate()

    def _draw_keys(self, ui: Ui, row: Box) -> None:
        if any(entry.clash for entry in self._journal.entries):
            ui.keycap("later_attack", row)
            ui.keycap("earlier_attack", row)
            ui.text("Attacks", row.inset(2, 0), theme.NOTE, theme.SPENT, "right")

    def _details(self, entry: Entry, world: World) -> list[tuple[Span, ...]]:
        events = entry.clash.events if entry.clash and entry is self.opened else ()
        return [coloured(told) for event in events if (told := tell(world, event))]

    def _measure(self, ui: Ui, index: int, width: float, world: World) -> float:
        entry, tops = self._journal.entries[index], self._tops
        details = (ui.measure(each, width, theme.NOTE)[1] + 3 for each in self._details(entry, world))
        height = ui.measure(entry.text, width)[1] + sum(details) + _GAP
        if abs(error := height - (tops[index + 1] - tops[index])) > 0.01:
            tops[index + 1 :] = [top + error for top in tops[index + 1 :]]
        return height

    def _draw_entry(self, ui: Ui, box: Box, index: int, world: World) -> None:
        entry = self._journal.entries[index]
        is_open, hovered = entry is self.opened, ui.hovered(box) and bool(entry.squad)
        if hovered or is_open or entry is self._journal.entries[-1]:
            fill = theme.HOVERED if hovered and not is_open else theme.RAISED
            ui.rect(Box(box.x, box.y, box.w + 2, box.h), fill, theme.EDGE if is_open else None)
        row = box.move(0, _GAP / 2)
        margin = row.take_left(_INDENT)
        mark = margin.take_top(theme.BODY.line)
        ui.emblem(entry.side, mark, 12) if entry.side else ui.icon("dot", mark, theme.SPENT, 5)
        ui.paragraph(entry.text, row, gap=3)
        for detail in self._details(entry, world):
            ui.paragraph(detail, row, theme.NOTE, theme.MUTED, gap=3)
        if hovered:
            self._pointed = entry
        if entry.clash:
            if margin.h > theme.BODY.line:
                ui.icon("up" if is_open else "down", margin.take_top(theme.BODY.line), theme.MUTED, 10)
            ui.name("Attack", box)
            ui.pointing |= hovered
            if ui.clicked(box):
                self._opened = None if is_open else (index, self._journal.count)
