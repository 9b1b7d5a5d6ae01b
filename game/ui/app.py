"""The window's loop and its stack of scenes."""

import contextlib
import math
import time
import traceback
from collections.abc import Callable
from typing import TypeVar

import pygame

from game.formats.errors import BadInput
from game.formats.settings import encoded, load_settings, save_settings
from game.ui import keyboard, keys, window
from game.ui.dialogs import Dialog, Option
from game.ui.display import Display
from game.ui.kit.floating import Floating
from game.ui.kit.interaction import Later, Memory
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui
from game.ui.memory import release_memory
from game.ui.navigator import Navigator
from game.ui.scene import Destinations, Scene
from game.ui.sound import Sounds
from game.ui.waiting import next_event
from game.ui.worker import Job, Worker

T = TypeVar("T")
FRAME = 1 / 60
_SPARE, _HURRIED_SPARE = 0.010, 0.007
"""Whatever can wait stops this long into a frame, and sooner while something moves. Its last step may overrun."""
_MOST_LEAN_FRAMES, _SLICE, _LONGEST_WITHOUT_A_FRAME = 3, 0.002, 0.08
_WAKE = pygame.event.custom_type()


def describe_error(error: Exception, scenes: list[Scene]) -> str:
    traceback.print_exception(error)
    return f"{type(error).__name__}: {error}"


class App:
    def __init__(self, size: tuple[int, int] | None = None, inline: bool = False) -> None:
        """`inline` does background work in this process, and lets unexpected errors through, for tests."""
        self.settings, self._notice = load_settings()
        self.window = window.open_window(size)
        self.ui = Ui(self.settings)
        self.ui.open_rule, self.ui.refuse = lambda number: self.go.rule(number), self.refuse
        self.ui.play = self.play
        self.ui.inputs.keyboard.read_layout()
        self.scenes: list[Scene] = []
        self.worker = Worker(self.wake, inline=inline)
        """The long-lived process in which the computer players think."""
        self.go: Destinations = Navigator(self)
        self.report_error: Callable[[Exception, list[Scene]], str] = describe_error
        """Saves what it can from the scenes after an unexpected error, and returns what to tell the player."""
        self._unfinished: list[Later] = []
        """The chores, if they are all that the next frame is wanted for."""
        self._inline, self._lean_frames, self._turn = inline, 0, 0
        self._sounds = Sounds()
        self._background: list[Worker] = []
        self._memories: dict[Scene, Memory] = {}
        self._floating = Floating()
        self._on_screen: object = None
        self._saved = encoded(self.settings)
        self._display = Display(self.window)
        self._memory_to_release = False

    def push(self, scene: Scene) -> None:
        scene.app = self
        self.scenes.append(scene)
        self._memories[scene], self._on_screen = Memory(), None
        self.ui.animate()
        scene.opened()

    def close(self, scene: Scene) -> None:
        """Take a scene off the stack, with any above it. The window closes with its last scene."""
        if scene in self.scenes:
            self._unwind(self.scenes.index(scene))
            if self.scenes:
                self.scenes[-1].resumed()

    def replace(self, scene: Scene, successor: Scene) -> None:
        """Put another scene in the place of this one and any above it."""
        self._unwind(self.scenes.index(scene))
        self.push(successor)

    def quit(self) -> None:
        self._unwind(0)

    def _unwind(self, depth: int) -> None:
        self.ui.animate()
        while len(self.scenes) > depth:
            scene = self.scenes.pop()
            del self._memories[scene]
            self._memory_to_release |= scene.heavy
            scene.closed()

    def play(self, sound: str) -> None:
        self._sounds.volume = self.settings.volume
        self._sounds.play(sound)

    def toast(self, text: Rich, seconds: float = 4) -> None:
        """A passing message that needs no click."""
        self._floating.toast, self._floating.toast_ends = text, self.ui.now + seconds
        self.ui.animate()

    def refuse(self, reason: str) -> None:
        self.play("refuse")
        self.toast(reason)

    def tell(self, title: str, text: Rich) -> None:
        self.push(Dialog(title, text))

    def confirm(self, title: str, text: Rich, yes: str, act: Callable[[], object]) -> None:
        self.push(Dialog(title, text, [Option("Cancel", key="back"), Option(yes, act, "confirm")]))

    def background(self, work: Callable[..., T], *arguments: object) -> Job[T]:
        """Call `work(*arguments, progress=report)` in a process of its own. It calls `report` with 0 to 1."""
        worker = Worker(self.wake, disposable=True, inline=self._inline)
        self._background = [*(each for each in self._background if not each.stopped), worker]
        return worker.submit(work, *arguments, reports=True)

    def new_worker(self) -> Worker:
        """A process for one scene's own jobs. The scene stops it when it closes."""
        return Worker(self.wake, inline=self._inline)

    def wake(self) -> None:
        """Ask for a frame. Any thread may."""
        with contextlib.suppress(pygame.error):
            pygame.event.post(pygame.Event(_WAKE))

    def run(self) -> None:
        """Show the scenes until the last one closes."""
        try:
            while self.scenes:
                began = time.perf_counter()
                self.frame(began)
                self._press_on()
                time.sleep(max(0.0, FRAME - (time.perf_counter() - began)))
                if self.scenes and self.ui.rest > FRAME:
                    self._take(next_event(self.ui.rest))
        finally:
            self.shut()

    def shut(self) -> None:
        try:
            self.quit()
            self._keep_settings()
        finally:
            for worker in (self.worker, *self._background):
                worker.stop()
            self.window.destroy()

    def frame(self, now: float) -> None:
        """Take some input, and draw. This is the one place where errors from scenes are caught."""
        ui = self.ui
        ui.dt, ui.now, ui.rest = min(now - ui.now, 0.1) if ui.rest == 0 else FRAME, now, math.inf
        if self._memory_to_release:
            self._memory_to_release = False
            release_memory()
        for event in pygame.event.get():
            self._take(event)
        try:
            self._draw()
        except BadInput as error:
            self._recover(error, "That cannot be done", str(error), len(self.scenes))
        except Exception as error:
            if self._inline:
                raise
            self._recover(error, "Something went wrong", self.report_error(error, list(self.scenes)), 1)

    def _recover(self, error: Exception, title: str, text: str, depth: int) -> None:
        if self.scenes and isinstance(top := self.scenes[-1], Dialog) and top.title == title:
            # The scene beneath fails whenever it is drawn, so it has to go too.
            depth = min(depth, len(self.scenes) - 2)
            if depth == 0:
                raise error
        self._unwind(depth)
        self.tell(title, text)

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self._on_screen = None
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.ui.inputs.queue.appendleft(pygame.Event(pygame.QUIT))
        elif event.type not in (pygame.NOEVENT, _WAKE):
            self.ui.inputs.queue.append(event)

    def _draw(self) -> None:
        ui, inputs = self.ui, self.ui.inputs
        began = time.perf_counter()
        if inputs.queue and inputs.queue[0].type == pygame.QUIT:
            self.quit()
        if not self.scenes:
            return
        if self._notice:
            self.tell("Settings set aside", self._notice)
            self._notice = ""
        self._fit_window()
        self._advance_inputs()
        ui.tip, ui.pointing, ui.hurried = None, False, inputs.eventful or any(inputs.motion)
        ui.laboured, ui.due = False, math.inf if ui.patient else began + _HURRIED_SPARE
        first = max((index for index, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        shown = [(scene, self._memories[scene]) for scene in self.scenes[first:]]
        alone = (id(shown[0][1]), ui.surface.size, ui.scale) if len(shown) == 1 else None
        ui.intact, self._on_screen = alone is not None and alone == self._on_screen, None
        for scene, memory in shown:
            ui.begin(memory, scene is shown[-1][0], scene.tab_focus)
            scene.draw(ui)
        floating = self._floating.draw(ui)
        self._on_screen = None if floating or self.scenes[-1:] != [shown[0][0]] else alone
        if ui.pressed("full_screen"):
            self.settings.full_screen = not self.settings.full_screen
        if ui.pressed("rules"):
            self.go.rule("")
        if not inputs.buttons and not any(inputs.motion):
            self._keep_settings()
        drawing = time.perf_counter() - began
        self._display.show(ui)
        self._do_chores(drawing)

    def _advance_inputs(self) -> None:
        ui, inputs = self.ui, self.ui.inputs
        inputs.keyboard.provide(keys.in_use(self.settings))
        inputs.advance(ui.surface.width / self.window.size[0] / ui.scale)
        if inputs.eventful or inputs.queue or inputs.files:
            ui.animate()
        if inputs.key == keyboard.FULL_SCREEN:
            inputs.key = ""
            self.settings.full_screen ^= not inputs.repeated
        while inputs.files:
            if not self.scenes[-1].dropped(path := inputs.files.pop(0)):
                self.go.file(path)

    def _do_chores(self, spent: float) -> None:
        """Give them what is left of the frame, in turn. If frame after frame leaves nothing, they take a share."""
        ui, chores, self.ui.chores = self.ui, self.ui.chores, []
        seconds = (_HURRIED_SPARE if ui.hurried else _SPARE) - spent
        self._lean_frames = self._lean_frames + 1 if chores and (seconds <= 0 or ui.laboured) else 0
        self._unfinished = [] if ui.hurried or ui.rest == 0 else sorted(chores, key=lambda chore: not chore.awaited)
        if chores:
            ui.animate()
        if not chores or 0 < self._lean_frames <= _MOST_LEAN_FRAMES:
            return
        if self._lean_frames:
            seconds = spent / 4 if ui.hurried else spent
        self._turn += 1
        first = self._turn % len(chores)
        chores = sorted(chores[first:] + chores[:first], key=lambda chore: not chore.awaited)
        deadline = time.perf_counter() + seconds
        for chore in chores:
            if (left := deadline - time.perf_counter()) > 0 and chore.work(left):
                self._unfinished = []

    def _press_on(self) -> None:
        """With no frames in between, until a chore has something to show or there is input."""
        chores, self._unfinished, deadline = self._unfinished, [], time.perf_counter() + _LONGEST_WITHOUT_A_FRAME
        while chores and time.perf_counter() < deadline and not pygame.event.peek():
            if chores[0].work(_SLICE):
                return

    def _fit_window(self) -> None:
        self.ui.surface = self._display.picture(self.settings.full_screen)
        self.ui.scale = window.interface_scale(self.ui.surface.size, self.settings.scale)

    def _keep_settings(self) -> None:
        if (now := encoded(self.settings)) != self._saved:
            self._saved = now
            self.ui.animate()
            try:
                save_settings(self.settings)
            except BadInput as error:
                self.toast(f"Your settings were not saved. {error}", 8)
