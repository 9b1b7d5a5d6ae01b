"""A panel that is painted again only when what it shows has changed, for a scene that moves all the time."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.interaction import Named
from game.ui.kit.widgets import Ui

_MOST_FRAMES_LATE = 6


@dataclass
class _Painting:
    key: object
    setting: object
    named: dict[str, Named]
    texts: list[str]
    picture: pygame.Surface | None
    """A copy is needed only while something is being drawn over the scene."""
    late: int = 0


class KeptPanels:
    """Their controls cannot be in the Tab order, as they are not asked in every frame."""

    def __init__(self) -> None:
        self._paintings: dict[str, _Painting] = {}

    def draw(
        self, ui: Ui, name: str, box: Box, key: object, paint: Callable[[Ui, Box], object], keyed: bool = True
    ) -> None:
        """Call `paint` within the box, unless `key` is as it was and no input can concern the panel.

        One that is not `keyed` takes no key while the pointer is elsewhere.
        """
        area, inputs = ui.pixels(box).clip(ui.surface.get_rect()), ui.inputs
        pointed = ui.live and (box.collidepoint(ui.mouse) or bool(inputs.buttons and box.collidepoint(inputs.origin)))
        pressed = inputs.key if ui.live and keyed and "shift" not in inputs.key else ""
        setting, last = (area, ui.scale, ui.live, inputs.keyboard.caps), self._paintings.pop(name, None)
        if last and last.setting == setting and not (pointed or pressed) and self._repeat(ui, last, key, area):
            self._paintings[name] = last
            return
        named, texts, rest, ui.rest = len(ui.named), len(ui.texts), ui.rest, math.inf
        with ui.clipped(box):
            ui.fill(box, theme.BACKDROP)
            paint(ui, Box(box))
        if not pointed and pressed in ("", inputs.key) and ui.rest == math.inf:
            picture = None if ui.intact else ui.surface.subsurface(area).copy()
            added = dict(list(ui.named.items())[named:])
            self._paintings[name] = _Painting(key, setting, added, ui.texts[texts:], picture)
        ui.animate(rest)

    def _repeat(self, ui: Ui, last: _Painting, key: object, area: pygame.Rect) -> bool:
        """Show the last painting again, if it will do."""
        if last.key != key:
            # Panels that change together take as many frames as they need.
            if not (ui.laboured or ui.behind) or last.late >= _MOST_FRAMES_LATE:
                return False
            last.late += 1
            ui.animate()
        if not ui.intact:
            if last.picture is None:
                return False
            ui.surface.blit(last.picture, area)
        ui.named |= last.named
        ui.texts += last.texts
        return True
