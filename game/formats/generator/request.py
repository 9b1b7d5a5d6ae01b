"""What is asked of the generator, and the name by which that stands in for a map's: `random:7:36x28:river:snow`."""

import re
from typing import NamedTuple

from game.formats.errors import BadInput, quoted, suggestion
from game.formats.generator.layouts import LAYOUTS
from game.formats.given import whole
from game.formats.themes import find_theme, theme_names
from game.formats.toml_files import folded

PREFIX = "random:"
USUAL_SIZE, SMALL_SIZE = (48, 36), (36, 28)
SHORTER_SIDE, LONGER_SIDE = (24, 72), (30, 96)
"""The least and the most, in inches."""
_MOST_DIGITS = 20


class Request(NamedTuple):
    seed: int
    theme: str = ""
    size: tuple[int, int] = USUAL_SIZE
    layout: str = ""
    """The seed picks a theme or a layout that is not given."""

    @property
    def name(self) -> str:
        size = "{}x{}".format(*self.size) if self.size != USUAL_SIZE else ""
        return PREFIX + ":".join(filter(None, (str(self.seed), size, self.layout, self.theme)))


def request_for(
    seed: int, theme: str | None = None, size: tuple[int, int] | None = None, layout: str | None = None
) -> Request:
    """Raises `BadInput` for what the generator cannot make."""
    if abs(seed := whole("seed", seed)) >= 10**_MOST_DIGITS:
        raise BadInput("seed", "", f"it must be a whole number of at most {_MOST_DIGITS} digits")
    if layout and folded(str(layout)) not in LAYOUTS:
        raise BadInput("layout", "", f"{quoted(layout)} is not a layout; {suggestion(str(layout), LAYOUTS)}")
    if theme and not find_theme(str(theme)):
        raise BadInput("theme", "", f"{quoted(theme)} is not a theme; {suggestion(str(theme), theme_names())}")
    return Request(
        seed, folded(str(theme or "")), _checked(USUAL_SIZE if size is None else size), folded(str(layout or ""))
    )


def is_random(name: object) -> bool:
    return isinstance(name, str) and name.casefold().startswith(PREFIX)


def request_named(name: str) -> Request:
    """After the seed come a size, a layout and a theme, each optional, in any order."""
    seed, *rest = name[len(PREFIX) :].split(":")
    rest = [part.strip().casefold() for part in rest]
    size = next((part for part in rest if re.match(r"\d+ ?[x×]", part)), None)
    layout = next((part for part in rest if part in LAYOUTS), None)
    themes = [part for part in rest if part not in (size, layout)]
    if not re.fullmatch(f"-?[0-9]{{1,{_MOST_DIGITS}}}", seed) or len(themes) > 1:
        raise BadInput(name, "", "a random battlefield is named like random:7, or random:7:36x28:river:snow")
    return request_for(int(seed), "".join(themes), size_in(size) if size else None, layout)


def size_in(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)):
        raise BadInput("size", "", f"{quoted(text)} is not a width and a height in whole inches, such as 48x36")
    return int(found[1]), int(found[2])


def _checked(size: tuple[int, int]) -> tuple[int, int]:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise BadInput("size", "", f"{quoted(size)} is not a width and a height, such as (48, 36)")
    width, height = (whole("size", side) for side in size)
    shorter, longer = sorted((width, height))
    if SHORTER_SIDE[0] <= shorter <= SHORTER_SIDE[1] and LONGER_SIDE[0] <= longer <= min(LONGER_SIDE[1], 2 * shorter):
        return width, height
    allowed = f"from {LONGER_SIDE[0]} by {SHORTER_SIDE[0]} inches to {LONGER_SIDE[1]} by {SHORTER_SIDE[1]}"
    cause = f"a random battlefield is {allowed}, either way round, and at most twice as long as it is wide"
    raise BadInput("size", "", f"{width} by {height} cannot be made: {cause}")
