"""What the review found for one side: its costliest decisions, its luck, its moments and its faces."""

from game.analysis.review.judging import Judged, Mistake
from game.analysis.review.luck import KINDS, Luck, Stroke
from game.analysis.review.rolls import Kind
from game.art import tokens
from game.model.sides import Side
from game.rules.phrases import counted
from game.ui import theme
from game.ui.board.chart import turn_name
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.theme import Colour

Finding = Mistake | Stroke

_POINTS_TIP = (
    "Luck is in army points: a marker is worth its share of the squad’s price. "
    "Each roll is set against the exact average of all that it could have given."
)
_COST_TIP = "How much lower the chance of winning was than after the best that the veteran finds, before any die fell."


def plus_minus(points: float) -> str:
    return f"{round(points, 1) + 0.0:+.1f}".replace("-", "−")


def tone(points: float) -> Colour:
    return theme.MUTED if abs(points) < 0.05 else theme.CHOICE if points > 0 else theme.PENALTY


def draw_heading(ui: Ui, row: Box, side: Side, name: str, note: str) -> None:
    ui.emblem(side, row.take_left(16, 7), 16)
    row.take_right(ui.text(note, row, theme.NOTE, theme.MUTED, "right"), 8)
    ui.text(name, row, theme.HEADING, theme.SIDE_TEXT[side])


def decisions_note(judged: Judged) -> str:
    return f"{counted(judged.decisions, 'decision')} cost {judged.cost:.0%}"


def luck_note(luck: Luck) -> str:
    return f"{plus_minus(luck.points)} points, ±{luck.deviation:.0f} is usual"


def draw_decisions(ui: Ui, box: Box, side: Side, judged: Judged, selected: Finding | None) -> Finding | None:
    """Returns the one that is clicked."""
    if not judged.costliest:
        text = "No decision was clearly worse than the best that the veteran finds."
        _nothing(ui, box, text if judged.decisions else "No decision to judge yet.")
    chosen, height = None, max(76, min(124, (box.h - 12) / 3))
    for number, mistake in enumerate(judged.costliest, 1):
        cell = box.take_top(height, 6)
        ui.rect(cell, theme.WELL)
        if ui.row(f"{side.title()} decision {number}", cell, mistake is selected):
            chosen = mistake
        cell = cell.inset(10, 7)
        head = cell.take_top(20, 2)
        ui.icon("dot", disc := head.take_left(17, 7), theme.SIDE[side], 17)
        ui.text(str(number), disc, theme.SMALL, theme.INK, "centre")
        ui.text(turn_name(mistake.turn), head, theme.LABEL, theme.MUTED)
        ui.text(f"cost {mistake.cost:.0%}", head, theme.STRONG, theme.PENALTY, "right")
        ui.tooltip(head.take_right(70), _COST_TIP)
        better = Span("Better: ", theme.CHOICE, "SemiBold"), Span(mistake.better_text.removeprefix(f"{mistake.who} "))
        room = int(cell.h // theme.BODY.line)
        below = min(round(ui.measure(better, cell.w)[1] / theme.BODY.line), (room + 1) // 2)
        ui.paragraph(mistake.played_text, cell, lines=max(1, room - below))
        ui.paragraph(better, cell, colour=theme.MUTED, lines=max(1, int(cell.h // theme.BODY.line)))
    return chosen


def draw_luck(ui: Ui, box: Box, luck: Luck, kinds: list[Kind]) -> None:
    """A row for each of `kinds`, so that the two sides' tables line up."""
    if not kinds:
        _nothing(ui, box, "No dice have been rolled yet.")
        return
    height = min(36, box.h / (len(kinds) + 1))

    def row(line: Box, texts: tuple[str, str, str, str], style: theme.Style, colours: tuple[Colour, ...]) -> None:
        line = line.inset(6, 0)
        for column, width in (3, 48), (2, 62), (1, 36):
            ui.text(texts[column], line.take_right(width), style, colours[column], "right")
        ui.text(texts[0], line, style, colours[0])

    head = box.take_top(min(height, 24))
    row(head, ("Its own rolls", "Got", "Expected", "Points"), theme.SMALL, (theme.SPENT,) * 4)
    ui.tooltip(head, _POINTS_TIP)
    for index, kind in enumerate(kinds):
        line, total = box.take_top(height), luck.rolls.get(kind)
        if not index % 2:
            ui.rect(line, theme.WELL, radius=4)
        if total is None:
            row(line, (KINDS[kind], "–", "–", "–"), theme.BODY, (theme.SPENT,) * 4)
            continue
        texts = (
            KINDS[kind],
            f"{total.got:.0f}",
            f"{total.expected:.1f}",
            plus_minus(total.points) if total.points else "–",
        )
        row(line, texts, theme.BODY, (theme.TEXT, theme.TEXT, theme.MUTED, tone(total.points)))


def draw_moments(ui: Ui, box: Box, side: Side, luck: Luck, selected: Finding | None) -> Finding | None:
    """Returns the one that is clicked."""
    if not luck.luckiest and not luck.unluckiest:
        _nothing(ui, box, "No roll has mattered yet.")
        return None
    chosen, each = None, 3 if box.h >= 400 else 2
    height = max(46, min(72, (box.h - 44) / (2 * each) - 4))
    for title, strokes in ("Luckiest", luck.luckiest), ("Unluckiest", luck.unluckiest):
        ui.text(title, box.take_top(20, 2), theme.LABEL, theme.MUTED)
        for number, stroke in enumerate(strokes[:each], 1):
            cell = box.take_top(height, 4)
            ui.rect(cell, theme.WELL)
            if ui.row(f"{side.title()} {title.lower()} {number}", cell, stroke is selected):
                chosen = stroke
            cell = cell.inset(8, 4)
            figure = cell.take_left(46, 8).centred(46, 34)
            ui.text(plus_minus(stroke.points), figure.take_top(19), theme.BUTTON, tone(stroke.points))
            ui.text(turn_name(stroke.turn), figure, theme.Style(11), theme.SPENT)
            lines = int(cell.h // theme.NOTE.line)
            text = cell.centred(cell.w, ui.measure(stroke.text, cell.w, theme.NOTE, lines)[1])
            ui.paragraph(stroke.text, text, theme.NOTE, lines=lines)
    return chosen


def draw_faces(ui: Ui, box: Box, side: Side, luck: Luck) -> None:
    rolled = sum(luck.faces)
    if not rolled:
        _nothing(ui, box, "No dice have been rolled yet.")
        return
    text = (
        f"{counted(rolled, 'roll')} of a d8. The line is a fair die’s {rolled / 8:.1f} of each face. "
        f"A fair die is at least this uneven {max(luck.fair, 0.01):.0%} of the time."
        if rolled >= 40
        else f"{counted(rolled, 'roll')} of a d8: too few to test against a fair die, whose share is the line."
    )
    ui.paragraph(text, box.take_bottom(ui.measure(text, box.w, theme.NOTE)[1], 8), theme.NOTE, theme.MUTED)
    dice, bars = box.take_bottom(28, 5), box
    bars.take_top(20)
    unit = bars.h / max(luck.faces)
    for face, (count, cell, die) in enumerate(zip(luck.faces, bars.columns(8, 5), dice.columns(8, 5), strict=True), 1):
        bar = cell.take_bottom(max(2, count * unit))
        ui.rect(bar, theme.SIDE_SHADE[side], theme.SIDE[side], 3)
        label = Box(bar.x - 2, bar.bottom - 22 if bar.h > 30 else bar.y - 18, bar.w + 4, 18)
        ui.text(str(count), label, theme.TAG, align="centre")
        ui.image(tokens.die(8, round(28 * ui.scale), "hit"), die)
        ui.text(str(face), die, theme.Style(13, "Bold"), theme.INK, "centre")
    for x in range(0, int(bars.w) - 4, 10):
        ui.fill(Box(bars.x + x, bars.bottom - rolled / 8 * unit - 1, 6, 2), theme.TEXT)


def _nothing(ui: Ui, box: Box, text: str) -> None:
    ui.paragraph(text, box.centred(box.w - 40, 60), theme.BODY, theme.MUTED, "centre")
