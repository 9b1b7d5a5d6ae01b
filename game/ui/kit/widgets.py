"""The controls. Each is drawn and asked in one call: `if ui.button(...)`, or `value = ui.toggle(..., value)`."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from game.ui import theme
from game.ui.kit import field
from game.ui.kit.box import Box, around
from game.ui.kit.rich import Rich
from game.ui.kit.scrolling import Scrolling
from game.ui.theme import Colour

T = TypeVar("T")


class Ui(Scrolling):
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

    def page(self, title: str, note: str = "", spare: float = 0) -> tuple[Box, bool]:
        """A whole screen with a top bar. Returns the room below it, and whether Back was chosen.

        `spare` is kept clear at the right of `page_bar`, for the screen's own buttons.
        """
        area = self.screen
        self.fill(area, theme.BACKDROP)
        bar = area.take_top(theme.TOP_BAR + 8)
        self.fill(bar, theme.PANEL)
        self.fill(Box(0, bar.bottom - 1, bar.w, 1), theme.LINE)
        bar = self.page_bar
        bar.take_right(spare)
        back = self.button("Back", bar.take_left(124, 16), key="back", icon="back")
        self.words(title, bar, theme.FIGURE, gap=14)
        if self.width(note) <= bar.w:
            self.text(note, bar, theme.BODY, theme.MUTED)
        else:
            self.paragraph(note, bar, theme.BODY, theme.MUTED, lines=2)
        return area.inset(theme.GUTTER if self.cramped else 16), back

    @property
    def page_bar(self) -> Box:
        return self.screen.take_top(theme.TOP_BAR + 8).inset(theme.GUTTER if self.cramped else 16, 10)

    def fold(self, name: str, area: Box, labels: Sequence[str], height: float = 32) -> str:
        """Panels that share a place. Takes their tabs from the top of `area`, and returns the open one's label."""
        row, shown = area.take_top(height, 4), str(self.memory.values.get(f"fold {name}", labels[0]))
        self.keycap("next_tab", row)
        chosen = self.choice(row, {label: label for label in labels}, shown)
        if self.pressed("next_tab"):
            chosen = labels[(labels.index(shown) + 1) % len(labels)]
        if chosen != shown:
            self.unfold(name, chosen)
        return shown

    def unfold(self, name: str, label: str) -> None:
        """Open one panel of a `fold`, from the next frame."""
        self.memory.values[f"fold {name}"] = label
        self.animate()

    def dialog(self, width: float, height: float, title: str = "") -> Box:
        """For an overlay: dim what is behind, and draw a panel that fits the window. Returns the room inside."""
        self.fill(self.screen, theme.faded(theme.BACKDROP, 0.72))
        most = self.screen.inset(theme.GUTTER)
        box = most.centred(min(width, most.w), min(height, most.h))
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

    def choice(self, box: Box, options: Mapping[T, str], value: T, name: str = "") -> T:
        """A few options side by side, each with its label. With a name, they are called "<name>: <label>"."""
        self.rect(box, theme.WELL, theme.LINE, theme.CORNER)
        result = value
        for (option, label), cell in zip(options.items(), box.inset(3).columns(len(options), 2), strict=True):
            if option == value or self.hovered(cell):
                self.rect(cell, theme.TEXT if option == value else theme.HOVERED)
            self.text(label, cell.inset(3, 0), theme.STRONG, theme.INK if option == value else theme.MUTED, "centre")
            if self.chosen(f"{name}: {label}" if name else label, cell):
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
