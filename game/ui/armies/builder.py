"""The army builder: a faction's cards at the left, one of them in full, and the army at the right."""

import os.path
from collections.abc import Callable
from pathlib import Path

from game.formats.armies import DEFAULT_ARMY, load_army
from game.formats.army_writing import army_path, save_army
from game.formats.errors import BadInput
from game.formats.factions import load_faction
from game.formats.installed import brought
from game.formats.shelves import FACTIONS
from game.match import new_seed
from game.model.cards import MOST_SQUADS, Army, ArmyUnit
from game.rules.words.glossary import kind_of
from game.ui import theme
from game.ui.armies import cards
from game.ui.armies.draft import Draft, Outline, energy, sizes, strategy_rating
from game.ui.armies.picker import ArmyPicker
from game.ui.armies.totals import draw_totals
from game.ui.armies.trial_panel import TrialPanel
from game.ui.dialogs import Dialog, Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene

_LIMITS = (*range(50, 300, 10), *range(300, 1001, 50))
_UNSAVED = "unsaved army"
_TOO_MANY = f"An army has at most {MOST_SQUADS} squads"


class ArmyBuilder(Scene):
    def __init__(self, play: Callable[[str], object], faction: Path | None = None) -> None:
        """`play` is given the saved army's path when the player wants a match with it."""
        self.play = play
        standard = Draft.of_army(DEFAULT_ARMY)
        self.draft, self.limit = Draft.of_faction(faction or standard.faction_file), _limit_for(standard.army)
        self.shown = ""
        self.saved: tuple[Army, Path] | None = None
        self._unchanged = self.draft.army

    def opened(self) -> None:
        self.limit = self.app.settings.recall("points limit", int, self.limit)
        self.trial = TrialPanel(self.app)
        self.factions = {path: _faction_name(path) for path in FACTIONS.shipped().values()}
        self.factions |= {path.resolve(): f"{_faction_name(path)} (yours)" for path in FACTIONS.players_own().values()}
        self.factions |= {path: f"{_faction_name(path)} (pack)" for path in brought("faction")}
        self._take_up_unsaved()

    def closed(self) -> None:
        self.trial.cancel()
        # Back asks first, so there are changes only when the window itself is closing, or after an error.
        if self._changed:
            self.app.settings.remember(_UNSAVED, self.draft.outline)

    def _take_up_unsaved(self) -> None:
        outline = self.app.settings.recall(_UNSAVED, Outline, Outline("", "", []))
        if not outline.units:
            return
        try:
            self.draft = Draft.of_outline(outline)
        except BadInput as error:
            self.app.toast(f"The army that you left unsaved cannot be opened. {error}", 8)
        else:
            self.app.toast("This is the army that you left unsaved.")

    def dropped(self, path: Path) -> bool:
        if path.suffix.lower() != ".toml":
            return False
        self._leaving(lambda: self._open(str(path)))
        return True

    def draw(self, ui: Ui) -> None:
        note = "" if ui.cramped else "Add cards from the left until your points are spent"
        area, back = ui.page("Army builder", note)
        area = area.centred(min(area.w, 1400), area.h)
        self._folded(ui, area) if ui.cramped else self._side_by_side(ui, area)
        if back:
            self._leaving(self._close)

    def _side_by_side(self, ui: Ui, area: Box) -> None:
        row = area.take_top(theme.BUTTON_HEIGHT, 12)
        self._toolbar(ui, row)
        self._name_and_limit(ui, row)
        self._faction(ui, ui.panel(area.take_left(area.w * 0.25, theme.GUTTER), "Faction"))
        self._card(ui, ui.panel(area.take_left(area.w * 0.37, theme.GUTTER), "Card"))
        self.trial.draw(ui, area.take_bottom(116, theme.GUTTER), self.draft.army, self.limit)
        self._army(ui, ui.panel(area, "Your army"))

    def _folded(self, ui: Ui, area: Box) -> None:
        self._toolbar(ui, ui.page_bar, narrower=28)
        self._faction(ui, ui.panel(area.take_left(300, theme.GUTTER), "Faction"))
        self._name_and_limit(ui, area.take_top(36, 6))
        match ui.fold("builder", area, ("Your army", "Card", "Test it")):
            case "Card":
                self._card(ui, ui.panel(area))
            case "Test it":
                self.trial.draw(ui, area.take_top(116), self.draft.army, self.limit)
            case _:
                self._army(ui, ui.panel(area))

    def _card(self, ui: Ui, area: Box) -> None:
        offered = self.draft.faction.cards
        with ui.scroll("card", area) as rows:
            cards.draw_card(ui, offered.get(self.shown) or next(iter(offered.values())), rows)

    def _toolbar(self, ui: Ui, row: Box, narrower: float = 0) -> None:
        empty = None if self.draft.units else "Add a unit first"
        if ui.button("Play with it", row.take_right(196 - narrower, theme.GUTTER), "ctrl+p", "play", unavailable=empty):
            self._save(self.play)
        if ui.button("Save", row.take_right(148 - narrower, theme.GUTTER), "ctrl+s", "save", self._changed, empty):
            self._save(lambda path: None)
        if ui.button(
            "Open", row.take_right(152 - narrower, theme.GUTTER), "ctrl+o", "folder", tip="Start from any army"
        ):
            self._leaving(lambda: self.app.push(ArmyPicker("Open an army", self._open)))
        if ui.button("New", row.take_right(146 - narrower, 20), "ctrl+n", "plus"):
            self._leaving(lambda: self._begin(Draft.of_faction(self.draft.faction_file)))

    def _name_and_limit(self, ui: Ui, row: Box) -> None:
        limits = {limit: f"{limit} points" for limit in sorted({*_LIMITS, self.limit})}
        if (limit := ui.stepper("Limit", row.take_right(160, 10), limits, self.limit)) != self.limit:
            self.limit = limit
            self.app.settings.remember("points limit", limit)
        ui.text("Limit", row.take_right(50, 8), theme.BUTTON, theme.MUTED, "right")
        ui.words("Name", row, theme.BUTTON, theme.MUTED, 10)
        self.draft.name = ui.field("Name", row, self.draft.name, "My army")

    def _faction(self, ui: Ui, area: Box) -> None:
        draft = self.draft
        self.factions.setdefault(draft.faction_file, draft.faction.name)
        file = ui.stepper("Faction", area.take_top(36, 8), self.factions, draft.faction_file, wraps=True)
        full = _TOO_MANY if draft.army.squads >= MOST_SQUADS else None
        with ui.scroll("cards", area) as rows:
            ui.paragraph(draft.faction.text, rows, theme.NOTE, theme.MUTED, lines=6, gap=8)
            for key, card in draft.faction.cards.items():
                row, unit = rows.take_top(48, 3), ArmyUnit(key, card)
                add = row.take_right(62, 4).inset(0, 6)
                ui.tooltip(row, card.text)
                if ui.row(card.name, row, key == self.shown):
                    self.shown = key
                    ui.unfold("builder", "Card")
                elif ui.hovered(add) and any(ui.inputs.motion):
                    self.shown = key
                ui.name(f"Add {card.name}", add)
                if ui.button("Add", add, unavailable=full):
                    draft.units.append(unit)
                    self.shown = key
                    ui.unfold("builder", "Your army")
                    ui.scroll_to("units", len(draft.units) * 50)
                row = row.inset(6, 4)
                cards.draw_portrait(ui, card, "red", row.take_left(40, 8))
                ui.text(card.name, row.take_top(22), theme.BUTTON)
                ui.text(f"{kind_of(card)}, {unit.points} points", row, theme.NOTE, theme.MUTED)
        if file != draft.faction_file:
            self._leaving(lambda: self._change_faction(file))

    def _change_faction(self, file: Path) -> None:
        try:
            self._begin(Draft.of_faction(file, "" if self.draft.units else self.draft.name))
        except BadInput:
            # Struck off, so that the arrows can reach the factions beyond it.
            del self.factions[file]
            raise

    def _army(self, ui: Ui, area: Box) -> None:
        draft = self.draft
        draw_totals(ui, area, draft.army, self.limit)
        left, right = area.take_bottom(36, 8).columns(2)
        spent = None if draft.affordable(self.limit) else "No unit fits in the points that are left"
        if ui.button("Fill the remaining points", left, "f", "dice", unavailable=spent):
            draft.fill(self.limit, new_seed())
        empty = None if draft.units else "There is none"
        if ui.button("Remove every unit", right, "delete", "trash", unavailable=empty):
            self.app.confirm("Remove every unit?", "A saved army’s file is not touched.", "Remove", draft.units.clear)
        if not draft.units:
            words = "No units yet. Choose Add beside a card, or let the game fill the points for you."
            ui.paragraph(words, area.centred(320, 44), theme.PROSE, theme.MUTED, "centre")
        with ui.scroll("units", area) as rows:
            changed = [self._unit(ui, unit, rows.take_top(44, 3)) for unit in draft.units]
        if sum(unit.squads for unit in changed if unit) > MOST_SQUADS:
            self.app.refuse(_TOO_MANY)
        else:
            draft.units[:] = filter(None, changed)

    def _unit(self, ui: Ui, unit: ArmyUnit, row: Box) -> ArmyUnit | None:
        """The unit as the player leaves it, or None when it is removed."""
        ui.rect(row, theme.RAISED)
        if ui.hovered(row) and any(ui.inputs.motion):
            self.shown = unit.key
        row = row.inset(6, 5)
        removed = ui.button(f"Remove {unit.card.name}", row.take_right(32, 4), icon="close", quiet=True)
        ui.text(str(unit.points), row.take_right(40, 12), theme.HEADING, align="right")
        if len(options := sizes(unit.key, unit.card)) > 1:
            counts = {count: str(count) for count in options}
            unit = options[ui.choice(row.take_right(114, 8), counts, unit.squads * unit.tray)]
            label = "Models" if unit.card.light_machine else "Squads"
            ui.text(label, row.take_right(48), theme.NOTE, theme.MUTED, "right")
        cards.draw_portrait(ui, unit.card, "red", row.take_left(34, 8))
        ui.text(unit.card.name, row.take_top(19), theme.BUTTON)
        cubes = f", energy {energy([unit])}" if unit.card.powered else ""
        ui.text(f"SR {strategy_rating(unit)}{cubes}", row, theme.NOTE, theme.MUTED)
        return None if removed else unit

    @property
    def _changed(self) -> bool:
        return bool(self.draft.units) and self.draft.army != self._unchanged

    def _begin(self, draft: Draft) -> None:
        self.draft, self._unchanged, self.saved, self.shown = draft, draft.army, None, ""
        self.app.settings.remembered.pop(_UNSAVED, None)

    def _close(self) -> None:
        self._begin(self.draft)
        self.app.close(self)

    def _open(self, source: str) -> None:
        self._begin(Draft.of_army(source))
        self.limit = _limit_for(load_army(source))

    def _leaving(self, go: Callable[[], object]) -> None:
        """Do something that would lose the draft, once the player has saved it or let it go."""
        if not self._changed:
            go()
            return
        save = Option("Save", lambda: self._save(lambda path: go()), "confirm")
        options = Option("Cancel", key="back"), Option("Discard", go, "d"), save
        self.app.push(Dialog("Save this army first?", f"“{self.draft.army.name}” has unsaved changes.", options))

    def _save(self, then: Callable[[str], object]) -> None:
        army = self.draft.army
        path = army_path(army.name)

        def write() -> None:
            save_army(path, army.name, self.draft.faction_file, army.units, self.limit)
            self.saved, self._unchanged = (army, path), army
            self.app.settings.remembered.pop(_UNSAVED, None)
            self.trial.list_rivals()
            self.app.toast(f"Saved as {path.name} in your armies folder.")
            then(str(path))

        if not os.path.lexists(path):
            write()
        elif self.saved == (army, path):
            self.app.toast(f"{path.name} is already saved.")
            then(str(path))
        else:
            text = f"{path} already exists. To keep it, cancel and give this army another name."
            self.app.confirm("Replace the saved army?", text, "Replace", write)


def _limit_for(army: Army) -> int:
    return army.allowed or next((limit for limit in _LIMITS if limit >= army.points), army.points)


def _faction_name(path: Path) -> str:
    try:
        return load_faction(path).name
    except BadInput:
        return path.stem
