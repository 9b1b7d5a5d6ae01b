"""The whole review of a match, and its answer to "was it me or the dice?"."""

import math
from collections.abc import Callable

from msgspec import Struct

from game.analysis.review.chances import forecast
from game.analysis.review.judging import Judged, judge
from game.analysis.review.luck import Ledger, Luck, luckier_than
from game.match import Match
from game.model.components import Winner
from game.model.sides import SIDES, BySide, Side, other
from game.rules.questions.timeline import Timeline

_SLIGHT = 0.04
_NOTICEABLE = 0.12
_DECISIVE = 0.35
"""A winner's chances rise by 0.5 in an even match. The dice decided it when they gave most of that."""
_CLEARLY_MORE = 1.25


class Review(Struct):
    winner: Winner | None
    headline: str
    summary: str
    dice_swing: float
    """What the dice added to red's winning chances over the match. It averages zero."""
    red_luckier_than: float
    """The share of such matches in which the dice would have been less kind to red."""
    luck: BySide[Luck]
    judgement: BySide[Judged]
    chances: list[float]
    """Red's, with a draw as half, after each number of commands. Blue's are the rest."""
    turns: dict[int, int]
    """Where in `chances` each turn begins. Turn 0 is the set-up."""


def review(match: Match, progress: Callable[[float], object] = lambda share: None) -> Review:
    """Of a match at any point. It reads the recorded events, and runs no command again."""
    timeline = Timeline(match.battle)
    ledger = Ledger(timeline)
    progress(0.05)
    forecasts = forecast(timeline, lambda share: progress(0.05 + 0.25 * share))
    judgement = judge(timeline, lambda share: progress(0.3 + 0.7 * share))
    luck, winner = ledger.luck(), match.world.result.winner
    # Each step's luck is weighed by what a point was worth before its dice fell, so the sum too averages zero.
    swing = sum(points * before.per_point for points, before in zip(ledger.swings[1:], forecasts, strict=False))
    share = luckier_than(luck.red.points - luck.blue.points, math.hypot(luck.red.deviation, luck.blue.deviation))
    summary = f"{_of_the_dice(luck, share, swing)} {_of_the_play(judgement)}".strip()
    chances = [round(each.red, 4) for each in forecasts]
    headline = _headline(match, swing, chances[-1])
    return Review(winner, headline, summary, swing, share, luck, judgement, chances, timeline.turn_starts())


def _headline(match: Match, swing: float, chance: float) -> str:
    result = match.world.result
    favoured: Side = "red" if swing > 0 else "blue"
    dice = f"the dice favoured {favoured.title()}" if abs(swing) >= _NOTICEABLE else "the dice were even"
    if result.winner is None:
        leader = "Red" if chance > 0.5 else "Blue"
        standing = "It is level" if abs(chance - 0.5) < 0.05 else f"{leader} is ahead"
        return f"{standing}, and so far {dice}"
    if result.winner == "draw":
        return f"A draw, and {dice}"
    winner = result.winner.title()
    if result.ending == "conceded":
        return f"{other(result.winner).title()} conceded, and {dice}"
    if abs(swing) < _NOTICEABLE:
        return f"It was not the dice: {winner} won with even luck"
    if favoured != result.winner:
        return f"It was not the dice: {winner} won against them"
    if abs(swing) >= _DECISIVE:
        return f"It was mostly the dice: they won it for {winner}"
    return f"{winner} won, with help from the dice"


def _of_the_dice(luck: BySide[Luck], share: float, swing: float) -> str:
    if not luck.red.deviation and not luck.blue.deviation:
        return "No roll has had anything at stake."
    lead = luck.red.points - luck.blue.points
    side: Side = "red" if lead > 0 else "blue"
    text = (
        f"The dice gave {side.title()} an edge worth {abs(lead):.0f} army points, "
        f"kinder than in {min(max(share, 1 - share), 0.99):.0%} of such matches."
    )
    if abs(swing) < _SLIGHT:
        return f"{text} Weighed by when they fell, they hardly moved either side’s chances."
    gainer: Side = "red" if swing > 0 else "blue"
    moved = f"{abs(swing):.0%}" if abs(swing) < 1 else "over 100%"
    weighed = "Weighed" if gainer == side else "But weighed"
    return f"{text} {weighed} by when they fell, they added {moved} to {gainer.title()}’s chances."


def _of_the_play(judgement: BySide[Judged]) -> str:
    if not all(judgement[side].decisions for side in SIDES):
        return ""
    better, worse = sorted(SIDES, key=lambda side: judgement[side].mean_cost)
    if judgement[worse].mean_cost <= judgement[better].mean_cost * _CLEARLY_MORE + 0.001:
        return "Both sides chose about as well."
    return f"{better.title()} made the better decisions."
