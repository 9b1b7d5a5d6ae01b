"""The colours, type and spacing of every screen. Sizes are in logical units: pixels in a window of 1600 by 900."""

from typing import Literal, NamedTuple

from game.model.sides import BySide

Colour = tuple[int, ...]
"""Red, green, blue and optionally alpha."""
Weight = Literal["Regular", "SemiBold", "Bold", "ExtraBold"]


def rgb(code: str) -> Colour:
    return tuple(bytes.fromhex(code.lstrip("#")))


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour `share` of the way from `a` to `b`."""
    return tuple(round(x + (y - x) * share) for x, y in zip(a[:3], b[:3], strict=True))


def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * max(0.0, min(1.0, opacity))))


BACKDROP = rgb("#0e1116")
PANEL = rgb("#181d25")
RAISED = rgb("#232a35")
HOVERED = rgb("#2f3846")
WELL = rgb("#11151b")
LINE = rgb("#313a48")
EDGE = rgb("#556173")

TEXT = rgb("#f1ece0")
MUTED = rgb("#a5aebb")
SPENT = rgb("#828c9b")
RULE = rgb("#b8a878")
INK = rgb("#14171d")
WHITE = rgb("#ffffff")

CHOICE = rgb("#f3dca4")
REACH = rgb("#fff4cf")
MARKER = rgb("#ffd43b")
SUPPRESSED = rgb("#c5a3ff")
ENERGY = rgb("#63e0ae")
PENALTY = rgb("#ff9d9d")
OBJECTIVE = rgb("#d9b866")

SIDE = BySide(rgb("#ff6e34"), rgb("#56b8f0"))
SIDE_SHADE = BySide(rgb("#a5361b"), rgb("#2a6fae"))
SIDE_TEXT = BySide(rgb("#ff8a5c"), rgb("#56b8f0"))


class Style(NamedTuple):
    size: float
    weight: Weight = "Regular"
    capitals: bool = False

    @property
    def line(self) -> float:
        """The height of one line."""
        return round(self.size * 1.35)


HUGE = Style(38, "ExtraBold")
TITLE = Style(24, "Bold")
FIGURE = Style(19, "Bold")
HEADING = Style(16, "Bold")
PROSE = Style(15)
BUTTON = Style(14, "SemiBold")
BODY = Style(13)
STRONG = Style(13, "SemiBold")
NOTE = Style(12)
TAG = Style(12, "SemiBold")
SMALL = Style(11, "SemiBold")
LABEL = Style(11, "SemiBold", capitals=True)

GUTTER = 8
PADDING = 12
CORNER = 8
INNER_CORNER = 6
BUTTON_HEIGHT = 40
TOP_BAR = 48
ROOMY = (1280, 720)
"""A screen with less room than this, down to 853 by 480, folds its panels or scrolls them."""
