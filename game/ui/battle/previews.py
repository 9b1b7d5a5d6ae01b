"""The panel that says what a click would do, before it is made."""

from game.model import commands as cmd
from game.model.components import Volley
from game.model.events import Mishap
from game.model.squad import Squad
from game.model.world import World
from game.rules import firefight, odds, sight, targeting
from game.rules.abilities import hooks
from game.rules.attacks import Attack
from game.rules.questions.outlook import Outlook
from game.rules.refusal import counted
from game.table.bases import gap
from game.table.measure import Point
from game.ui import theme
from game.ui.battle import figures
from game.ui.battle.arrival import draw_arrival
from game.ui.battle.figures import line, notice
from game.ui.battle.omens import list_omens
from game.ui.battle.stance import Intent, Plan, Stance
from game.ui.battle.wording import percent, signed
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

BORDER = theme.mix(theme.PANEL, theme.CHOICE, 0.6)
_TITLES: dict[Intent, str] = {
    "shoot": "Attack preview",
    "suppress": "Suppressing Fire",
    "follow": "Free move",
    "deploy": "Deploy here",
}
_MISHAPS: dict[Mishap, tuple[str, bool]] = {
    "crack_shot": ("Crack Shot: +1 power", True),
    "spray_and_pray": ("Spray and Pray: attack again", True),
    "cease_fire": ("Cease Fire: keep the hits", True),
    "jam": ("Jam: no hits, Suppressed", False),
    "friendly_fire": ("Friendly Fire: hits a friend", False),
    "ammo_explosion": ("Ammo Explosion: hits itself", False),
    "casualty": ("The shooter is destroyed", False),
}


def attack_of(stance: Stance, command: cmd.Command) -> Attack | None:
    match command:
        case cmd.Shoot(_, target, boost):
            return targeting.shot(stance.world, stance.squad, stance.world.squad(target), boost)
        case cmd.Suppress(_, target):
            return targeting.suppressing_shot(stance.squad, stance.world.squad(target))
    return None


def draw_plan(ui: Ui, box: Box, stance: Stance, plan: Plan, outlook: Outlook | None) -> None:
    squad, target = stance.squad, plan.target
    note = f"{max(0, gap(squad, target)):.1f}″ away" if target and squad.on_table else ""
    area = ui.panel(box, _TITLES.get(plan.intent, f"{plan.intent} preview"), note, BORDER, "Preview")
    if target:
        figures.target_heading(ui, area, target)
    if plan.refusal:
        ui.paragraph(plan.refusal, area, theme.BODY, theme.PENALTY, gap=10)
        if plan.intent == "shoot" and target and target in stance.targets("charge"):
            notice(ui, area, f"It can be charged: press {ui.key_of('charge')} (F1)", theme.MUTED, "charge")
        return
    if plan.cubes:
        pool = stance.world.tally.energy[squad.side]
        notice(ui, area, f"Costs {plan.cubes} of your {counted(pool, 'cube')} (E2)", theme.ENERGY, "cube")
    if stance.first and squad.markers and plan.intent in ("shoot", "suppress", "charge", "order"):
        notice(ui, area, f"Test first: {percent(odds.steady_chance(squad))} to pass (A3)", theme.MARKER, "dice")
    # An attack needs the room for its odds, and its warning is already on the table and under the card.
    if plan.warning and not target:
        notice(ui, area, plan.warning)
    if target:
        list_omens(ui, area, plan.omens, squad.side)
    if target and (attack := attack_of(stance, plan.commands[0])):
        _shot(ui, area, attack, target)
    elif target and isinstance(charge := plan.commands[0], cmd.Charge):
        _charge(ui, area, stance.world, squad, target, stance.contact(charge))
    elif target and plan.intent == "order":
        ui.paragraph(
            f"Each squad of this unit may take one action now. {squad.name} gives up both of its own (X1)",
            area,
        )
    elif target:
        ui.paragraph(
            "Passengers cannot be attacked, but gain D4 markers if their transport is destroyed (M5)",
            area,
        )
    else:
        draw_arrival(ui, area, stance, plan, outlook)


def _shot(ui: Ui, area: Box, attack: Attack, target: Squad) -> None:
    figures.working(ui, area, attack, saves=attack.how != "suppress")
    if attack.how == "suppress":
        chances = odds.suppress_odds(attack.squad, target)
        rows = [
            ("Gains a marker (R7)", chances.markers[1], theme.MARKER),
            ("Suppressed afterwards (S2)", chances.suppressed, theme.SUPPRESSED),
        ]
        figures.chances(
            ui, area, rows + [("Destroyed (S1)", chances.destroyed, theme.CHOICE)] * (chances.destroyed > 0)
        )
        return
    if attack.ranged and hooks.allows(attack.squad.card, "push") and area.h > 130:
        notice(ui, area, "Rapid fire may then push for more (R5)", theme.MUTED, "dice")
    figures.histogram(ui, area, odds.attack_odds(attack), target)


def draw_attack(ui: Ui, box: Box, attack: Attack) -> None:
    """An attack whose dice are being rolled, with the odds that it began with."""
    area = ui.panel(box, "Attack", f"by {attack.squad.name}", name="Preview")
    figures.target_heading(ui, area, attack.target)
    if attack.how == "fight":
        figures.working(ui, area, attack)
        notice(ui, area, "Dice that hit are rolled again until all miss (F4)", theme.MUTED, "dice")
    else:
        _shot(ui, area, attack, attack.target)


def _charge(ui: Ui, area: Box, world: World, squad: Squad, target: Squad, contact: Point) -> None:
    chances = odds.charge_odds(world, squad, target, contact)
    rows = [
        ("You win (F7)", chances.won, theme.CHOICE),
        ("Stopped by its fire (F3)", chances.stopped, theme.MUTED),
        ("You are destroyed (F7)", chances.lost, theme.PENALTY),
        ("Both destroyed (F7)", chances.both_destroyed, theme.PENALTY),
    ]
    figures.chances(ui, area, rows)
    fire = firefight.fire_at_charger(world, squad, target)
    blow, reply = firefight.blows(world, squad.standing_at(contact), target)
    fires = "If it fires first (F3)" if fire and world.ruleset.fire_at_charger == "choice" else "It fires first (F3)"
    for left, label, attack in (2, fires, fire), (1, "You strike (F4)", blow), (0, "It strikes back (F5)", reply):
        line(ui, area, label, f"{attack.dice} at {attack.needed}+" if attack else "no", theme.MUTED)
        for modifier in attack.modifiers if attack and area.h >= 16 * len(attack.modifiers) + 19 * left else ():
            ui.paragraph(
                f"{signed(modifier.value)} {modifier.name} ({modifier.rule})",
                area.take_top(16).inset(10, 0),
                theme.NOTE,
                theme.MUTED,
                lines=1,
            )
    if sight.in_building(world.table, target) and area.h > 16:
        ui.paragraph("In a building it takes no test (F6)", area, theme.NOTE, theme.MUTED, lines=1)


def draw_push(ui: Ui, box: Box, world: World, volley: Volley) -> None:
    chances, target = odds.push_odds(world, volley), world.squad(volley.target)
    area = ui.panel(box, "Push or hold", f"at {target.name}", BORDER, "Preview")
    harm = "damage" if target.card.light_machine else "markers"
    ui.text(f"Hold: {counted(volley.hits, 'hit')}", area.take_top(24), theme.HEADING)
    line(ui, area, f"Expected {harm} (R3)", f"{chances.held.expected:.1f}", theme.MARKER)
    line(ui, area, "Target destroyed", percent(chances.held.destroyed))
    ui.divider(area, 5)
    ui.text(f"Push: {counted(volley.dice, 'die', 'dice')} at {volley.needed}+", area.take_top(24), theme.HEADING)
    line(ui, area, "Likely extra hits (R5)", f"+{chances.extra_hits:.1f}", theme.CHOICE)
    line(ui, area, "A 1 brings a mishap (R6)", percent(chances.mishap), theme.PENALTY)
    well = area.take_top(min(area.h - 4, 20 * len(_MISHAPS) + 8)).move(0, 4)
    ui.rect(well, theme.WELL)
    for (mishap, (text, harmless)), row in zip(_MISHAPS.items(), well.inset(8, 4).rows(len(_MISHAPS), 0), strict=True):
        colour = theme.MUTED if harmless else theme.PENALTY
        row.take_right(ui.text(f"{chances.mishaps[mishap]:.1%}", row, theme.TAG, colour, "right"), 4)
        ui.text(text, row, theme.NOTE, colour)
