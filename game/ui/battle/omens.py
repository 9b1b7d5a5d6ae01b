"""What a click would bring about in a mission, in the preview and on the table."""

from collections.abc import Sequence

from game.model.sides import Side
from game.model.squad import Squad
from game.rules.words.omens import Omen
from game.ui import theme
from game.ui.battle.preview_parts import notice
from game.ui.board.pen import Pen
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_ICONS = {"win": "trophy", "points": "plus", "star": "star", "exit": "exit", "trigger": "flag"}
_MOST = 3


def _colour(omen: Omen, side: Side) -> theme.Colour:
    return theme.CHOICE if omen.side is None else theme.ENERGY if omen.side == side else theme.PENALTY


def list_omens(ui: Ui, area: Box, omens: Sequence[Omen], side: Side) -> None:
    for omen in omens[:_MOST]:
        notice(ui, area, str(omen), _colour(omen, side), _ICONS[omen.kind])


def label_omen(pen: Pen, omen: Omen, beside: Squad, side: Side) -> None:
    pen.label(
        omen.text.partition(": ")[0], beside.at, _colour(omen, side), above=-beside.radius, icon=_ICONS[omen.kind]
    )
