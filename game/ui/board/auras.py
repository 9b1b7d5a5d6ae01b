"""Draws the auras of abilities. A base is in one when it touches the ring, which bears the ability's name."""

from collections.abc import Iterator, Sequence

from game.model.squad import Squad
from game.rules.abilities import hooks
from game.table.measure import on_bearing
from game.ui import theme
from game.ui.board.pen import Pen, circle


def _auras(bearers: Sequence[Squad]) -> Iterator[tuple[Squad, str, float]]:
    for squad in bearers:
        for ability in hooks.abilities_of(squad.card, tray=squad.tray):
            if ability.reach() and ability.radiates(squad):
                yield squad, ability.name, squad.radius + ability.reach()


def draw_auras(pen: Pen, bearers: Sequence[Squad]) -> None:
    for squad, _, radius in _auras(bearers):
        pen.wash([circle(squad.at, radius)], theme.SIDE_TEXT[squad.side], 0.1)
        pen.ring(squad.at, radius, theme.SIDE_TEXT[squad.side], 1.5, dashed=True)


def caption_auras(pen: Pen, bearers: Sequence[Squad]) -> None:
    for squad, name, radius in _auras(bearers):
        rim = (on_bearing(squad.at, way + turn, radius) for turn in (0, 30, -30, 60, -60, 90) for way in (180, 0))
        pen.caption(name, rim, theme.SIDE_TEXT[squad.side])
