"""The controls. Each is drawn and asked in one call: `if ui.button(...)`, or `value = ui.toggle(..., value)`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from game.ui import theme
from game.ui.kit import field
from game.ui.kit.box import Box, around
from game.ui.kit.rich import Rich
from game.ui.kit.surface import Surface
from game.ui.theme import Colour

T = TypeVar("T")
_ENDLESS = 1_000_000
_WHEEL_STEP = 48


class Ui(Surface):
    def panel(self, box: Box, title: str = "", note: str = "", border: Colour = theme.LINE, name: str = "") -> Box:
        """A dark panel, with a heading and a note at its right if given. Returns the room inside."""
        self.rect(box, theme.PANEL, border, theme.CORNER)
        if name or title:
            self.name(name or title, box)
        inside = box.inset(theme.PADDING, 10)
        if title:
            row = inside.take_top(16, 6)
            self.words(title, row, theme.LABEL, theme.MUTED if border == theme.LINE else theme.CHOICE, 10)
            self.text(note, row, theme.NOTE, theme.MUTED, "right")
        return inside

    def page(self, title: str, note: str = "") -> tuple[Box, bool]:
        """A whole screen with a top bar. Returns the room below it, and whether Back was chosen."""
        area = self.screen
        self.fill(area, theme.BACKDROP)
        bar = area.take_top(theme.TOP_BAR + 8)
        self.fill(bar, theme.PANEL)
        self.fill(Box(0, bar.bottom - 1, bar.w, 1), theme.LINE)
        bar = bar.inset(16, 10)
        back = self.button("Back", bar.take_left(124, 16), key="back", icon="back")
        self.words(title, bar, theme.FIGURE, gap=14)
        self.text(note, bar, theme.BODY, theme.MUTED)
        return area.inset(16), back

    def dialog(self, width: float, height: float, title: str = "") -> Box:
        """For an overlay: dim what is behind, and draw a panel in the middle. Returns the room inside."""
        self.fill(self.screen, theme.faded(theme.BACKDROP, 0.72))
        box = self.screen.centred(width, height)
        self.rect(box, theme.PANEL, theme.EDGE, 12)
        inside = box.inset(24, 20)
        if title:
            self.text(title, inside.take_top(32, 10), theme.TITLE)
        return inside

    def keycap(self, action: str, row: Box, lit: bool = False, dim: bool = False) -> None:
        """An action's key at the right of `row`, taken from it."""
        text = self.key_of(action)
        width = max(20, self.width(text, theme.SMALL) + 10)
        box = row.take_right(width, 4).centred(width, 20)
        fill = theme.mix(theme.CHOICE, theme.INK, 0.12) if lit else theme.WELL
        self.rect(box, fill, theme.RULE if lit else theme.LINE if dim else theme.EDGE, 4)
        self.text(text, box, theme.SMALL, theme.INK if lit else theme.EDGE if dim else theme.MUTED, "centre")

    def chosen(self, name: str, box: Box, key: str = "", unavailable: str | None = None, tip: Rich = "") -> bool:
        """Make any box act as a button, without drawing it."""
        self.name(name, box, unavailable or "")
        self.tooltip(box, unavailable or tip, at_once=bool(unavailable))
        self.pointing |= self.hovered(box) and not unavailable
        focused = self.focused(box)
        if not (self.clicked(box) or (key and self.pressed(key)) or (focused and self.focus_key("return", "space"))):
            return False
        if unavailable:
            self.refuse(unavailable)
            return False
        self.play("click")
        return True

    def button(
        self,
        label: str,
        box: Box,
        key: str = "",
        icon: str = "",
        lit: bool = False,
        unavailable: str | None = None,
        tip: Rich = "",
        quiet: bool = False,
    ) -> bool:
        """Whether it was chosen. `unavailable` is the reason why it cannot be; `quiet` leaves out its frame.

        One too narrow for its label shows its icon, and the label as a tip.
        """
        lit, hovered = lit and not unavailable, self.hovered(box) and not unavailable
        if lit:
            self.rect(box, theme.mix(theme.CHOICE, theme.WHITE, 0.3 * hovered), None, theme.CORNER)
        elif hovered or not quiet:
            fill = theme.WELL if unavailable else theme.HOVERED if hovered else theme.RAISED
            self.rect(box, fill, theme.RAISED if unavailable else theme.EDGE if hovered else theme.LINE, theme.CORNER)
        colour = theme.INK if lit else theme.mix(theme.SPENT, theme.WELL, 0.2) if unavailable else theme.TEXT
        row, needed = box.inset(10 if box.w > 130 else 7, 0), self.width(label, theme.BUTTON)
        if key and box.w >= 56:
            self.keycap(key, row, lit, bool(unavailable))
        if icon and (row.w < min(needed, 44) or (key and row.w < needed)):
            self.icon(icon, row if box.w >= 56 else box, colour, 17)
            tip = [
                f"{label} [{self.key_of(key)}]" if key else label,
                *(["\n", tip] if tip and isinstance(tip, str) else []),
            ]
        else:
            if shows_icon := icon and row.w >= needed + 24:
                self.icon(icon, row.take_left(18, 6 if row.w < needed + 30 else 10), colour, 17)
            self.text(label, row, theme.BUTTON, colour, "left" if key or shows_icon else "centre")
        return self.chosen(label, box, key, unavailable, tip)

    def row(self, name: str, box: Box, selected: bool = False, tip: Rich = "", unavailable: str | None = None) -> bool:
        """The ground of a list's row or a card, to draw on afterwards. Returns whether it was chosen."""
        if selected:
            self.rect(box, theme.mix(theme.PANEL, theme.CHOICE, 0.13), theme.CHOICE)
        elif self.hovered(box):
            self.rect(box, theme.HOVERED)
        return self.chosen(name, box, tip=tip, unavailable=unavailable)

    def choice(self, box: Box, options: Mapping[T, str], value: T) -> T:
        """A few options side by side, each with its label."""
        self.rect(box, theme.WELL, theme.LINE, theme.CORNER)
        result = value
        for (option, label), cell in zip(options.items(), box.inset(3).columns(len(options), 2), strict=True):
            if option == value or self.hovered(cell):
                self.rect(cell, theme.TEXT if option == value else theme.HOVERED)
            self.text(label, cell.inset(3, 0), theme.STRONG, theme.INK if option == value else theme.MUTED, "centre")
            if self.chosen(label, cell):
                result = option
        return result

    def stepper(self, name: str, box: Box, options: Mapping[T, str], value: T, wraps: bool = False) -> T:
        """One of many options, between two arrows named "<name>: previous" and "<name>: next"."""
        self.rect(box, theme.WELL, theme.LINE, theme.CORNER)
        order, inside = list(options), box.inset(3)
        index, result = order.index(value) if value in options else -1, value
        for step, word, cell in (-1, "previous", inside.take_left(30)), (1, "next", inside.take_right(30)):
            possible = bool(order) and (wraps or 0 <= index + step < len(order))
            if possible and self.hovered(cell):
                self.rect(cell, theme.HOVERED)
            self.icon("left" if step < 0 else "right", cell, theme.TEXT if possible else theme.LINE, 14)
            if self.chosen(f"{name}: {word}", cell) and possible:
                result = order[(index + step) % len(order)]
        self.text(options.get(value, str(value)), inside, theme.STRONG, align="centre")
        return result

    def toggle(self, label: str, box: Box, value: bool, key: str = "", tip: Rich = "") -> bool:
        row = Box(box)
        track = row.take_right(40, 6).centred(40, 22)
        self.text("On" if value else "Off", row.take_right(28, 6), theme.NOTE, theme.MUTED, "right")
        if key:
            self.keycap(key, row)
        self.text(label, row, theme.BUTTON)
        self.rect(track, theme.CHOICE if value else theme.WELL, None if value else theme.EDGE, 11)
        knob = around((track.right - 11 if value else track.x + 11, track.centery), 14)
        self.icon("dot", knob, theme.INK if value else theme.MUTED)
        return value != self.chosen(label, box, key, tip=tip)

    def slider(self, name: str, box: Box, value: float, low: float = 0, high: float = 1, step: float = 0.05) -> float:
        self.name(name, box)
        track = box.centred(box.w - 16, 6)
        share = (value - low) / (high - low) if high > low else 0
        self.progress(track, share)
        self.icon("dot", around((track.x + track.w * share, track.centery), 16), theme.TEXT)
        self.pointing |= self.hovered(box)
        wanted = value
        if self.focused(box) and (key := self.focus_key("left", "right")):
            wanted += step if key == "right" else -step
        elif self.dragging(box):
            wanted = low + (self.mouse[0] - track.x) / track.w * (high - low)
        if wanted == value:
            return value
        wanted = max(low, min(high, round(low + round((wanted - low) / step) * step, 6)))
        if wanted != value:
            self.animate()
        return wanted

    def progress(self, box: Box, share: float, colour: Colour = theme.CHOICE) -> None:
        self.rect(box, theme.LINE, None, box.h / 2)
        if share > 0:
            self.rect(Box(box.x, box.y, max(box.h, box.w * min(1, share)), box.h), colour, None, box.h / 2)

    def field(self, name: str, box: Box, value: str, hint: str = "", longest: int = 200, focus: bool = False) -> str:
        """One line of text to edit. With `focus` it has the keyboard when it first appears."""
        return field.edit(self, name, box, value, hint, longest, focus)

    @contextmanager
    def scroll(self, name: str, box: Box, follow_end: bool = False) -> Iterator[Box]:
        """A scrolling region: take rows from the top of the endless box that it gives.

        With `follow_end` it stays at the end as rows are added, unless the player has scrolled away.
        """
        offset, height = self.memory.values.get(f"scroll {name}", (0.0, 0.0))
        most = max(0.0, height - box.h)
        offset = min(offset, most)
        if self.hovered(box) and self.inputs.wheel[1]:
            offset -= self.inputs.wheel[1] * _WHEEL_STEP
            self.inputs.wheel = (0, 0)
        track = Box(box.right - 8, box.y, 12, box.h)
        thumb = max(24.0, box.h * box.h / height) if most else box.h
        if most and self.dragging(track):
            offset = (self.mouse[1] - box.y - thumb / 2) / max(1.0, box.h - thumb) * most
        offset = max(0.0, min(most, offset))
        area = Box(box.x, box.y - offset, box.w - (10 if most else 0), _ENDLESS)
        top, first = area.y, self.memory.controls
        with self.clipped(box):
            yield area
        if most:
            self.rect(Box(box.right - 5, box.y + (box.h - thumb) * offset / most, 5, thumb), theme.EDGE, None, 2.5)
        wanted, grown = offset, round(area.y - top, 1)
        if following := follow_end and offset >= most - 1:
            wanted = max(0.0, grown - box.h)
        if (
            self.memory.focus in range(first, self.memory.controls)
            and self.memory.values.get("shown") != self.memory.focus
        ):
            self.memory.values["shown"] = self.memory.focus
            ringed = self.memory.values.get("focused box", box)
            wanted += max(0, ringed.bottom - box.bottom) - max(0, box.y - ringed.y)
        if abs(grown - height) > 0.5 or abs(wanted - offset) > 0.5:
            self.animate()
        self.memory.values[f"scroll {name}"] = _ENDLESS if following else wanted, grown

    def scroll_to(self, name: str, offset: float) -> None:
        """Scroll a region so that what lies `offset` below its first row comes to the top."""
        _, height = self.memory.values.get(f"scroll {name}", (0.0, _ENDLESS))
        self.memory.values[f"scroll {name}"] = offset, height
        self.animate()
