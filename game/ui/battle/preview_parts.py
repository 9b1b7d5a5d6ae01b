"""The parts that previews are made of: a target's heading, the working of a shot, bars and rows of chances."""

from collections.abc import Sequence

from game.model.squad import Squad
from game.rules import odds
from game.rules.attacks import Attack, needed_to_hit
from game.rules.phrases import counted, percent, signed
from game.ui import theme
from game.ui.battle import card
from game.ui.battle.wording import condition
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.theme import Colour

_MOST_BARS = 7
ROW = 19
_LOWEST_CHART = 46


def preview_panel(ui: Ui, box: Box, title: str, note: str = "") -> Box:
    """Lit, as it bears on a choice of the player's. Returns the room inside."""
    return ui.panel(box, title, note, theme.mix(theme.PANEL, theme.CHOICE, 0.6), "Preview")


def target_heading(ui: Ui, area: Box, target: Squad) -> None:
    row = area.take_top(40, 7)
    card.picture(ui, target, row.take_left(40, 10))
    ui.text(target.name, row.take_top(22), theme.HEADING)
    ui.text(f"Armor {target.card.armor}+, {condition(target)}", row, theme.NOTE, theme.MUTED)


def line(
    ui: Ui, area: Box, label: str, value: str, colour: Colour = theme.TEXT, style: theme.Style = theme.BODY
) -> None:
    """A label, whose rule is a link, with a value at the right."""
    row = area.take_top(ROW)
    row.take_right(ui.text(value, row, theme.STRONG, colour, "right"), 6)
    ui.paragraph(label, row, style, lines=1)


def _notes(attack: Attack) -> list[str]:
    return [f"{note.text} ({note.rule})" for note in attack.notes]


def height_of_working(ui: Ui, area: Box, attack: Attack, saves: bool) -> float:
    rows = 1 + len(attack.modifiers) + attack.sustained + saves
    return 60 + rows * ROW + sum(ui.measure(note, area.w - 20)[1] + 1 for note in _notes(attack))


def brief_working(ui: Ui, area: Box, attack: Attack) -> None:
    """For a crowded panel."""
    head = area.take_top(24)
    ui.name("Working", head)
    ui.words(f"{attack.needed}+", head, theme.FIGURE, theme.CHOICE, 8)
    ui.text(f"to hit, {counted(attack.dice, 'die', 'dice')}", head, theme.BUTTON)
    parts = [f"{signed(each.value)} {each.name} ({each.rule})" for each in attack.modifiers] + _notes(attack)
    if parts:
        ui.paragraph(", ".join(parts), area, theme.NOTE, theme.MUTED, gap=3)


def working(ui: Ui, area: Box, attack: Attack, saves: bool = True) -> None:
    """The number needed, and a line for each thing that makes it so."""
    notes = _notes(attack)
    well = area.take_top(height_of_working(ui, area, attack, saves), 7)
    ui.rect(well, theme.WELL)
    ui.name("Working", well)
    well = well.inset(10, 4)
    head = well.take_top(46)
    ui.words(f"{attack.needed}+", head, theme.HUGE, theme.CHOICE, 14)
    ui.text("to hit", head.take_top(26), theme.BUTTON)
    each = f"{counted(attack.dice, 'die', 'dice')}, {percent(odds.hit_chance(attack))} each"
    ui.text(each, head.move(0, -4), theme.NOTE, theme.MUTED)
    ui.divider(well, 3)
    line(ui, well, "Aim (R1)", f"{attack.squad.card.aim}+", theme.MUTED)
    total = 0
    for modifier in attack.modifiers:
        total += modifier.value
        row = well.take_top(ROW)
        ui.text(
            f"{needed_to_hit(attack.squad.card, total)}+", row.take_right(28, 4), theme.STRONG, theme.MUTED, "right"
        )
        label = f"{modifier.name[:1].upper()}{modifier.name[1:]} ({modifier.rule})"
        line(ui, row, label, signed(modifier.value), theme.PENALTY if modifier.value < 0 else theme.TEXT)
    for note in notes:
        ui.paragraph(note, well, colour=theme.CHOICE, gap=1)
    if attack.sustained:
        line(ui, well, "Misses rolled again (P5)", "")
    if saves:
        impact = attack.impact
        label = f"Save at power {attack.weapon.power + attack.power} (R3)"
        if impact.he or impact.ap:
            label = "D4 hits each, save (R4)" if impact.he else "Save, or D4 markers (R4)"
        line(ui, well, label, f"{impact.save}+" if impact.save <= 8 else "none", theme.MUTED)


def histogram(ui: Ui, area: Box, chances: odds.ShotOdds, target: Squad) -> None:
    """The chance of each amount of harm, in all the room that is left. The last bar holds the rest."""
    row = area.take_top(18, 2)
    ui.text("Damage caused" if target.card.light_machine else "Markers caused", row, theme.LABEL, theme.MUTED)
    ui.text(f"{chances.expected:.1f} expected", row, theme.NOTE, theme.MUTED, "right")
    if chances.destroyed > 1e-9 and area.h >= ROW:
        line(
            ui,
            area.take_bottom(ROW, 1),
            f"Destroyed ({'P4' if target.card.light_machine else 'S1'})",
            percent(chances.destroyed),
            theme.CHOICE,
        )
    ui.name("Odds", area)
    if area.h < _LOWEST_CHART:
        if area.h >= ROW:
            line(ui, area, "At least one", percent(1 - chances.markers[0]), theme.MARKER)
        return
    spread = chances.markers
    likely = max((count for count in range(len(spread)) if sum(spread[count:]) >= 0.005), default=0) + 1
    width = -(-likely // 10)
    bars = [(first, sum(spread[first : first + width])) for first in range(0, likely, width)][
        : _MOST_BARS + (width > 1)
    ]
    bars[-1] = bars[-1][0], sum(spread[bars[-1][0] :])
    tallest, labels = max(chance for _, chance in bars), area.take_bottom(17)
    area = area.take_bottom(min(area.h, 130))
    ui.fill(Box(area.x, area.bottom, area.w, 1), theme.EDGE)
    for (count, chance), cell in zip(bars, area.columns(len(bars), 4), strict=True):
        more = count == bars[-1][0] and count < len(spread) - 1
        name = f"{count}+" if more else f"{count}–{count + width - 1}" if width > 1 else str(count)
        ui.text(
            name,
            Box(cell.x - 4, labels.y + 2, cell.w + 8, labels.h),
            theme.SMALL if width > 1 else theme.TAG,
            theme.MUTED,
            "centre",
        )
        bar = cell.take_bottom(max(2, (cell.h - 17) * chance / tallest))
        ui.rect(bar.centred(min(48, bar.w), bar.h), theme.MARKER if count or width > 1 else theme.EDGE, radius=2)
        ui.text(percent(chance), cell.take_bottom(17).inset(-4, 0), theme.SMALL, align="centre")


def outcomes(ui: Ui, area: Box, rows: Sequence[tuple[str, float, Colour]]) -> None:
    """Each with its chance, and a bar."""
    ui.name("Odds", Box(area.x, area.y, area.w, 29 * len(rows)))
    for label, chance, colour in rows:
        line(ui, area, label, percent(chance), colour)
        ui.progress(area.take_top(5, 5), chance, colour)


def notice(ui: Ui, area: Box, text: str, colour: Colour = theme.PENALTY, icon: str = "warning") -> None:
    box = area.take_top(ui.measure(text, area.w - 21, theme.NOTE)[1], 6)
    ui.icon(icon, box.take_left(14, 7).take_top(theme.NOTE.line), colour)
    ui.paragraph([Span(text, colour)], box, theme.NOTE)
