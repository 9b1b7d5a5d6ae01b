"""Each side's goals, how far they have come, and what is due to arrive. Pointing at one lights its place."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.model.sides import SIDES, Side, other
from game.model.world import World
from game.rules.phrases import listed
from game.rules.questions.sequels import Sequel, if_turn_ended
from game.rules.words.goals import Goal, arrivals_due, goals, steps_towards_goals
from game.ui import theme
from game.ui.board.landmarks import Place
from game.ui.board.view import BoardView
from game.ui.kit.box import Box
from game.ui.kit.rich import NO_BREAK, Span
from game.ui.kit.widgets import Ui

_CHIP, _HEADING, _GAP = 32, 22, 6
_STANDINGS = {"met": "done", "failed": "out of reach", "locked": "not yet open"}


class _Row(NamedTuple):
    chip: str
    icon: str
    text: str
    note: str = ""
    place: Place = Place()
    bright: bool = False
    """Whether it has been met, or would be if the turn ended now."""
    dim: bool = False


class _Section(NamedTuple):
    note: str
    rows: list[_Row]
    stars: list[_Row]
    """They come last, so that a small panel shows first what decides the match."""


def moment_of(world: World) -> object:
    """All that the goals depend on."""
    return (
        world.squads(),
        world.story,
        world.clock,
        world.tally.score,
        world.result,
        world.decision.waiting_for == "deploy",
    )


def panel_height(world: World) -> float:
    """Enough for two lines a goal."""
    lists = [rows for each in _sections(world).values() for rows in (each.rows, each.stars) if rows]
    return 40 + sum(_HEADING + len(rows) * (2 * theme.NOTE.line + _GAP) for rows in lists)


class GoalList:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._pointed: Place | None = None
        self._moment: object = None
        self._sections: dict[Side | None, _Section] = {}

    def draw(self, ui: Ui, rows: Box, first: Side, style: theme.Style = theme.NOTE) -> None:
        """Takes what it needs from the top of `rows`."""
        if (moment := moment_of(world := self._board.world)) != self._moment:
            self._moment, self._sections = moment, _sections(world)
        stars = [(side, self._sections[side].stars) for side in (first, other(first))]
        for side in first, other(first), None:
            note, listing, _ = self._sections[side]
            if listing or note:
                _draw_heading(ui, rows.take_top(_HEADING), side, note)
            for row in listing:
                self._draw_row(ui, rows, row, style)
        for side, listing in stars:
            if listing:
                ui.text(f"Stars for {side}", rows.take_top(_HEADING).inset(2, 0), theme.LABEL, theme.SIDE_TEXT[side])
            for row in listing:
                self._draw_row(ui, rows, row, style)

    def draw_panel(self, ui: Ui, box: Box, first: Side) -> None:
        with ui.scroll(f"goals {first}", ui.panel(box, "Goals").inset(-4, -4)) as rows:
            self.draw(ui, rows, first)

    def light(self, ui: Ui) -> None:
        """Once in each frame, after any `draw`."""
        if self._pointed != self._board.lit:
            self._board.lit = self._pointed
            ui.animate()
        self._pointed = None

    def _draw_row(self, ui: Ui, rows: Box, row: _Row, style: theme.Style) -> None:
        text = [Span(row.text[:1].upper() + row.text[1:], theme.SPENT if row.dim else theme.TEXT, verbatim=True)]
        if row.note:
            colour = theme.ENERGY if row.bright else theme.SPENT if row.dim else theme.CHOICE
            text.append(Span(f" ({row.note.replace(' ', NO_BREAK)})", colour, "SemiBold", verbatim=True))
        box = rows.take_top(ui.measure(text, rows.w - _CHIP - 10, style)[1] + _GAP)
        if ui.hovered(box):
            ui.rect(box, theme.RAISED)
        if ui.focused(box.inset(2)) or ui.hovered(box):
            self._pointed = row.place
        if ui.visible(box):
            ui.name(f"Goal: {row.text}", box)
            inside = box.inset(2, _GAP / 2)
            _draw_chip(ui, inside.take_left(_CHIP, 6).take_top(max(17, style.line)), row)
            ui.paragraph(text, inside, style)


def _draw_heading(ui: Ui, row: Box, side: Side | None, note: str) -> None:
    row = row.inset(2, 0)
    if side:
        ui.emblem(side, row.take_left(14, 6), 14)
        ui.words(side.title(), row, theme.STRONG, theme.SIDE_TEXT[side])
    else:
        ui.words("Along the way", row, theme.LABEL, theme.MUTED)
    ui.text(note, row, theme.NOTE, theme.ENERGY, "right")


def _draw_chip(ui: Ui, box: Box, row: _Row) -> None:
    colour = theme.INK if row.bright else theme.SPENT if row.dim else theme.CHOICE
    ui.rect(box, theme.ENERGY if row.bright else theme.WELL, None if row.bright else theme.LINE, 5)
    if row.icon:
        ui.icon(row.icon, box, colour, 12)
    else:
        ui.text(row.chip, box, theme.SMALL, colour, "centre")


def _sections(world: World) -> dict[Side | None, _Section]:
    ahead, steps = if_turn_ended(world), steps_towards_goals(world)
    along = _Section("", [_Row("", "flag", f"“{name}”: {how}") for name, how in steps.items()], [])
    return {None: along} | {side: _of_a_side(world, ahead, side) for side in SIDES}


def _of_a_side(world: World, ahead: Sequel, side: Side) -> _Section:
    own = goals(world, side)
    return _Section(
        _prospect(world, ahead, side),
        [*(_of_a_goal(goal, ahead) for goal in own if goal.kind != "star"), *_arrivals(world, side)],
        [_of_a_goal(goal, ahead) for goal in own if goal.kind == "star"],
    )


def _prospect(world: World, ahead: Sequel, side: Side) -> str:
    if ahead.end and ahead.end.winner == side:
        return "wins if the turn ends now"
    return f"+{gain} if the turn ends now" if (gain := ahead.score[side] - world.tally.score[side]) else ""


def _of_a_goal(goal: Goal, ahead: Sequel) -> _Row:
    chip, _, often = goal.reward.partition(" ")
    due = goal.scoring or any(each.trigger == goal.trigger for each in ahead.firings)
    return _Row(
        chip,
        "star" * (goal.kind == "star"),
        f"every turn: {goal.text}" if often else goal.text,
        _STANDINGS.get(goal.standing, goal.progress),
        Place(goal.squads, goal.shapes, goal.points),
        bright=due or goal.standing == "met",
        dim=goal.standing in ("failed", "locked"),
    )


def _arrivals(world: World, side: Side) -> Iterator[_Row]:
    waves = defaultdict(list)
    for each in arrivals_due(world, side):
        waves[each.when].append(each)
    for when, wave in waves.items():
        text = f"due {'in ' * when.startswith('turn')}{when}: {listed([each.unit.name for each in wave])}"
        yield _Row("", "clock", text, place=Place(points=tuple(each.at for each in wave)))
