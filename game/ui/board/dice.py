"""The dice tray: the latest rolls, with each die's result in words."""

import random
from typing import NamedTuple

from game.art import tokens
from game.art.tokens import DieTone
from game.model import events as ev
from game.model.world import World
from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_FELT, _RIM = theme.rgb("#12241c"), theme.rgb("#4a3222")
_VERBS = {"fight": "fighting", "suppress": "suppressing"}
_MOST_SHOWN = 60
_TUMBLE = 0.45


class Die(NamedTuple):
    face: int
    tone: DieTone
    word: str = ""


class Throw(NamedTuple):
    roll: ev.Roll
    label: str
    needed: str
    dice: list[Die]


def title_of(world: World, event: ev.Event) -> str | None:
    """The heading of a new tray, if this event begins one."""
    match event:
        case ev.Attacked(squad, target, how):
            return f"{world.squad(squad).name} {_VERBS.get(how, 'at')} {world.squad(target).name}"
        case ev.StaminaTested(squad=squad, why="activation") | ev.Mended(squad=squad) | ev.Dropped(squad=squad):
            return world.squad(squad).name
        case ev.DropTested(unit=unit):
            return world.unit(unit).name
        case ev.PriorityRolled() | ev.InitiativeRolled():
            return "Red against Blue"
    return None


def throw_of(roll: ev.Roll) -> Throw:
    def each(label: str, needed: int, reached: tuple[DieTone, str], short: tuple[DieTone, str]) -> Throw:
        dice = [Die(face, *(reached if face >= needed else short)) for face in roll.faces]
        return Throw(roll, label, f"{needed}+" if needed <= 8 else "none", dice)

    def together(label: str, needed: str, tone: DieTone = "plain", word: str = "") -> Throw:
        return Throw(roll, label, needed, [Die(face, tone, word) for face in roll.faces])

    match roll:
        case ev.HitRolled(why=why, needed=needed):
            label = {"first": "To hit", "push": "Push", "sustained": "Retry", "again": "Again"}[why]
            return each(label, needed, ("hit", "hit"), ("miss", "miss"))
        case ev.ArmorRolled(needed=needed):
            return each("Armor", needed, ("miss", "save"), ("harm", "fail"))
        case ev.StaminaTested() | ev.DropTested():
            outcome: tuple[DieTone, str] = ("hit", "pass") if roll.passed else ("harm", "fail")
            return together("Test sum", f"≤ {roll.stamina - roll.added}", *outcome)
        case ev.PriorityRolled() | ev.InitiativeRolled():
            sides = zip(roll.faces, ("red", "blue"), strict=True)
            dice = [Die(face, "hit" if side == roll.winner else "miss", side.title()) for face, side in sides]
            return Throw(roll, "Priority" if isinstance(roll, ev.PriorityRolled) else "Initiative", "", dice)
        case ev.MishapRolled():
            return together("Mishap", "", "harm")
        case ev.D4Rolled(why=why):
            label = {"he": "HE", "ap": "AP", "explosion": "Blast", "spill": "Spill"}[why]
            return together(label, f"= {sum(roll.faces)}", "harm")
        case ev.Dropped():
            return together("Scatter", f"{sum(roll.faces)}″")
    return together("Mend", "")


def tumbling(throws: list[Throw], rolling: ev.Event | None, progress: float) -> bool:
    return bool(throws) and throws[-1].roll is rolling and progress < _TUMBLE


def draw_dice(ui: Ui, box: Box, title: str, throws: list[Throw], rolling: ev.Event | None, progress: float) -> None:
    """`rolling` is the event being played, whose dice tumble for the first part of its `progress`."""
    inside = ui.panel(box, "Dice", title)
    ui.rect(inside, _FELT, _RIM, thickness=2)
    if not throws:
        ui.text("No dice rolled yet", inside, theme.NOTE, theme.SPENT, "centre")
    inside = inside.inset(8, 4)
    height = inside.h / 2
    with ui.scroll("dice", inside, follow_end=True) as rows:
        for throw in throws:
            blurred = tumbling([throw], rolling, progress) and not ui.settings.reduced_motion
            dice, across = throw.dice[:_MOST_SHOWN], max(1, int((rows.w - 51) // 25))
            for first in range(0, len(dice), across):
                row = rows.take_top(height)
                if not ui.visible(row):
                    continue
                words = row.take_left(51).centred(51, 34)
                ui.text(throw.label, words.take_top(14) if throw.needed else words, theme.Style(11), theme.MUTED)
                ui.text(throw.needed, words, theme.HEADING)
                width = min(40, row.w / min(across, len(dice)))
                for index, die in enumerate(dice[first : first + across], first):
                    _draw_die(ui, row.take_left(width), die, throw.roll.sides, progress + index if blurred else None)


def _draw_die(ui: Ui, cell: Box, die: Die, sides: int, tumble: float | None) -> None:
    size, crowded = min(cell.w - 2, cell.h - 16, 36), cell.w < 30
    cell = cell.centred(cell.w + 8, size + 14)
    place = cell.take_top(size, 1)
    if tumble is not None:
        # Only for show: the match's own dice have already been rolled.
        wobble = random.Random(round(tumble * 14))
        die, place = Die(wobble.randint(1, sides), "plain"), place.move(wobble.uniform(-2, 2), wobble.uniform(-3, 3))
    ui.image(tokens.die(sides, round(size * ui.scale), die.tone), place)
    ink = theme.TEXT if die.tone == "miss" else theme.INK
    ui.text(
        str(die.face), place.move(0, size * 0.1 * (sides == 4)), theme.Style(round(size * 0.46), "Bold"), ink, "centre"
    )
    colour = theme.MARKER if die.tone == "harm" else theme.MUTED if die.tone == "miss" else theme.TEXT
    ui.text(die.word, cell, theme.Style(10 if crowded else 11), colour, "centre")
