"""Near a turn's end, a line at the table's edge: who acts next, and the odds of the initiative."""

from collections.abc import Sequence

from game.model.world import World
from game.rules.phrases import counted, percent
from game.rules.questions.succession import initiative_chance, succession
from game.ui import theme
from game.ui.board.labels import hidden
from game.ui.kit.box import Box, around
from game.ui.kit.widgets import Ui


def place(ui: Ui, table: Box, world: World, bases: Sequence[Box]) -> Box | None:
    """At the head of the table, or at its foot if that hides less of the `bases`."""
    if not (text := _in_words(world)):
        return None
    width = min(table.w, ui.width(text, theme.TAG) + 22)
    places = [around((table.centerx, y), width, 22) for y in (table.y + 11, table.bottom - 11)]
    return min(places, key=lambda box: hidden(box, bases))


def draw_succession(ui: Ui, box: Box, world: World) -> None:
    ui.name("Who is next", box)
    ui.rect(box, theme.INK, theme.EDGE, 11)
    ui.text(_in_words(world), box.inset(8, 0), theme.TAG, align="centre")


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
