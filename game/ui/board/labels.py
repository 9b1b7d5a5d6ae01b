"""The pills of text on the table: finding each a place off the bases and off each other, and drawing them last."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.model.sides import BySide
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.theme import Colour

_WIDEST, _ICON, _EMBLEM = 420, 13, 11
_OUSTING, _MOST_A_SPARE_HIDES = 0.3, 0.5
"""In bases hidden: what it costs to take a spare label's place, and the most that one is worth."""


class Label(NamedTuple):
    text: str
    colour: Colour
    fill: Colour
    style: theme.Style
    icon: str = ""
    counts: BySide[int] | None = None
    """Written after the text as the score is, between the sides' emblems."""
    spare: bool = False
    """Whether the table can do without it, so that it gives way to other labels and to the bases."""

    def size(self, ui: Ui) -> tuple[float, float]:
        width = min(_WIDEST, ui.width(self.text, self.style)) + 18 + (_ICON + 3) * bool(self.icon)
        if self.counts:
            width += ui.width(_tally(self.counts), self.style) + 2 * (_EMBLEM + 3) + 7 * bool(self.text)
        return width, self.style.line + 5

    def draw(self, ui: Ui, box: Box) -> None:
        ui.rect(box, self.fill, theme.mix(self.fill, self.colour, 0.45), box.h / 2)
        row = box.inset(8, 0)
        if self.icon:
            ui.icon(self.icon, row.take_left(_ICON, 3), self.colour)
        if self.counts:
            ui.emblem("blue", row.take_right(_EMBLEM, 3))
            row.take_right(ui.text(_tally(self.counts), row, self.style, theme.TEXT, "right"), 3)
            ui.emblem("red", row.take_right(_EMBLEM, 7))
        ui.text(self.text, row, self.style, self.colour, "centre")


def _tally(counts: BySide[int]) -> str:
    return f"{counts.red} – {counts.blue}"


def hidden(box: Box, bases: Sequence[Box]) -> float:
    """How many of the bases the box would hide, counting part of one as a part."""
    return sum(math.prod(box.clip(base).size) / (base.w * base.h) for base in box.collideobjectsall(bases))


class Labels:
    def __init__(self, ui: Ui, view: Box) -> None:
        self._ui, self.view = ui, view
        self.placed: list[tuple[Label, Box]] = []
        self._covered: list[Box] = []

    def keep_clear(self, box: Box) -> None:
        """Something will lie over the table here. Labels that are under it go, and later ones find another place."""
        self._covered.append(box)
        self.placed = [(label, other) for label, other in self.placed if not other.colliderect(box)]

    def make_way(self, box: Box) -> None:
        """Spare labels that are over it go."""
        self.placed = [(label, other) for label, other in self.placed if not (label.spare and other.colliderect(box))]

    def place(self, label: Label, centres: Iterable[tuple[float, float]], bases: Sequence[Box]) -> Box | None:
        """At the first centre where it hides the least. Returns its box, or None if it is left out."""
        taken = [*self._covered, *(box for other, box in self.placed if label.spare or not other.spare)]
        spares, pill = [box for other, box in self.placed if other.spare], Box((0, 0), label.size(self._ui))
        best, least = None, _MOST_A_SPARE_HIDES if label.spare else math.inf
        for centre in centres:
            box = pill.move_to(center=centre).clamp(self.view)
            if box.collidelist(taken) >= 0:
                continue
            if (cost := hidden(box, bases) + _OUSTING * len(box.collidelistall(spares))) < least:
                best, least = box, cost
            if not least:
                break
        if best:
            self.make_way(best)
            self.placed.append((label, best))
        return best
