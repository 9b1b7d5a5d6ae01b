"""From a request to a map's text."""

from typing import NamedTuple

from game.formats.errors import BadInput
from game.formats.generator.finishing import finish
from game.formats.generator.layouts import LAYOUTS
from game.formats.generator.layouts.layout import Layout
from game.formats.generator.lots import Lots
from game.formats.generator.names import place_name
from game.formats.generator.plan import Plan
from game.formats.generator.request import Request
from game.formats.generator.tmx import tmx_of
from game.model.dice import mix

_MOST_DRAFTS = 200
_SMALL_ARMY, _SMALL_TABLE = "league-small", 40 * 30


class Generated(NamedTuple):
    title: str
    tmx: bytes


def layout_name(request: Request) -> str:
    """Seeds come in runs that have one of each."""
    run, place = divmod(request.seed, len(LAYOUTS))
    return request.layout or Lots(run).shuffled(LAYOUTS)[place]


def generate(request: Request, tileset: str = "") -> Generated:
    layout, lots = LAYOUTS[layout_name(request)], Lots(mix(request.seed))
    # The theme is rolled even if one is given, so that it changes nothing else.
    theme, name = lots.pick(layout.themes), place_name(lots)
    title = lots.pick(layout.titles).format(name)
    properties: dict[str, str | int] = {
        "title": title,
        "briefing": layout.briefing.format(name),
        "theme": request.theme or theme,
        "turns": max(5, 2 + round(max(request.size) / 12)),
    }
    if request.size[0] * request.size[1] < _SMALL_TABLE:
        properties |= {"red_army": _SMALL_ARMY, "blue_army": _SMALL_ARMY}
    return Generated(title, tmx_of(_plan(request, layout, lots), request.size, properties, tileset))


def _plan(request: Request, layout: Layout, lots: Lots) -> Plan:
    for _ in range(_MOST_DRAFTS):
        plan = Plan(max(request.size), min(request.size), lots)
        layout.draw(plan)
        if finish(plan, layout):
            return plan
    raise BadInput(request.name, "", "no fair battlefield came of this seed at this size; try another seed")
