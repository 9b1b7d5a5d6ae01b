"""The lists of lessons and of challenges: numbered rows at the left, and the chosen one's table at the right."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from game.formats.challenges import MOST_STARS, Challenge, ChallengeResult, challenges, feats
from game.formats.lessons import Lesson, lessons
from game.formats.positions import load_position
from game.model.world import World
from game.rules.phrases import counted
from game.ui import theme
from game.ui.board.view import BoardView
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.learning.progress import ENOUGH_LESSONS, best_results, lessons_done
from game.ui.scene import Scene

T = TypeVar("T", Lesson, Challenge)


def in_words(outcome: ChallengeResult) -> str:
    red, blue = outcome.score
    if outcome.wiped_out:
        return "destroyed every enemy"
    if not outcome.stars:
        return "no win yet"
    if outcome.goal_in_turn:
        return f"won in turn {outcome.goal_in_turn}"
    return f"won {red} to {blue}" if red > blue else f"won on losses, {red} all"


class _Numbered(Scene, ABC, Generic[T]):
    title: str
    detail_height: float

    def __init__(self, entries: Sequence[T], chosen: T | None) -> None:
        self.entries: Sequence[T] = entries
        self._wanted: T | None = chosen
        self._board: BoardView | None = None

    def opened(self) -> None:
        self._choose(self._wanted or self._first_unfinished())

    def resumed(self) -> None:
        """After one has been played and finished, the list moves on to the next."""
        if self._finished(self.chosen) and self._played:
            self._choose(self._first_unfinished())

    def _first_unfinished(self) -> T:
        return next((each for each in self.entries if not self._finished(each)), self.entries[0])

    def _choose(self, entry: T) -> None:
        self.chosen: T = entry
        self._board, self._played = None, False

    def draw(self, ui: Ui) -> None:
        area, back = ui.page(self.title, self._note())
        column = area.take_left(366, theme.GUTTER) if ui.cramped else area.take_left(360, 16)
        for step, key in (-1, "up"), (1, "down"):
            if ui.pressed(key):
                self._choose(self.entries[(self.entries.index(self.chosen) + step) % len(self.entries)])
        height = 58 if ui.cramped else 70
        if self._board is None:
            ui.scroll_to("entries", (self.entries.index(self.chosen) + 0.5) * (height + theme.GUTTER) - column.h / 2)
        with ui.scroll("entries", column) as rows:
            for number, entry in enumerate(self.entries, 1):
                self._draw_row(ui, rows.take_top(height, theme.GUTTER * (number < len(self.entries))), number, entry)
        detail = ui.panel(area.take_bottom(self.detail_height + 16 * ui.cramped, theme.GUTTER))
        if self._board is None:
            self._board = BoardView(self._world())
            self._board.arrow_keys, self._board.follows = False, not ui.cramped
        self._board.draw(ui, area)
        self._draw_detail(ui, detail)
        if back:
            self.app.close(self)

    def _draw_row(self, ui: Ui, row: Box, number: int, entry: T) -> None:
        ui.rect(row, theme.PANEL, theme.LINE)
        if ui.row(entry.title, row, entry == self.chosen) and entry != self.chosen:
            self._choose(entry)
        row = row.centred(row.w - 28, 44)
        badge, finished = row.take_left(36, 12).centred(36, 36), self._finished(entry)
        ui.rect(badge, theme.CHOICE if finished else theme.WELL, None if finished else theme.EDGE, 18)
        ui.text(str(number), badge, theme.HEADING, theme.INK if finished else theme.MUTED, "centre")
        ui.text(entry.title, row.take_top(24), theme.HEADING)
        self._status(ui, row, entry)

    def _draw_detail(self, ui: Ui, area: Box) -> None:
        if ui.cramped:
            head = area.take_top(36, 6)
            start = head.take_right(140, theme.GUTTER)
            title = self.chosen.title
            ui.text(title, head, theme.TITLE if ui.width(title, theme.TITLE) <= head.w else theme.HEADING)
            with ui.scroll(f"about {self.chosen.name}", area) as rows:
                self._describe(ui, rows, rows)
        else:
            area = area.inset(6)
            side = area.take_right(270, 24)
            start = side.take_bottom(44, 8)
            ui.text(self.chosen.title, area.take_top(32, 4), theme.TITLE)
            self._describe(ui, area, side)
        if ui.button("Start", start, "confirm", "play", lit=True):
            self._played = True
            self._start()

    @abstractmethod
    def _note(self) -> str:
        """What the top bar says beside the title."""

    @abstractmethod
    def _finished(self, entry: T) -> bool: ...

    @abstractmethod
    def _status(self, ui: Ui, row: Box, entry: T) -> None:
        """Draws the second line of an entry's row."""

    @abstractmethod
    def _describe(self, ui: Ui, area: Box, side: Box) -> None:
        """Draws the chosen entry's words in `area`, and anything more in `side`, above Start."""

    @abstractmethod
    def _world(self) -> World:
        """The chosen entry's table as it begins."""

    @abstractmethod
    def _start(self) -> None: ...


class LessonList(_Numbered[Lesson]):
    title, detail_height = "Lessons", 124

    def __init__(self) -> None:
        super().__init__(lessons(), None)

    def _note(self) -> str:
        return f"A few minutes each, in any order. The first {ENOUGH_LESSONS} are enough for a Quick Battle"

    def _finished(self, entry: Lesson) -> bool:
        return entry.name in lessons_done(self.app.settings)

    def _status(self, ui: Ui, row: Box, entry: Lesson) -> None:
        if self._finished(entry):
            ui.icon("check", row.take_left(14, 6), theme.CHOICE, 14)
            ui.text("Complete", row, theme.BODY, theme.CHOICE)
        else:
            ui.text(f"{len(entry.guide.steps)} steps and a problem", row, theme.BODY, theme.MUTED)

    def _describe(self, ui: Ui, area: Box, side: Box) -> None:
        ui.paragraph(self.chosen.guide.summary, area, theme.PROSE)

    def _world(self) -> World:
        return load_position(self.chosen.guide_file).battle.world

    def _start(self) -> None:
        self.app.go.lesson(self.chosen)


class ChallengeList(_Numbered[Challenge]):
    title, detail_height = "Challenges", 196

    def __init__(self, chosen: Challenge | None = None) -> None:
        super().__init__(challenges(), chosen)

    def _stars(self, entry: Challenge) -> int:
        best = best_results(self.app.settings).get(entry.name)
        return best.stars if best else 0

    def _note(self) -> str:
        stars = f"{sum(map(self._stars, self.entries))} of {MOST_STARS * len(self.entries)} stars"
        return f"Short missions against the computer, from easy to hard. You are Red, and have {stars}"

    def _finished(self, entry: Challenge) -> bool:
        return self._stars(entry) > 0

    def _status(self, ui: Ui, row: Box, entry: Challenge) -> None:
        stars, best = self._stars(entry), best_results(ui.settings).get(entry.name)
        for number in reversed(range(MOST_STARS)):
            ui.icon("star", row.take_right(18, 2), theme.CHOICE if number < stars else theme.EDGE, 17)
        text = f"Best: {in_words(best)}" if best else f"Against the {entry.opponent}"
        ui.text(text, row, theme.BODY, theme.CHOICE if stars else theme.MUTED)

    def _describe(self, ui: Ui, area: Box, side: Box) -> None:
        assert self._board
        world, best = self._board.world, best_results(ui.settings).get(self.chosen.name)
        ui.paragraph(world.battlefield.briefing, area, theme.PROSE, gap=6)
        for index, feat in enumerate(feats(world)):
            earned = best and best.feats[index]
            row = area.take_top(ui.measure(feat, area.w - 26)[1], 4)
            ui.icon("star", row.take_left(18, 8).take_top(theme.BODY.line), theme.CHOICE if earned else theme.EDGE, 18)
            ui.paragraph(feat, row, colour=theme.TEXT if earned else theme.MUTED)
        turns = counted(world.clock.turns, "turn")
        ui.text(f"{turns} against the {self.chosen.opponent}", side.take_top(26, 2), theme.BUTTON)

    def _world(self) -> World:
        return self.chosen.begin(0).world

    def _start(self) -> None:
        self.app.go.challenge(self.chosen)
