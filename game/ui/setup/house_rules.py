"""The house-rules screen: the rulesets at the left, and every switch of the chosen one, to change, at the right."""

import os.path
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.formats.file_names import file_stem
from game.formats.folders import player_folder
from game.formats.rulesets import write_ruleset
from game.model.ruleset import RULESETS, SWITCHES, ChoiceSwitch, Ruleset
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene
from game.ui.setup.rulesets import OfferedRuleset, offers, summary

_CONTROL_WIDTH = 250
_LONGEST_NAME = 40


class HouseRules(Scene):
    def __init__(self, pick: Callable[[str], object], current: OfferedRuleset) -> None:
        """`pick` is given the name or the path of the ruleset to play."""
        self.pick = pick
        self.offers, self.faults = offers()
        self.offers += [current] * (current not in self.offers)
        self._begin_from(current)

    def _begin_from(self, offer: OfferedRuleset) -> None:
        self.base, self.switches = offer, offer.ruleset.switches
        self.name = "" if offer.ruleset.name in RULESETS else offer.ruleset.name

    @property
    def changed(self) -> bool:
        return self.switches != self.base.ruleset.switches

    @property
    def ruleset(self) -> Ruleset:
        name = self.name.strip() or "house rules"
        return replace(self.base.ruleset, name=name, **self.switches) if self.changed else self.base.ruleset

    def draw(self, ui: Ui) -> None:
        area, back = ui.page("House rules", "Start from any ruleset, and change the rulings that you like")
        area = area.centred(min(area.w, 1248), area.h).take_top(min(area.h, 740))
        foot = area.take_bottom(theme.BUTTON_HEIGHT, theme.GUTTER)
        self._list(ui, ui.panel(area.take_left(min(300, area.w * 0.27), theme.GUTTER), "Rulesets"))
        with ui.scroll("switches", ui.panel(area, "Switches", "F1 shows the rulebook as they are set")) as rows:
            for key in SWITCHES:
                self._switch(ui, rows, key)
        self._foot(ui, foot)
        if back:
            self._leaving_changes(lambda: self.app.close(self))

    def _leaving_changes(self, act: Callable[[], object]) -> None:
        if self.changed:
            self.app.confirm("Discard your changes?", "These house rules have not been saved.", "Discard", act)
        else:
            act()

    def _list(self, ui: Ui, area: Box) -> None:
        with ui.scroll("rulesets", area) as rows:
            for offer in self.offers:
                about = summary(offer.ruleset)
                row = rows.take_top(ui.measure(about, rows.w - 16, theme.NOTE)[1] + 36, 4)
                if ui.row(offer.label, row, offer == self.base) and offer != self.base:
                    self._leaving_changes(partial(self._begin_from, offer))
                row = row.inset(8, 6)
                ui.text(offer.label, row.take_top(22), theme.BUTTON)
                ui.paragraph(about, row, theme.NOTE, theme.MUTED)
            for fault in self.faults:
                ui.divider(rows)
                ui.paragraph(str(fault), rows, theme.NOTE, theme.PENALTY, gap=4)

    def _switch(self, ui: Ui, rows: Box, key: str) -> None:
        switch, value = SWITCHES[key], self.switches[key]
        sentences = switch.sentences.values() if isinstance(switch, ChoiceSwitch) else [self.ruleset.sentence(key)]
        # As tall as its longest sentence, so that nothing moves from under the pointer.
        width = rows.w - _CONTROL_WIDTH - 12
        row = rows.take_top(22 + max(ui.measure(f"{each} ({switch.rule})", width)[1] for each in sentences))
        control = row.take_right(_CONTROL_WIDTH, 12).centred(_CONTROL_WIDTH, 34)
        title = row.take_top(22)
        ui.words(switch.title, title, theme.BUTTON, gap=10)
        if value != self.base.ruleset.switches[key]:
            ui.text("Changed", title, theme.TAG, theme.CHOICE)
        ui.paragraph(f"{self.ruleset.sentence(key)} ({switch.rule})", row, colour=theme.MUTED)
        if isinstance(switch, ChoiceSwitch):
            self.switches[key] = ui.choice(
                control, {each: each.title() for each in switch.sentences}, value, switch.title
            )
        else:
            numbers = sorted({*range(switch.least, switch.most + 1), value})
            self.switches[key] = ui.stepper(switch.title, control, {each: f"{each:g}" for each in numbers}, value)
        ui.divider(rows, 7)

    def _foot(self, ui: Ui, row: Box) -> None:
        button = row.take_right(240, theme.GUTTER)
        if not self.changed:
            if ui.button("Use this ruleset", button, "confirm", "check", lit=True):
                self._use(self.base.source)
            ui.text("Change a switch to make house rules of your own.", row, theme.BODY, theme.MUTED)
            return
        self.name = ui.field("Name", row.take_right(min(row.w, 340)), self.name, "Name these rules", _LONGEST_NAME)
        if ui.button("Save and use", button, "confirm", "save", True, self._why_not_saved()):
            self._ask_or_save()

    def _why_not_saved(self) -> str | None:
        if not self.name.strip():
            return "Give these house rules a name first"
        return (
            f"“{self.name.strip()}” is one of ours: choose another name" if file_stem(self.name) in RULESETS else None
        )

    def _ask_or_save(self) -> None:
        path = player_folder("rulesets") / f"{file_stem(self.name)}.toml"

        def save() -> None:
            write_ruleset(path, self.ruleset)
            self.app.toast(f"Saved as {path.name} in your rulesets folder.")
            self._use(str(path))

        if os.path.lexists(path):
            text = f"{path} already exists. To keep it, cancel and give these rules another name."
            self.app.confirm("Replace the saved rules?", text, "Replace", save)
        else:
            save()

    def _use(self, source: str) -> None:
        self.app.close(self)
        self.pick(source)
