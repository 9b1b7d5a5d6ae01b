"""The canvas with its input: what is under the pointer, what was clicked, tips, links and the keyboard's focus."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pygame

from game.formats.settings import Settings
from game.ui import keys, theme
from game.ui.kit import fonts, rich
from game.ui.kit.box import Box
from game.ui.kit.canvas import ALIGNMENT, Align, Canvas
from game.ui.kit.inputs import LEFT, Inputs
from game.ui.kit.rich import Rich
from game.ui.theme import Colour, Style


class Named(NamedTuple):
    box: Box
    unavailable: str = ""


class Later(NamedTuple):
    work: Callable[[float], object]
    awaited: bool


@dataclass
class Memory:
    """What the kit keeps for one scene between frames."""

    focus: int | None = None
    controls: int = 0
    typing: str = ""
    covers: list[Box] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)


EDITING_KEYS = ("backspace", "delete", "left", "right", "home", "end", "ctrl+a", "ctrl+c", "ctrl+v", "ctrl+backspace")


def _is_typing(key: str) -> bool:
    """Whether a field that has the keyboard keeps this key from the rest of the scene."""
    if key.startswith("ctrl+"):
        return key in EDITING_KEYS
    return key not in ("return", "escape", "up", "down", "page up", "page down", "f1", "f2", "f11")


class Interactive(Canvas):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.inputs = Inputs()
        self.memory = Memory()
        self.live = True
        """False while a scene is drawn behind an overlay: it then gets no input."""
        self.now = self.dt = 0.0
        """Seconds, and the seconds since the last frame (small even after a long rest)."""
        self.rest = math.inf
        self.named: dict[str, Named] = {}
        """Where this frame's buttons, fields and named panels are, for lessons and tests."""
        self.tip: tuple[Rich, Box, bool] | None = None
        self.pointing = False
        self.open_rule: Callable[[str], object] = lambda number: None
        self.refuse: Callable[[str], None] = lambda reason: None
        self.play: Callable[[str], None] = lambda sound: None
        self.intact = False
        """Whether the window still shows this scene's last frame, with nothing drawn over it."""
        self.hurried = False
        """Whether something is moving, so that this frame has little time to spare."""
        self.laboured = False
        """Whether this frame has already done slow work, so that whatever can wait should."""
        self.patient = False
        """Whether slow work is finished in the frame that asks for it, so that a test does not depend on the clock."""
        self.due = math.inf
        """When, by `time.perf_counter`, this frame should leave whatever can wait to the next."""
        self.toast = Box()
        """Where a passing message is floating; it has no size when there is none."""
        self.chores: list[Later] = []
        self._covered = 0

    def begin(self, memory: Memory, live: bool, tab_focus: bool) -> None:
        """Start on one scene."""
        self.memory, self.live, self.named, self.texts = memory, live, {}, []
        over = [index for index, cover in enumerate(memory.covers) if cover.collidepoint(self.mouse)]
        self._covered = over[-1] + 1 if over else 0
        if live and self.inputs.pressed:
            memory.focus, memory.typing = None, ""
        if live and tab_focus and memory.controls and self.inputs.key == "tab":
            step = -1 if self.inputs.shift else 1
            memory.focus = (min(step, 0) if memory.focus is None else memory.focus + step) % memory.controls
            memory.typing = self.inputs.key = ""
        memory.covers, memory.controls = [], 0

    def animate(self, after: float = 0) -> None:
        """Ask for another frame, at once or within some seconds. Without this the window rests until there is input."""
        self.rest = min(self.rest, after)

    def later(self, work: Callable[[float], object], awaited: bool = False) -> None:
        """Call `work` with the seconds that are left once this frame is shown, and then draw another.

        It returns whether it has something new to show.
        Work that is `awaited` goes first, as the player is waiting to see its result.
        """
        self.chores.append(Later(work, awaited))

    @property
    def mouse(self) -> tuple[float, float]:
        return self.inputs.mouse

    @property
    def behind(self) -> bool:
        return time.perf_counter() > self.due

    def cover(self, box: Box) -> None:
        """Say that something floats here, so that what was drawn beneath it ignores the pointer."""
        self.memory.covers.append(Box(box))

    def name(self, name: str, box: Box, unavailable: str = "") -> None:
        """Record where something is. A name that is taken gets a number: "Delete", "Delete 2"."""
        unique, number = name, 1
        while unique in self.named:
            number += 1
            unique = f"{name} {number}"
        self.named[unique] = Named(Box(box), unavailable)

    def hovered(self, box: Box) -> bool:
        x, y = self.inputs.mouse
        if not (box.collidepoint(x, y) and self.live and len(self.memory.covers) >= self._covered):
            return False
        return self.surface.get_clip().collidepoint(x * self.scale, y * self.scale)

    def clicked(self, box: Box, button: int = LEFT) -> bool:
        """Whether the button was pressed and released in the box. The first to ask takes the click."""
        if self.inputs.released == button and self.hovered(box) and box.collidepoint(self.inputs.origin):
            self.inputs.released = 0
            return True
        return False

    def dragging(self, box: Box, button: int = LEFT) -> bool:
        """Whether the button went down in the box and is still down."""
        return self.live and button in self.inputs.buttons and box.collidepoint(self.inputs.origin)

    def pressed(self, action: str, repeats: bool = False) -> bool:
        """Whether the key of a named action, or a key such as "n", was pressed. The first to ask takes it."""
        inputs = self.inputs
        if not (inputs.key and self.live) or (inputs.repeated and not repeats):
            return False
        if self.memory.typing and _is_typing(inputs.key):
            return False
        if inputs.key == "return" and self.memory.focus is not None and not self.memory.typing:
            return False
        if inputs.key != keys.bound(self.settings, action):
            return False
        inputs.key = ""
        return True

    def holding(self, action: str) -> bool:
        return self.live and not self.memory.typing and keys.bound(self.settings, action) in self.inputs.held.values()

    def key_of(self, action: str) -> str:
        """What is printed on an action's key, for use in a sentence."""
        return self.inputs.keyboard.cap(keys.bound(self.settings, action))

    def focused(self, box: Box) -> bool:
        """Count a control into the Tab order, and ring it if it has the keyboard."""
        self.memory.controls += 1
        if self.memory.focus != self.memory.controls - 1 or not self.live:
            return False
        self.rect(box.inset(-2), None, theme.WHITE, theme.CORNER, 2)
        self.memory.values["focused box"] = Box(box)
        return True

    def focus_key(self, *names: str) -> str:
        """For a control that has the keyboard: which of these keys was pressed, if any."""
        key = self.inputs.key
        if key not in names:
            return ""
        self.inputs.key = ""
        return key

    def tooltip(self, box: Box, text: Rich, at_once: bool = False) -> None:
        if text and self.hovered(box):
            self.tip = text, Box(box), at_once

    def _lines(self, text: Rich, width: float, style: Style, colour: Colour, most: int) -> list[list[rich.Stretch]]:
        face = fonts.face_of(style, self.scale)
        return rich.wrapped(rich.frozen(text), face, colour, max(1, round(width * self.scale)), most)

    def measure(self, text: Rich, width: float, style: Style = theme.BODY, lines: int = 500) -> tuple[float, float]:
        """The width and height that `paragraph` would use."""
        wrapped = self._lines(text, width, style, theme.TEXT, lines)
        return (max(map(rich.extent, wrapped)) + 2) / self.scale, len(wrapped) * style.line

    def paragraph(
        self,
        text: Rich,
        area: Box,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        lines: int = 500,
        gap: float = 0,
    ) -> None:
        """Wrapped text at the top of `area`, taken from it. Rule numbers such as (R2) are links."""
        wrapped = self._lines(text, area.w, style, colour, lines)
        box = area.take_top(len(wrapped) * style.line, gap)
        if not self.visible(box):
            return
        self.texts.append(text if isinstance(text, str) else "".join(span.text for span in rich.frozen(text)))
        scale = self.scale
        for index, line in enumerate(wrapped):
            left = box.x * scale + (box.w * scale - rich.extent(line)) * ALIGNMENT[align]
            middle = (box.y + (index + 0.5) * style.line) * scale
            for run in line:
                picture = fonts.rendered(run.text, run.face, run.colour)
                place = pygame.Rect((round(left + run.x), round(middle - picture.height / 2)), picture.size)
                self.surface.blit(picture, place)
                if run.rule:
                    self._link(run.rule, Box([part / scale for part in place]))

    def _link(self, number: str, box: Box) -> None:
        self.named.setdefault(f"({number})", Named(box))
        if self.hovered(box):
            self.pointing = True
            self.fill(Box(box.x, box.bottom - 1, box.w, 1), theme.RULE)
            if self.clicked(box):
                self.open_rule(number)
