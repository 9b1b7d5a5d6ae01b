"""Draws the auras of abilities."""

from collections.abc import Sequence

from game.model.squad import Squad
from game.rules.abilities import hooks
from game.table.measure import on_bearing
from game.ui import theme
from game.ui.board.pen import Pen, circle
from game.ui.kit.box import around


def draw_auras(pen: Pen, bearers: Sequence[Squad]) -> None:
    """A base is in an aura when it touches the ring, which bears the ability's name."""
    for squad in bearers:
        for ability in hooks.abilities_of(squad.card, tray=squad.tray):
            if ability.reach() and ability.radiates(squad):
                radius, colour = squad.radius + ability.reach(), theme.SIDE_TEXT[squad.side]
                pen.wash([circle(squad.at, radius)], colour, 0.1)
                pen.ring(squad.at, radius, colour, 1.5, dashed=True)
                rim = pen.camera.place(on_bearing(squad.at, 180, radius))
                pen.ui.rect(box := around(rim, pen.ui.width(ability.name, theme.SMALL) + 12, 16), theme.INK, None, 8)
                pen.ui.text(ability.name, box, theme.SMALL, colour, "centre")
