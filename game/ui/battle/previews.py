"""The panel that says what a click would do, before it is made."""

from game.model.squad import Squad
from game.rules import firefight, odds, sight
from game.rules.abilities import hooks
from game.rules.attacks import Attack
from game.rules.odds import ChargeOdds, ShotOdds, SuppressOdds
from game.rules.phrases import counted, listed, percent, signed
from game.rules.questions import forecasts, options
from game.rules.questions.forecasts import States, Weakness
from game.rules.questions.outlook import Outlook
from game.rules.questions.salvos import Salvo
from game.rules.targeting import as_made_by
from game.table.bases import gap
from game.ui import theme
from game.ui.battle.move_preview import draw_firing_spot, draw_move
from game.ui.battle.omens import list_omens
from game.ui.battle.plan import Intent, Plan
from game.ui.battle.preview_parts import (
    ROW,
    brief_working,
    height_of_working,
    histogram,
    line,
    notice,
    outcomes,
    preview_panel,
    target_heading,
    working,
)
from game.ui.battle.stance import Stance
from game.ui.battle.wording import needed
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_TITLES: dict[Intent, str] = {
    "shoot": "Attack preview",
    "suppress": "Suppressing Fire",
    "follow": "Free move",
    "deploy": "Deploy here",
}
_LEAST_FOR_ODDS = 40


def shot_odds(shooter: States, attack: Attack) -> ShotOdds:
    if attack.how == "suppress":
        return forecasts.suppressing(
            tuple((chance, it.standing_at(attack.squad.at)) for chance, it in shooter), attack.target
        )
    return forecasts.shooting(shooter, attack.target, lambda squad: [as_made_by(attack, squad)])


def charge_odds(stance: Stance, plan: Plan) -> ChargeOdds:
    assert plan.target
    return forecasts.charging(stance.world, stance.states, plan.target, plan.contact)


def draw_plan(ui: Ui, box: Box, stance: Stance, plan: Plan, outlook: Outlook | None) -> None:
    squad, target = stance.squad, plan.target
    note = f"{max(0, gap(plan.arrival or squad, target)):.1f}″ away" if target and squad.on_table else ""
    area = preview_panel(ui, box, _title(plan), note)
    if target:
        target_heading(ui, area, target)
    if plan.refusal:
        ui.paragraph(plan.refusal, area, theme.BODY, theme.PENALTY, gap=10)
        if plan.intent == "shoot" and target:
            _charge_instead(ui, area, stance, target)
        return
    if plan.cubes:
        pool = stance.world.tally.energy[squad.side]
        notice(ui, area, f"Costs {plan.cubes} of your {counted(pool, 'cube')} (E2)", theme.ENERGY, "cube")
    if not plan.salvo and any(state.suppressed for _, state in stance.states) and stance.first:
        counts = ", counted in" if plan.intent in options.ATTACKS else ", or Suppressed"
        notice(ui, area, f"Test: {percent(odds.steady_chance(squad))} to pass{counts} (A3)", theme.MARKER, "dice")
    # An attack needs the room for its odds, and its warning is already on the table and under the card.
    if plan.warning and not target:
        notice(ui, area, plan.warning)
    if target:
        list_omens(ui, area, plan.omens, squad.side)
        draw_firing_spot(ui, area, stance, plan, outlook)
    if target and plan.salvo:
        _salvo(ui, area, stance, plan.salvo, target)
    elif target and plan.attack:
        if plan.intent == "shoot":
            _charge_instead(ui, area, stance, target)
        likelier = forecasts.versions(stance.states, plan.attack)[0]
        _shot(ui, area, likelier, shot_odds(stance.states, plan.attack), _other_ways(ui, stance, plan))
    elif target and plan.contact:
        _charge(ui, area, stance, plan, target)
    elif target and plan.intent == "order":
        alone = all(each.gone or each.id == squad.id for each in stance.world.squads_of(squad.unit))
        price = f"{squad.name} gives up both of its own" + ("" if alone else ", which ends its unit’s activation")
        ui.paragraph(f"Each squad of this unit may take one action now. {price} (X1)", area)
    elif target:
        ui.paragraph(
            "Passengers cannot be attacked, but gain D4 markers if their transport is destroyed (M5)",
            area,
        )
    else:
        draw_move(ui, area, stance, plan, outlook)


def _title(plan: Plan) -> str:
    if plan.salvo:
        return "Whole unit fires"
    if plan.target and plan.moves:
        return f"Move and {plan.intent}"
    return _TITLES.get(plan.intent, f"{plan.intent} preview")


def _other_ways(ui: Ui, stance: Stance, plan: Plan) -> str:
    if plan.intent != "shoot" or stance.waiting != "action":
        return ""
    world, squad, ways = stance.world, stance.squad, []
    if options.may_move_and(world, squad, "shoot"):
        ways.append(f"{ui.key_of('move')} or drag: {'other spot' if plan.moves else 'move first'}")
    if len(world.squads_of(squad.unit)) > 1 or options.able_after(world, plan.commands, squad, "shoot"):
        ways.append("Shift: all fire")
    return ". ".join(ways)


def _shot(ui: Ui, area: Box, attack: Attack, chances: ShotOdds, footnote: str = "") -> None:
    target, saves = attack.target, attack.how != "suppress"
    if footnote and area.h > 120:
        ui.text(footnote, area.take_bottom(15, 2), theme.Style(11), theme.SPENT)
    if area.h >= height_of_working(ui, area, attack, saves) + 7 + (_LEAST_FOR_ODDS if saves else 87):
        working(ui, area, attack, saves)
    else:
        brief_working(ui, area, attack)
    if isinstance(chances, SuppressOdds):
        rows = [
            ("Gains a marker (R7)", chances.markers[1], theme.MARKER),
            ("Suppressed afterwards (S2)", chances.suppressed, theme.SUPPRESSED),
        ]
        outcomes(ui, area, rows + [("Destroyed (S1)", chances.destroyed, theme.CHOICE)] * (chances.destroyed > 0))
        return
    if attack.ranged and hooks.allows(attack.squad.card, "push") and area.h > 130:
        notice(ui, area, "Rapid fire may then push for more (R5)", theme.MUTED, "dice")
    histogram(ui, area, chances, target)


def _salvo(ui: Ui, area: Box, stance: Stance, salvo: Salvo, target: Squad) -> None:
    for squad, shots, first, chances in salvo.shares:
        row = area.take_top(ROW)
        ui.text(f"{chances.expected:.1f}", row.take_right(30), theme.STRONG, theme.MARKER, "right")
        words = f"{counted(shots, 'shot')} at {needed(first)}"
        row.take_right(ui.text(words, row, theme.NOTE, theme.MUTED, "right"), 4)
        ui.text(squad.name, row)
    area.take_top(4)
    if salvo.idle:
        notice(ui, area, f"No shot for {listed([each.name for each in salvo.idle])} (R1)")
    if stance.first and any(share.squad.markers for share in salvo.shares):
        notice(ui, area, "Stamina tests are counted in (A3)", theme.MARKER, "dice")
    if area.h > 120:
        ui.text("It stops if the target falls.", area.take_bottom(15, 2), theme.Style(11), theme.SPENT)
    histogram(ui, area, salvo.odds, target)


def draw_attack(ui: Ui, box: Box, attack: Attack) -> None:
    """An attack whose dice are being rolled, with the odds that it began with."""
    area = ui.panel(box, "Attack", f"by {attack.squad.name}", name="Preview")
    target_heading(ui, area, attack.target)
    if attack.how == "fight":
        working(ui, area, attack)
        notice(ui, area, "Dice that hit are rolled again until all miss (F4)", theme.MUTED, "dice")
    else:
        _shot(ui, area, attack, shot_odds(forecasts.states(attack.squad, tests=False), attack))


def _charge_instead(ui: Ui, area: Box, stance: Stance, target: Squad) -> None:
    """At the foot of a shot's preview."""
    if not ((plan := stance.charges.get(target.id)) and plan.contact):
        return
    chances, better = (
        charge_odds(stance, plan),
        forecasts.weaknesses(stance.world, stance.states, target, plan.contact)[:1],
    )
    foot = area.take_bottom(ROW * (2 + bool(chances.stopped) + len(better)) + 5, 3)
    ui.divider(foot, 2)
    label = f"{'Move and charge' if plan.moves else 'Or charge'} [{ui.key_of('charge')}]"
    line(ui, foot, label, f"{percent(chances.won)} win", theme.CHOICE, theme.STRONG)
    if chances.stopped:
        line(ui, foot, "Stopped by its fire (F3)", percent(chances.stopped), theme.MUTED)
    line(ui, foot, "You are destroyed (F7)", percent(chances.lost + chances.both_destroyed), theme.PENALTY)
    for weakness in better:
        _weakness(ui, foot, weakness)


def _weakness(ui: Ui, area: Box, weakness: Weakness) -> None:
    label = {
        "suppressed": "Suppressed first (R7)",
        "acted": "Once it has acted (F3)",
        "marked": f"{weakness.markers} more markers (F5)",
    }[weakness.change]
    line(ui, area, label, f"{percent(weakness.won)} win", theme.ENERGY)


def _charge(ui: Ui, area: Box, stance: Stance, plan: Plan, target: Squad) -> None:
    assert plan.contact
    world, squad, chances = stance.world, stance.squad, charge_odds(stance, plan)
    rows = [
        ("You win (F7)", chances.won, theme.CHOICE),
        ("Stopped by its fire (F3)", chances.stopped, theme.MUTED),
        ("You are destroyed (F7)", chances.lost, theme.PENALTY),
        ("Both destroyed (F7)", chances.both_destroyed, theme.PENALTY),
    ]
    better = forecasts.weaknesses(world, stance.states, target, plan.contact)
    if area.h >= 29 * len(rows) + ROW * (len(better) + 3):
        outcomes(ui, area, rows)
    else:
        ui.name("Odds", Box(area.x, area.y, area.w, ROW * len(rows)))
        for label, chance, colour in rows:
            line(ui, area, label, percent(chance), colour)
    for weakness in better[: int(area.h // ROW)]:
        _weakness(ui, area, weakness)
    if area.h >= 3 * ROW:
        _blows(ui, area, stance, squad.standing_at(plan.contact), target)


def _blows(ui: Ui, area: Box, stance: Stance, squad: Squad, target: Squad) -> None:
    world = stance.world
    fire, (blow, reply) = firefight.fire_at_charger(world, squad, target), firefight.blows(world, squad, target)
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
