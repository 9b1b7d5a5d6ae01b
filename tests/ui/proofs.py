"""Watches what the top scene draws, and finds text or controls that overlap, are cut off or leave the window."""

from contextlib import contextmanager
from itertools import combinations
from typing import NamedTuple

from game.ui import theme
from game.ui.board.view import BoardView
from game.ui.kit import rich
from game.ui.kit.box import Box
from game.ui.kit.canvas import ALIGNMENT
from game.ui.kit.floating import Floating
from game.ui.kit.kept import KeptPanels
from game.ui.kit.widgets import Ui

SLACK = 1.5


class Drawn(NamedTuple):
    what: str
    box: Box
    clip: Box
    scrolls: bool


class Proof:
    def __init__(self, monkeypatch):
        self._scrolling = self._on_table = 0
        self._begin()
        for name in "begin", "text", "paragraph", "chosen", "rect":
            self._watch(monkeypatch, name)
        scroll, draw = Ui.scroll, BoardView.draw

        @contextmanager
        def scrolling(ui, name, box, follow_end=False):
            self._note(ui, self.regions, f"the region {name}", box)
            self._scrolling += 1
            with scroll(ui, name, box, follow_end) as rows:
                yield rows
            self._scrolling -= 1

        def table(*arguments, **keywords):
            """What is written on the table moves with the camera."""
            self._on_table += 1
            draw(*arguments, **keywords)
            self._on_table -= 1

        monkeypatch.setattr(Ui, "scroll", scrolling)
        monkeypatch.setattr(BoardView, "draw", table)
        monkeypatch.setattr(Floating, "draw", lambda *_: False)
        monkeypatch.setattr(KeptPanels, "_repeat", lambda *_: False)

    def _watch(self, monkeypatch, name):
        real = getattr(Ui, name)

        def watched(*arguments, **keywords):
            if not self._on_table:
                getattr(self, f"_{name}")(*arguments, **keywords)
            return real(*arguments, **keywords)

        monkeypatch.setattr(Ui, name, watched)

    def _note(self, ui, kind, what, box):
        clip = Box([side / ui.scale for side in ui.surface.get_clip()])
        if clip and (not self._scrolling or clip.colliderect(box)):
            kind.append(Drawn(what, Box(box), clip, bool(self._scrolling)))

    def _begin(self, *_):
        self.texts, self.controls, self.panels, self.regions, self.shortened = [], [], [], [], set()

    def _text(self, ui, text, box, style=theme.BODY, colour=None, align="left"):
        if text:
            width = min(box.w, needed := ui.width(text, style))
            ink = Box(
                box.x + (box.w - width) * ALIGNMENT[align], box.centery - style.size * 0.4, width, style.size * 0.8
            )
            self._note(ui, self.texts, text, ink)
            if needed > box.w + SLACK and ui.visible(box):
                self.shortened.add(text)

    def _paragraph(self, ui, text, area, style=theme.BODY, colour=None, align="left", lines=500, gap=0):
        if words := "".join(span.text for span in rich.frozen(text)):
            width, height = ui.measure(text, area.w, style, lines)
            ink = Box(area.x + (area.w - width) * ALIGNMENT[align], area.y, width, height).inset(1, 3)
            self._note(ui, self.texts, words, ink)
            if height < ui.measure(text, area.w, style)[1] and ui.visible(ink):
                self.shortened.add(words)

    def _chosen(self, ui, name, box, *_, **__):
        self._note(ui, self.controls, f"the control {name}", box)

    def _rect(self, ui, box, fill, *_, **__):
        if fill == theme.PANEL:
            self._note(ui, self.panels, "a panel", box)

    def faults(self):
        found = []
        for each in self.texts + self.controls + self.regions:
            box, room = each.box, each.clip.inset(-SLACK)
            if not (room.x <= box.x and box.right <= room.right if each.scrolls else room.contains(box)):
                found.append(f"{each.what!r} is cut off")
        for each in self.texts + self.controls:
            found += [f"{each.what!r} crosses a panel's edge" for panel in self.panels if _straddles(each, panel)]
        found += [f"{each.what!r} is too low to read" for each in self.regions if each.box.h < theme.PROSE.line]
        for kind in self.texts, self.controls:
            found += [f"{a.what!r} overlaps {b.what!r}" for a, b in combinations(kind, 2) if _meet(a, b)]
        pairs = ((text, control) for text in self.texts for control in self.controls)
        return found + [f"{a.what!r} crosses {b.what!r}" for a, b in pairs if _straddles(a, b)]


def _meet(one, two):
    shared = one.box.clip(one.clip).clip(two.box.clip(two.clip))
    return min(shared.size) > SLACK


def _straddles(one, frame):
    return _meet(one, frame) and not frame.box.inset(-SLACK).contains(one.box.clip(one.clip))
