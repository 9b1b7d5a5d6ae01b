"""Shows the person who is to act what the enemy has just done, until they act themselves."""

import math
from collections.abc import Sequence

from game.model.sides import other
from game.rules.questions.recap import Lookback, Recap
from game.rules.words.recap import News, Topic, tell_recap
from game.ui import keys, theme
from game.ui.battle.conductor import Conductor
from game.ui.battle.seats import POST
from game.ui.board.view import BoardView
from game.ui.kit.box import Box, around
from game.ui.kit.inputs import LEFT
from game.ui.kit.widgets import Ui

_INDENT, _GAP, _HEAD_AND_FOOT = 20, 3, 45
_RESTING_HAND = 16
"""How far the pointer may drift and still count as at rest."""
_LOOKS: dict[Topic, tuple[str, theme.Colour]] = {
    "fallen": ("skull", theme.PENALTY),
    "harmed": ("shoot", theme.MARKER),
    "suppressed": ("suppress", theme.SUPPRESSED),
    "unharmed": ("shield", theme.MUTED),
    "objectives": ("objective", theme.OBJECTIVE),
    "score": ("flag", theme.OBJECTIVE),
    "repulsed": ("charge", theme.MUTED),
    "orders": ("order", theme.MUTED),
    "regrouped": ("regroup", theme.MUTED),
    "arrivals": ("drop", theme.MUTED),
    "enemy": ("skull", theme.MUTED),
}


class Recapper:
    def __init__(self, conductor: Conductor, board: BoardView) -> None:
        self._conductor, self._board = conductor, board
        self._lookback = Lookback(conductor.match.battle.scenario)
        self._recap: Recap | None = None
        self._stale = True
        self._pointer = (0.0, 0.0)
        self.news: list[News] = []
        """Empty while there is no recap to show."""
        self.replaying = False
        self.reading = False
        """Whether the player has yet to stir since a go began with a recap. Until then the table shows only that."""

    @property
    def places(self) -> list[Box]:
        """Where on the screen the squads that it tells of are."""
        world, camera = self._board.world, self._board.camera
        ids = {getattr(event, "squad", None) for event in self._recap.events} if self._recap else ()
        return [
            around(camera.place(each.at), camera.length(2 * each.radius)) for each in world.squads() if each.id in ids
        ]

    def forget(self) -> None:
        """The match has changed."""
        self._stale, self.news, self.reading = True, [], False
        self._board.trace(None)

    def update(self, ui: Ui) -> None:
        conductor = self._conductor
        self.replaying &= conductor.busy
        if self.reading and self._stirred(ui):
            self.reading = False
            if ui.mouse == self._pointer:
                ui.inputs.buttons.discard(LEFT)  # It was meant to skip the animation, and no preview was shown for it.
        alone_at_the_end = conductor.over and len(conductor.people) == 1
        if self._stale and not conductor.busy and (side := conductor.viewer if alone_at_the_end else conductor.person):
            by_post = conductor.seats[other(side)].player == POST
            self._stale, self._recap = False, self._lookback.recap(conductor.match.battle.history, side, by_post)
            if self._recap:
                self.news, ui.laboured = tell_recap(conductor.world, self._recap), True
                self._board.trace(self._recap)
                self.reading = conductor.world.decision.waiting_for in ("activate", "initiative")
                self._pointer = ui.mouse

    def _stirred(self, ui: Ui) -> bool:
        looking_back = (keys.bound(ui.settings, each) for each in ("earlier_attack", "later_attack", "skip"))
        moved = math.dist(ui.mouse, self._pointer) > _RESTING_HAND
        return bool(moved or ui.inputs.pressed or ui.inputs.key not in ("", *looking_back))

    def replay(self) -> bool:
        """Show it all again on the table. Returns whether there was anything to show."""
        if not (self.news and self._recap):
            return False
        board, history, first = self._board, self._conductor.match.battle.history, self._recap.first
        self.forget()
        board.show(self._lookback.world_before(history, first))
        board.journal.rewind(sum(len(step.events) for step in history[:first]))
        board.play(event for step in history[first:] for event in step.events)
        self.replaying = True
        return True

    def height(self, ui: Ui, width: float) -> float:
        return height_of(ui, self.news, width - 2 * theme.PADDING) + _HEAD_AND_FOOT

    def draw(self, ui: Ui, box: Box) -> None:
        assert self._recap
        inside = ui.panel(box, border=theme.SIDE_SHADE[enemy := other(self._recap.side)], name="Recap")
        head, news = inside.take_top(16, 8), self.news
        ui.emblem(enemy, head.take_left(_INDENT - 6, 6), 13)
        ui.text(f"What {enemy} did", head, theme.LABEL, theme.SIDE_TEXT[enemy])
        if ui.button("Replay", Box(box.right - 96, box.y + 5, 92, 26), "replay_go", quiet=True):
            self.replay()
        with ui.scroll("recap", inside) as rows:
            draw_news(ui, rows, news)


def height_of(ui: Ui, news: Sequence[News], width: float) -> float:
    return sum(ui.measure(each.text, width - _INDENT)[1] + _GAP for each in news)


def draw_news(ui: Ui, rows: Box, news: Sequence[News]) -> None:
    for topic, text in news:
        row, (icon, colour) = rows.take_top(ui.measure(text, rows.w - _INDENT)[1], _GAP), _LOOKS[topic]
        ui.icon(icon, row.take_left(_INDENT - 6, 6).take_top(theme.BODY.line), colour, 14)
        ui.paragraph(text, row, colour=theme.PENALTY if topic == "fallen" else theme.TEXT)
