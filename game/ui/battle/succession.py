"""Near a turn's end, a line at the head of the table: who acts next, and the odds of the initiative."""

from game.model.world import World
from game.rules.questions.succession import initiative_chance, succession
from game.rules.refusal import counted
from game.rules.words.narration import percent
from game.ui import theme
from game.ui.kit.box import Box, around
from game.ui.kit.widgets import Ui


def draw_succession(ui: Ui, table: Box, world: World) -> None:
    if text := _in_words(world):
        box = around((table.centerx, table.y + 11), min(table.w, ui.width(text, theme.TAG) + 22), 22)
        ui.rect(box, theme.INK, theme.EDGE, 11)
        ui.text(text, box.inset(8, 0), theme.TAG, align="centre")


def _in_words(world: World) -> str:
    clock, side = world.clock, world.go.side
    if world.decision.waiting_for not in ("activate", "action") or not (found := succession(world)):
        return ""
    end = f"{'the match' if clock.turn == clock.turns else f'turn {clock.turn}'} ends"
    text = (
        f"Next: {found.side.title()}’s last {counted(found.units, 'unit').removeprefix('1 ')}, then {end}"
        if found.side
        else f"After this go, {end}"
    )
    if clock.turn < clock.turns and clock.order == "alternating":
        text += f". Initiative roll: {side.title()} {percent(initiative_chance(world, side))}"
    return text
