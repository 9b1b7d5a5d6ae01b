"""The panels round the table. Each is painted again only when what it shows has changed."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.model.events import InitiativeRolled, Scored, TurnBegan
from game.model.sides import BySide
from game.model.squad import Squad
from game.model.world import World
from game.ui import theme
from game.ui.battle import advice, bar, card, dilemmas, previews, pushing, roster, slots, topbar
from game.ui.battle.controls import Controls
from game.ui.battle.folded import FoldedColumn, Panel
from game.ui.battle.hint import Hint
from game.ui.battle.layout import CARD_HEIGHT, LOWEST_LOG, FoldedLayout, Layout
from game.ui.battle.recap import Recapper
from game.ui.battle.wording import called, to_act, verdict
from game.ui.board import dice
from game.ui.board.view import BoardView
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.kept import KeptPanels
from game.ui.kit.widgets import Ui
from game.ui.missions.goal_list import GoalList, moment_of


class Requests(NamedTuple):
    """What the panels' buttons ask of the screen that they are on."""

    cancel: Callable[[], bool]
    pause: Callable[[], None]
    brief: Callable[[], None]
    show_ending: Callable[[], None]
    say: Callable[[str, float], None]
    meanwhile: Callable[[], Option | None]


def _above_gutter(paint: Callable[[Ui, Box], object], ui: Ui, box: Box) -> None:
    paint(ui, box.take_top(box.h - theme.GUTTER))


class Panels:
    def __init__(
        self,
        board: BoardView,
        controls: Controls,
        hint: Hint,
        recap: Recapper,
        names: BySide[str],
        requests: Requests,
        guided: bool,
    ) -> None:
        self._guided = guided
        self.board, self.controls, self.conductor, self.hint = board, controls, controls.conductor, hint
        self.recap, self.names, self.requests = recap, names, requests
        self.listed: Squad | None = None
        """The first squad of the roster's row under the pointer."""
        self._kept = KeptPanels()
        self._last_actor: str | None = None
        self.column = FoldedColumn()
        self._goals, self._goals_apart = GoalList(board), False
        self._buttons: tuple[list[bar.Button], list[bar.Button]] = [], []

    @property
    def world(self) -> World:
        return self.board.world

    @property
    def _harm_levels(self) -> list[float]:
        stance = self.controls.stance
        return stance.harm_levels if stance and self.controls.deciding and not self.controls.mode else []

    @property
    def _between_turns(self) -> bool:
        """The shown world still has the last go's decision, but nobody is acting."""
        return isinstance(self.board.animation.event, Scored | TurnBegan | InitiativeRolled)

    @property
    def _recapping(self) -> bool:
        """The recap has the dice's place, unless the log has an attack open."""
        return bool(self.recap.news) and not self.board.log.opened

    def draw(self, ui: Ui, layout: Layout | FoldedLayout, hovered: Squad | None) -> None:
        self._goals_apart = isinstance(layout, Layout) and layout.goals is not None
        self._draw(ui, layout, hovered)
        self._goals.light(ui)

    def _draw(self, ui: Ui, layout: Layout | FoldedLayout, hovered: Squad | None) -> None:
        subject, keep = self._subject(), partial(self._kept.draw, ui)
        rival = hovered if hovered and subject and hovered.side != subject.side else None
        if isinstance(layout, FoldedLayout):
            panels = self._panels(
                rival or self.column.inspected(self.world, hovered) or subject or hovered, subject, None
            )
            keep("top", layout.top, *panels.pop("top"))
            key = panels.pop("buttons").key
            keep("column", layout.column, *self._folded(ui, panels))
            keep("actions", layout.actions, key, self._actions)
            keep("tools", layout.tools, (key, [each.label for each in self._buttons[1]]), self._tools)
            return
        head = Box(layout.card)
        foot, panels = head.take_bottom(slots.HEIGHT), self._panels(subject or hovered or self.listed, subject, rival)
        places = {"top": layout.top, "card": head, "slots": foot, "roster": layout.roster, "preview": layout.preview}
        for name, box in (places | {"buttons": layout.buttons}).items():
            keep(name, box, *panels[name], keyed=name not in ("card", "slots", "roster"))
        log = Box(layout.dice.union(layout.log))
        if self._recapping:
            # With the gutter under it, which moves when the recap is taller than the dice.
            height = min(max(self.recap.height(ui, log.w), layout.dice.h), log.h - LOWEST_LOG - theme.GUTTER)
            keep("dice", log.take_top(height + theme.GUTTER), self.recap.news, partial(_above_gutter, self.recap.draw))
        else:
            key, paint = panels["dice"]
            keep("dice", log.take_top(layout.dice.h + theme.GUTTER), key, partial(_above_gutter, paint))
        keep("log", log, *panels["log"])
        if layout.goals:
            keep("goals", layout.goals, (moment_of(self.world), self.conductor.viewer), self._draw_goals)

    def _folded(self, ui: Ui, panels: dict[str, Panel]) -> Panel:
        deciding, roll = self.controls.deciding, self.board.journal.throws[-1:]
        asking = bool(
            self.hint.words or (deciding and self.world.decision.waiting_for in ("push", "react", "initiative"))
        )
        recap = self.recap if self._recapping else None
        planning = self.controls.plan is not None or (asking and self.world.decision.waiting_for != "initiative")
        column = self.column.holding(ui, panels, roll, deciding, asking, recap, planning)

        def paint(ui: Ui, box: Box) -> None:
            self.listed = None  # The roster may be behind a tab.
            column.paint(ui, box)

        return Panel(column.key, paint)

    def _panels(self, shown: Squad | None, subject: Squad | None, rival: Squad | None) -> dict[str, Panel]:
        conductor, controls, world = self.conductor, self.controls, self.world
        journal, animation, plan = self.board.journal, self.board.animation, controls.plan
        choices = controls.deciding, controls.stance, controls.mode, controls.tool, controls.together, controls.warned
        armies = world.squads(), world.units(), world.decision.waiting_for == "deploy"
        state = world.clock, world.tally, world.go, world.decision, world.result, world.activation.unit
        mission = world.plot.is_mission and moment_of(world)
        holders, mates = self.board.holders(), shown and world.squads_of(shown.unit)
        attack, hint = self.board.busy and animation.announced, self.hint.in_front and self.hint.words
        tumbling = animation.progress if dice.tumbling(journal.throws, animation.event, animation.progress) else None
        charge = controls.stance and plan and plan.target and controls.stance.charges.get(plan.target.id)
        models = [each.models for each in world.squads()]
        opened, last = self.board.log.opened, [entry.text for entry in journal.entries[-1:]]
        return {
            "top": Panel((state, mission, holders, models, self._between_turns), self._top),
            "card": Panel(
                (
                    controls.deciding,
                    controls.selected,
                    controls.ready,
                    conductor.viewer,
                    shown,
                    mates,
                    world.activation,
                    world.effects(),
                ),
                partial(self._card, shown=shown),
            ),
            "slots": Panel(
                (choices, armies, world.activation, shown, plan and (plan.intent, plan.kind, plan.slots)),
                partial(self._slots, shown=shown),
            ),
            "roster": Panel(
                (armies, world.activation.unit, world.clock, world.effects(), conductor.viewer, rival, subject),
                partial(self._roster, subject=subject, rival=rival),
            ),
            "preview": Panel(
                (
                    choices,
                    state,
                    mission,
                    holders,
                    plan,
                    controls.outlook,
                    self.listed,
                    hint,
                    attack,
                    self._harm_levels,
                    charge,
                    armies,
                ),
                self._preview,
            ),
            "dice": Panel((journal.title, journal.throws[-1:], tumbling, opened), self._dice),
            "log": Panel((world, len(journal.entries), last, opened), partial(self.board.log.draw, world=world)),
            "buttons": Panel(
                (choices, world.decision, plan and plan.intent, conductor.person, conductor.over, conductor.busy),
                self._bar,
            ),
        }

    def _subject(self) -> Squad | None:
        """The selected squad, or the one that the other side is acting with."""
        world, activation = self.world, self.world.activation
        if self.controls.selected:
            self._last_actor = None
            return world.squad(self.controls.selected)
        if activation.unit:
            self._last_actor = activation.taken[-1][0] if activation.taken else world.unit(activation.unit).squads[0]
        elif self.controls.deciding or world.result.winner or self._between_turns:
            self._last_actor = None
        return world.squad(self._last_actor) if self._last_actor else None

    def _top(self, ui: Ui, box: Box) -> None:
        plan = self.controls.plan
        menu = topbar.draw_top_bar(ui, box, self.world, self.names, self._between_turns)
        share = 0.5 if menu.w < 180 else 0.55
        if topbar.button(ui, "Rulebook", menu.take_left(menu.w * share - 2, 4), "rules", "book"):
            cited = re.search(r"\((\w\d)\)$", plan.refusal) if plan else None
            ui.open_rule(cited[1] if cited else "")
        if topbar.button(ui, "Menu", menu, "back", "menu") and (ui.hovered(menu) or not self.requests.cancel()):
            self.requests.pause()

    def _card(self, ui: Ui, box: Box, shown: Squad | None) -> None:
        """The head of the card's panel, which goes on below the box."""
        controls, box = self.controls, Box(box.x, box.y, box.w, CARD_HEIGHT)
        if shown is None:
            side = self.conductor.viewer
            text = f"Click one of your squads, or press {ui.key_of('next_unit')}." if controls.deciding else ""
            card.draw_blank(
                ui, box, side, self.conductor.match.armies[side] or side.title(), text if controls.ready else ""
            )
            return
        heading = {self._last_actor: "Acting", controls.selected: "Selected"}.get(shown.id, f"{shown.side} squad")
        tab = card.draw_card(ui, box, self.world, shown, heading)
        if tab and controls.deciding and controls.stance and controls.may_select:
            controls.select(tab)

    def _slots(self, ui: Ui, box: Box, shown: Squad | None) -> None:
        """The foot of the card's panel, kept apart because it changes as the pointer moves."""
        ui.panel(Box(box.x, box.bottom - CARD_HEIGHT, box.w, CARD_HEIGHT))
        if shown:
            own = shown.id == self.controls.selected
            stance, plan = self.controls.stance if own and self.controls.deciding else None, self.controls.plan
            slots.draw_slots(ui, box.inset(12, 0), self.world, shown, stance, plan if own else None)

    def _roster(self, ui: Ui, box: Box, subject: Squad | None, rival: Squad | None) -> None:
        self.listed = None
        if rival:
            room = card.HEIGHT + 4 if box.h > card.HEIGHT + 120 else box.h
            card.draw_full_card(ui, box.take_top(room, theme.GUTTER), self.world, rival)
            if not box.h:
                return
        unit, clicked = roster.draw_roster(
            ui, box, self.world, self.conductor.viewer, subject.unit if subject else None
        )
        if unit and (squads := self.world.squads_of(unit.id)):
            self.listed = squads[0]
            if clicked:
                self.board.reveal(squads)
                if self.controls.deciding:
                    self.controls.pick(squads[0])
                if ui.cramped and self.controls.selected not in unit.squads:
                    self.column.inspect(ui, squads[0])

    def _preview(self, ui: Ui, box: Box) -> None:
        controls, world = self.controls, self.world
        stance, plan, subject = controls.stance, controls.plan, self._subject()
        if self.listed and subject and self.listed.unit != subject.unit:
            card.draw_full_card(ui, box, world, self.listed)
        elif self.hint.words and self.hint.in_front:
            row = advice.draw_hint(ui, box, self.hint.words)
            if self.hint.commands and ui.button("Play it", row, "follow_hint", "play"):
                controls.give(self.hint.playable)
        elif controls.deciding and world.decision.volley:
            pushing.draw_odds(ui, box, world, world.decision.volley)
        elif controls.deciding and world.decision.onset:
            dilemmas.draw_reaction(ui, box, world, world.decision.onset)
        elif controls.deciding and world.decision.waiting_for == "initiative" and not controls.tool:
            dilemmas.draw_initiative(ui, box, world, self.conductor.viewer)
        elif controls.deciding and stance and plan and (plan.target or not plan.refusal):
            previews.draw_plan(ui, box, stance, plan, controls.outlook)
        elif self.board.busy and (attack := self.board.animation.announced):
            previews.draw_attack(ui, box, attack)
        elif world.plot.is_mission and not self._goals_apart:
            choosing = controls.deciding and controls.ready and not (stance or controls.tool)
            if ui.cramped or not choosing:  # Otherwise the blank card says what to do.
                title, text = self._advice(ui)
                head = box.take_top(advice.height_of(ui, text, box.w), theme.GUTTER)
                advice.draw_advice(ui, head, title, text, world, ())
            self._draw_goals(ui, box)
        else:
            advice.draw_advice(ui, box, *self._advice(ui), world, self.board.holders(), self._harm_levels)

    def _draw_goals(self, ui: Ui, box: Box) -> None:
        self._goals.draw_panel(ui, box, self.conductor.viewer)
        if ui.button("Briefing", Box(box.right - 112, box.y + 3, 108, 24), "briefing", quiet=True):
            self.requests.brief()

    def _advice(self, ui: Ui) -> tuple[str, str]:
        if (side := to_act(self.world)) is None:
            return verdict(self.world, self.names)
        if self.controls.deciding:
            return "What now", advice.next_step(ui, self.controls)
        if self.recap.replaying:
            return "Replay", f"This has already happened. Press {ui.key_of('skip')} to go back to your go."
        if self.requests.meanwhile():
            return (
                "By post",
                f"{called(self.names, side)} must decide. Send the file, and drop the reply on this window.",
            )
        computer = side not in self.conductor.people
        who = f"The computer is playing {side.title()}" if computer else f"{called(self.names, side)} is acting"
        return "In play", f"{who}. Press {ui.key_of('skip')} to skip ahead."

    def _dice(self, ui: Ui, box: Box) -> None:
        animation = self.board.animation
        dice.draw_dice(ui, box, *self.board.log.tray, animation.event, animation.progress)

    def _bar(self, ui: Ui, area: Box) -> None:
        self._actions(ui, area.take_top(theme.BUTTON_HEIGHT, 6))
        self._tools(ui, area)

    def _actions(self, ui: Ui, main: Box) -> None:
        """While a person's own command is being shown, their buttons stay as they were, but take no input."""
        conductor, live = self.conductor, True
        ui.name("Actions", main)
        if self.controls.deciding:
            self._buttons = bar.decision_buttons(ui, self.controls)
        elif conductor.over:
            self._buttons = [bar.Button("Result", "confirm", "trophy", self.requests.show_ending, not self._guided)], []
        elif offer := self.requests.meanwhile():
            self._buttons = [bar.Button(offer.label, offer.key, offer.icon, offer.act, True)], []
        elif conductor.person is None or self.recap.replaying or self.world.decision.side != conductor.person:
            self._buttons = [bar.Button("Skip ahead", "skip", "fast", conductor.hurry)], []
        else:
            live = False
        bar.draw_row(ui, main, self._buttons[0], main.w, live)

    def _tools(self, ui: Ui, row: Box) -> None:
        bar.draw_tools(ui, row, bar.tool_buttons(ui, self.controls, self.hint, self.requests.say), self._buttons[1])
        bar.draw_row(ui, row, self._buttons[1], 40, self.controls.deciding)
