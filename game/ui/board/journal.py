"""The battle log and the dice tray, kept from the events as they are played."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from game.model import events as ev
from game.model.reducer import reduce
from game.model.sides import Side
from game.model.world import World
from game.rules.battle import Battle
from game.rules.words.narration import tell
from game.rules.words.story import Line, line_of
from game.ui import theme
from game.ui.board import dice
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui

_INDENT, _GAP, _FADE = 20, 6, 10


class Entry(NamedTuple):
    number: int
    """Of its event in the match."""
    side: Side | None
    text: tuple[Span, ...]


def spans_of(line: Line) -> tuple[Span, ...]:
    colour = theme.SIDE_TEXT[line.side] if line.side else theme.CHOICE
    speaker = [Span(f"{line.speaker}: ", colour, "SemiBold", verbatim=True)] * bool(line.speaker)
    return *speaker, Span(line.text, theme.CHOICE, verbatim=True)


class Journal:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.count = 0
        """How many events it has been told of."""
        self.title = ""
        self.throws: list[dice.Throw] = []
        self._fighting = False
        self._tops = [0.0]
        self._measured_for = (0.0, 0.0)

    def note(self, world: World, event: ev.Event) -> None:
        """`world` has the event folded in."""
        self.count += 1
        if line := line_of(world, event):
            self.entries.append(Entry(self.count, line.side, spans_of(line)))
        if told := tell(world, event):
            subject = Span(told.subject, theme.SIDE_TEXT[told.side] if told.side else None, "SemiBold")
            self.entries.append(Entry(self.count, told.side, (subject, Span(str(told).removeprefix(told.subject)))))
        if (title := dice.title_of(world, event)) is not None and not self._fighting:
            self.title, self.throws = title, []
            self._fighting = isinstance(event, ev.Attacked) and event.how == "fight"
        if isinstance(event, ev.Roll):
            self.throws.append(dice.throw_of(event))
        self._fighting &= not isinstance(event, ev.FightEnded)

    def catch_up(self, world: World, events: Iterable[ev.Event]) -> None:
        """Fold events into a spare world and note them, without showing them."""
        for event in events:
            reduce(world, event)
            self.note(world, event)

    def read(self, battle: Battle, steps: int | None = None) -> None:
        """Start again from a battle's history, or its first few steps."""
        self.rewind(0)
        self.title, self.throws, self._fighting = "", [], False
        events = (event for step in battle.history[:steps] for event in step.events)
        self.catch_up(World(battle.scenario), events)

    def rewind(self, count: int) -> None:
        """Forget the sentences after the first `count` events."""
        self.count, self.entries = count, [entry for entry in self.entries if entry.number <= count]
        del self._tops[len(self.entries) + 1 :]

    def draw_log(self, ui: Ui, box: Box) -> None:
        inside = ui.panel(box, "Battle log")
        inside.w += 6
        width, tops = inside.w - _INDENT - 12, self._tops
        if self._measured_for != (width, ui.scale):
            self._measured_for = width, ui.scale
            del tops[1:]
        # Wrapping a whole match at once would stall a frame, so entries count as two lines until they are seen.
        tops += [tops[-1] + (2 * theme.BODY.line + _GAP) * (1 + n) for n in range(len(self.entries) + 1 - len(tops))]
        with ui.scroll("log", inside, follow_end=True) as rows:
            index = max(0, bisect_right(tops, inside.y - rows.y) - 1)
            while index < len(self.entries) and rows.y + tops[index] < inside.bottom:
                entry = self.entries[index]
                height = ui.measure(entry.text, width)[1] + _GAP
                if abs(error := height - (tops[index + 1] - tops[index])) > 0.01:
                    tops[index + 1 :] = [top + error for top in tops[index + 1 :]]
                row = Box(rows.x, rows.y + tops[index], width + _INDENT, height)
                if index == len(self.entries) - 1:
                    ui.rect(Box(row.x, row.y, row.w + 2, height), theme.RAISED)
                row.y += _GAP / 2
                mark = row.take_left(_INDENT).take_top(theme.BODY.line)
                ui.emblem(entry.side, mark, 12) if entry.side else ui.icon("dot", mark, theme.SPENT, 5)
                ui.paragraph(entry.text, row)
                index += 1
            scrolled = rows.y < inside.y
            rows.take_top(tops[-1])
        for step in range(_FADE if scrolled else 0):
            ui.fill(Box(inside.x, inside.y + step * 2, inside.w - 8, 2), theme.faded(theme.PANEL, 1 - step / _FADE))
