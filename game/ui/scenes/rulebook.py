"""The rulebook: its contents and search at the left, and the rules at the right."""

import re
from collections.abc import Iterator
from functools import lru_cache

from game.formats.rulebook import Rule, RuleText, rulebook, search, stems
from game.model.ruleset import RULESETS, STANDARD, Ruleset
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene, Shell

_ORIGIN_COLOURS = {
    "Trilaterum": theme.rgb("#8fd0c8"),
    "Bot War": theme.rgb("#e6a9c8"),
    "After Bot War": theme.rgb("#e6a9c8"),
    "Our ruling": theme.RULE,
}
_ORIGIN_WIDTH = 116
_SECTION_HEIGHT = 52
_GAP = 10
_RULESET_WIDTH = 330
# Outside brackets "D4" is the die, not the rule.
_BARE_NUMBER = r"(?<![(\w])(?!D4)[CGASMLRFXDEPN][1-9]\b(?![^(]*\))"
_found = lru_cache(8)(search)


def open_rule(app: Shell, number: str) -> None:
    """Show a rule, in the rulebook that is open if one is. With no number, the key that opened it closes it."""
    top = app.scenes[-1]
    if not isinstance(top, Rulebook):
        app.push(Rulebook(number, next((each.ruleset for each in reversed(app.scenes) if each.ruleset), None)))
    elif number:
        top.follow(number)
    else:
        app.close(top)


class Rulebook(Scene):
    def __init__(self, number: str = "", in_play: Ruleset | None = None) -> None:
        self.query, self.shown = "", in_play or STANDARD
        self._rulesets = {each: each.name for each in RULESETS.values()}
        if in_play:
            self._rulesets[in_play] = f"{in_play.name} (in play)"
        self.current = rulebook(self.shown)[0]
        self._trail: list[tuple[str, Rule]] = []
        self._turning = False
        self._heights: dict[tuple[Rule, float, float, str], float] = {}
        self._turn_to(number)

    def follow(self, number: str) -> None:
        self._trail.append((self.query, self.current))
        self._turn_to(number)

    def _turn_to(self, number: str) -> None:
        self.current = next((rule for rule in rulebook(self.shown) if rule.number == number), self.current)
        self.query, self._turning = "", True

    def draw(self, ui: Ui) -> None:
        area, back = ui.page("Rulebook", "Each part of a rule is marked with where it comes from", _RULESET_WIDTH)
        self._choose_ruleset(ui, ui.page_bar.take_right(_RULESET_WIDTH - 16))
        area = area.centred(min(area.w, 1248), area.h)
        left = ui.panel(area.take_left(min(330, area.w * 0.32), theme.GUTTER if ui.cramped else 16))
        query = ui.field("Search", left.take_top(38, 8), self.query, "Search: a word or a rule number", 60, True)
        if query != self.query:
            self.query, self._turning = query, True
            self.current = next(iter(_found(query, self.shown)), self.current)
        rules = _found(query, self.shown)
        if self._trail:
            earlier_query, earlier = self._trail[-1]
            if ui.button(f"Return to {earlier.heading}", left.take_bottom(36, 8), "ctrl+z", "undo"):
                self._trail.pop()
                self.query, self.current, self._turning = earlier_query, self._as_shown(earlier), True
                return
        for step, key in (-1, "up"), (1, "down"):
            if ui.pressed(key, repeats=True) and self.current in rules:
                self.current, self._turning = rules[(rules.index(self.current) + step) % len(rules)], True
        turning, self._turning = self._turning, False
        self._contents(ui, left, rules, turning)
        self._pages(ui, area, rules, turning)
        if back:
            self.app.close(self)

    def _choose_ruleset(self, ui: Ui, row: Box) -> None:
        ui.words("Ruleset", row, theme.LABEL, theme.MUTED, 10)
        if (chosen := ui.stepper("Ruleset", row, self._rulesets, self.shown, wraps=True)) != self.shown:
            self.shown = chosen
            self.current, self._turning = self._as_shown(self.current), True

    def _as_shown(self, rule: Rule) -> Rule:
        return next(each for each in rulebook(self.shown) if each.heading == rule.heading)

    def _begins_section(self, rules: list[Rule], index: int) -> bool:
        return not stems(self.query) and (index == 0 or rules[index - 1].section != rules[index].section)

    def _contents(self, ui: Ui, box: Box, rules: list[Rule], turning: bool) -> None:
        offset = None
        with ui.scroll("contents", box) as rows:
            top = rows.y
            for index, rule in enumerate(rules):
                if self._begins_section(rules, index):
                    ui.text(rule.section, rows.take_top(32).inset(8, 0).move(0, 3), theme.LABEL, theme.MUTED)
                row = rows.take_top(28)
                if turning and rule == self.current and not box.contains(row):
                    offset = row.y - top - box.h / 2
                if not ui.visible(row):
                    continue
                if ui.row(rule.heading, row, rule == self.current):
                    self.current, self._turning = rule, True
                row = row.inset(8, 0)
                if rule.number:
                    ui.text(rule.number, row.take_left(30), theme.STRONG, theme.RULE)
                ui.text(rule.title, row)
        if offset is not None:
            ui.scroll_to("contents", offset)

    def _pages(self, ui: Ui, box: Box, rules: list[Rule], turning: bool) -> None:
        if not rules:
            ui.text("No rule has all of those words. Try fewer.", box.take_top(80), theme.PROSE, theme.MUTED, "centre")
        offset = None
        with ui.scroll("pages", box) as rows:
            rows.w = box.w - 10  # As if the bar were there already, or its coming would move the rule turned to.
            top = rows.y
            for index, rule in enumerate(rules):
                if turning and rule == self.current:
                    offset = rows.y - top
                if self._begins_section(rules, index):
                    ui.text(rule.section, rows.take_top(_SECTION_HEIGHT), theme.TITLE)
                card = rows.take_top(self._height(ui, rule, rows.w), _GAP)
                if ui.visible(card):
                    ui.rect(card, theme.PANEL, theme.CHOICE if rule == self.current else theme.LINE, theme.CORNER)
                    self._rule(ui, rule, card.inset(18, 14))
        if offset is not None:
            ui.scroll_to("pages", offset)

    def _height(self, ui: Ui, rule: Rule, width: float) -> float:
        """Found by laying the rule out where nothing shows."""
        if (key := (rule, width, ui.scale, self.query)) not in self._heights:
            area = Box(0, 0, width - 36, 10_000)
            said = len(ui.texts)
            with ui.clipped(Box(0, 0, 0, 0)):
                self._rule(ui, rule, area)
            del ui.texts[said:]
            self._heights[key] = area.y + 28 - _GAP
        return self._heights[key]

    def _rule(self, ui: Ui, rule: Rule, area: Box) -> None:
        heading = area.take_top(24, _GAP)
        if rule.number:
            ui.words(rule.number, heading, theme.FIGURE, theme.RULE, 10)
        ui.words(rule.title, heading, theme.FIGURE, gap=12)
        if rule.switched:
            ui.text(f"Under {self.shown.name}", heading, theme.TAG, theme.CHOICE, "right")
        origin = ""
        for passage in rule.passages:
            indent = _ORIGIN_WIDTH if rule.number or passage.origin else 0
            text = Box(area.x + indent, area.y, area.w - indent, area.h)
            if passage.origin not in ("", origin):
                origin = passage.origin
                colour, chip = _ORIGIN_COLOURS[passage.origin], Box(area.x, area.y, _ORIGIN_WIDTH - 14, 21)
                ui.rect(chip, theme.mix(theme.PANEL, colour, 0.14), colour, 10, dashed=passage.origin == "Our ruling")
                ui.text(passage.origin, chip, theme.TAG, colour, "centre")
            if passage.table:
                self._table(ui, passage, text)
            else:
                ui.paragraph(_spans(passage.text, self.query), text, theme.PROSE)
            area.take_top(text.y - area.y, _GAP)

    def _table(self, ui: Ui, passage: RuleText, area: Box) -> None:
        wanted = [
            max(ui.width(cell[:80], theme.STRONG) for cell in column) + 40
            for column in zip(*passage.table, strict=True)
        ]
        widths = [*wanted[:-1], area.w - sum(wanted[:-1])]
        for index, texts in enumerate(passage.table):
            cells = [_spans(text, self.query) for text in texts]
            height = max(ui.measure(cell, width - 16)[1] for cell, width in zip(cells, widths, strict=True))
            row = area.take_top(height + 8)
            if index % 2 == 0:
                ui.rect(row, theme.WELL if index else theme.RAISED, None, 4)
            for cell, width in zip(cells, widths, strict=True):
                ui.paragraph(cell, row.take_left(width).inset(8, 4), colour=theme.TEXT if index else theme.MUTED)


@lru_cache(512)
def _spans(text: str, query: str) -> tuple[Span, ...]:
    """Terms in bold, rule numbers as links, and the words searched for picked out."""
    sought = "|".join(rf"\b{stem}\w*" for stem in stems(query) if not re.fullmatch(r"[a-z]\d?", stem))

    def pieces(part: str, term: bool) -> Iterator[Span]:
        for index, piece in enumerate(re.split(f"({_BARE_NUMBER})", part)):
            if index % 2:
                yield Span(piece, rule=piece)
                continue
            for turn, words in enumerate(re.split(f"({sought})", piece, flags=re.I) if sought else [piece]):
                yield Span(words, theme.MARKER if turn % 2 else None, "Bold" if term else None)

    return tuple(span for index, part in enumerate(text.split("*")) for span in pieces(part, bool(index % 2)))
