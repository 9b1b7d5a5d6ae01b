"""Regions that scroll: by the wheel, by their bar, by Page Up and Page Down, and after the keyboard's focus."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.interaction import Interactive

_ENDLESS = 1_000_000
_WHEEL_STEP = 48
_PAGES = {"page up": -0.85, "page down": 0.85}


class Scrolling(Interactive):
    @contextmanager
    def scroll(self, name: str, box: Box, follow_end: bool = False) -> Iterator[Box]:
        """A scrolling region: take rows from the top of the endless box that it gives.

        With `follow_end` it stays at the end as rows are added, unless the player has scrolled away.
        """
        offset, height = self.memory.values.get(f"scroll {name}", (0.0, 0.0))
        most = max(0.0, height - box.h) if height > box.h + 0.5 else 0.0
        thumb = max(24.0, box.h * box.h / height) if most else box.h
        if most and self.dragging(Box(box.right - 8, box.y, 12, box.h)):
            offset = (self.mouse[1] - box.y - thumb / 2) / max(1.0, box.h - thumb) * most
        offset = max(0.0, min(most, offset))
        area = Box(box.x, box.y - offset, box.w - (10 if most else 0), _ENDLESS)
        top, first = area.y, self.memory.controls
        with self.clipped(box):
            yield area
        wanted, grown = offset, round(area.y - top, 1)
        if most:
            self.rect(Box(box.right - 5, box.y, 5, box.h), theme.faded(theme.LINE, 0.5), None, 2.5)
            self.rect(Box(box.right - 5, box.y + (box.h - thumb) * offset / most, 5, thumb), theme.EDGE, None, 2.5)
            wanted = max(0.0, min(most, offset + self._wheeled(box, offset, most) + self._paged(name, box, first)))
        if following := follow_end and wanted >= most - 1:
            wanted = max(0.0, grown - box.h)
        wanted += self._way_to_focus(name, box, first)
        if abs(grown - height) > 0.5 or abs(wanted - offset) > 0.5:
            self.animate()
        self.memory.values[f"scroll {name}"] = _ENDLESS if following else wanted, grown

    @contextmanager
    def room(self, name: str, box: Box, least: float) -> Iterator[Box]:
        """The box itself if it is `least` high, or else a box of that height which scrolls in it."""
        if box.h >= least:
            yield box
            return
        with self.scroll(name, box) as rows:
            yield rows.take_top(least)

    def scroll_to(self, name: str, offset: float) -> None:
        """Scroll a region so that what lies `offset` below its first row comes to the top."""
        _, height = self.memory.values.get(f"scroll {name}", (0.0, _ENDLESS))
        self.memory.values[f"scroll {name}"] = offset, height
        self.animate()

    def _wheeled(self, box: Box, offset: float, most: float) -> float:
        """A region that can go no further leaves the wheel to the one round it."""
        step = -self.inputs.wheel[1] * _WHEEL_STEP
        if not (step and self.hovered(box) and (offset < most if step > 0 else offset > 0)):
            return 0
        self.inputs.wheel = (0, 0)
        return step

    def _paged(self, name: str, box: Box, first: int) -> float:
        """The keys go to the region with the focus, else the one under the pointer, else the first drawn."""
        memory = self.memory
        if memory.controls == first:
            self.focused(box.inset(2))  # With no control in it, Tab could not otherwise reach it.
        if self.live and self.inputs.key in _PAGES:
            share = _PAGES[self.inputs.key]
            if memory.focus in range(first, memory.controls) or (memory.focus is None and self.hovered(box)):
                self.inputs.key, memory.values["paging"] = "", (name, share)
            memory.values.setdefault("paging", (name, share))
        elif memory.values.get("paging", ("",))[0] == name:
            return float(memory.values.pop("paging")[1] * box.h)
        return 0

    def _way_to_focus(self, name: str, box: Box, first: int) -> float:
        """How far to scroll to show a control that has just been given the keyboard."""
        values, focus = self.memory.values, self.memory.focus
        before, values[f"focus in {name}"] = values.get(f"focus in {name}"), focus
        if focus == before or focus not in range(first, self.memory.controls):
            return 0
        ringed: Box = values.get("focused box", box)
        way = max(0, ringed.bottom - box.bottom) - max(0, box.y - ringed.y)
        values["focused box"] = ringed.move(0, -way)
        return way
