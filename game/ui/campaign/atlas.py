"""The campaign's map: the painted country, the route so far, and a pin for each site."""

import math
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise

import pygame

from game.art.country import Place, paint_country
from game.art.frame import draw_frame
from game.campaign.campaigns import Campaign, Site
from game.campaign.run import Offer, Report
from game.formats.themes import theme_named
from game.table.measure import Point
from game.ui import theme
from game.ui.kit.box import Box, around
from game.ui.kit.widgets import Ui
from game.ui.maps.paintings import Painted, Pixels, pixels_of
from game.ui.theme import Colour
from game.ui.worker import Worker

SHAPE = 1.7
"""Of the picture. It is stretched to its box, because painting it in another shape would move its hills and rivers."""
_PIXELS, _SKETCH = 1_400_000, 50_000
"""The sketch is painted at once, and stands in until the picture is ready."""
_EDGE = 0.06
"""The share of the map, at each edge, that is kept clear of sites."""
_FRAME, _PIN = 7, 30
_LEGEND = "A win here changes a later battle"


def _picture(places: tuple[Place, ...], look: str, name: str, pixels: int) -> pygame.Surface:
    size = round(math.sqrt(pixels * SHAPE)), round(math.sqrt(pixels / SHAPE))
    return paint_country(places, theme_named(look), zlib.crc32(name.encode(errors="replace")) % 256, size)


def _paint(places: tuple[Place, ...], look: str, name: str) -> Pixels:
    return pixels_of(_picture(places, look, name, _PIXELS))


def _share(site: Site) -> Point:
    x, y = (_EDGE + (1 - 2 * _EDGE) * percent / 100 for percent in site.at)
    return x, y


def _ground(campaign: Campaign, site: Site) -> str:
    """A drawn site with a bridge is on a river, and any other that matters is built up."""
    if site.terrain or site == campaign.set_piece:
        return site.terrain or "fort"
    if site.map and any(road.kind == "bridge" for road in campaign.maps[site.map].battlefield.roads):
        return "river"
    return "village" if site.map or site.advantage else ""


@lru_cache(1)
def _fitted(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, size)


class Atlas:
    def __init__(self, worker: Worker) -> None:
        self._painted = Painted(worker, _paint)
        self._sketch = cache(partial(_picture, pixels=_SKETCH))

    def draw(
        self,
        ui: Ui,
        box: Box,
        campaign: Campaign,
        reports: Sequence[Report] = (),
        offers: Sequence[Offer] = (),
        picked: int = 0,
    ) -> int:
        """Returns which of the offers is picked now."""
        chart = _Chart(ui, box.inset(_FRAME))
        self._draw_country(ui, chart.box, campaign)
        route, offered = [each.offer.site for each in reports], [each.site for each in offers]
        with ui.clipped(chart.box):
            for start, end in pairwise(route):
                chart.march(start, end, theme.SIDE.red, 7)
            for index, site in enumerate(offered if route else ()):
                chart.march(
                    route[-1], site, theme.CHOICE if index == picked else theme.TEXT, 7 if index == picked else 4
                )
            named = {site.name for site in (*route, *offered)}
            ahead = [site for site in campaign.sites if site.name not in named and max(site.battles) > len(reports)]
            for site in ahead:
                chart.pin_ahead(site, site == campaign.set_piece)
            if offers and any(site.advantage for site in (*ahead, *offered)):
                chart.legend()
            for report in reports:
                chart.pin_fought(report)
            chosen = [index for index, site in enumerate(offered) if chart.pin_offered(site, index, index == picked)]
            for site in offered:
                chart.label(site, theme.STRONG, theme.CHOICE if site == offered[picked] else theme.TEXT, _PIN)
            if campaign.set_piece in ahead:
                chart.label(campaign.set_piece, theme.SMALL, theme.MUTED, _PIN, needed=False)
            for site in reversed(route):
                chart.label(site, theme.SMALL, theme.MUTED, 22, needed=False)
        return chosen[0] if chosen else picked

    def _draw_country(self, ui: Ui, box: Box, campaign: Campaign) -> None:
        places = tuple(Place(_share(site), _ground(campaign, site)) for site in campaign.sites)
        subject, area = (places, campaign.theme, campaign.name), ui.pixels(box)
        picture = self._painted.of(*subject) or self._sketch(*subject)
        ui.surface.blit(_fitted(picture, area.size), area)
        draw_frame(ui.surface, area, 3 * _FRAME * ui.scale)


class _Chart:
    """What is drawn over the country in one frame. Labels keep off the pins, the route and one another."""

    def __init__(self, ui: Ui, box: Box) -> None:
        self.ui, self.box = ui, box
        self._taken: list[Box] = []
        self._dots: list[Box] = []

    def _place(self, site: Site) -> Point:
        across, down = _share(site)
        return self.box.x + across * self.box.w, self.box.y + down * self.box.h

    def march(self, start: Site, end: Site, colour: Colour, width: float) -> None:
        """A row of dots, in a slight arc."""
        here, there = pygame.Vector2(self._place(start)), pygame.Vector2(self._place(end))
        steps, aside = max(1, round(here.distance_to(there) / 13)), (there - here).rotate(90) * 0.3
        for share in (step / steps for step in range(1, steps)):
            x, y = here.lerp(there, share) - aside * share * (1 - share)
            self.ui.icon("dot", around((x, y), width + 3), theme.INK)
            self.ui.icon("dot", dot := around((x, y), width), colour)
            self._dots.append(dot)

    def _pin(self, site: Site, size: float, fill: Colour, rim: Colour) -> Box:
        pin = around(self._place(site), size)
        self.ui.icon("dot", pin.inflate(4, 4).move(1.5, 2.5), theme.faded(theme.INK, 0.55))
        self.ui.icon("dot", pin, rim)
        self.ui.icon("dot", pin.inset(2), fill)
        self._taken.append(pin)
        return pin

    def pin_ahead(self, site: Site, last: bool) -> None:
        if last:
            self.ui.icon("crown", pin := self._pin(site, _PIN, theme.SIDE_SHADE.blue, theme.TEXT), theme.TEXT, 17)
            self.ui.tooltip(pin, f"{site.name}: the last battle")
        elif site.advantage:
            self.ui.icon("star", pin := self._pin(site, 20, theme.INK, theme.OBJECTIVE), theme.OBJECTIVE, 12)
            self.ui.tooltip(pin, f"{site.name}. A win here gives an advantage: {site.advantage}")
        else:
            self.ui.tooltip(self._pin(site, 10, theme.TEXT, theme.INK).inflate(10, 10), site.name)

    def legend(self) -> None:
        row = Box(self.box.x + 6, self.box.bottom - 28, self.ui.width(_LEGEND, theme.NOTE) + 34, 22)
        self._taken.append(Box(row))
        self.ui.rect(row, theme.faded(theme.INK, 0.9), None, 11)
        self.ui.icon("star", row.take_left(26).move(2, 0), theme.OBJECTIVE, 12)
        self.ui.text(_LEGEND, row, theme.NOTE, theme.MUTED)

    def pin_fought(self, report: Report) -> None:
        pin = self._pin(report.offer.site, 22, theme.ENERGY if report.won else theme.PENALTY, theme.INK)
        self.ui.icon("check" if report.won else "close", pin, theme.INK, 12)
        self.ui.tooltip(pin, f"{report.site}: {report.outcome}")

    def pin_offered(self, site: Site, index: int, picked: bool) -> bool:
        """Whether it was clicked. The keyboard has the offer's card."""
        pin = self._pin(
            site, _PIN + 4 * picked, theme.CHOICE if picked else theme.INK, theme.INK if picked else theme.TEXT
        )
        self.ui.text(str(index + 1), pin, theme.HEADING, theme.INK if picked else theme.TEXT, "centre")
        if site.advantage:
            self.ui.icon("dot", star := around((pin.right - 2, pin.y + 2), 17), theme.INK)
            self.ui.icon("star", star, theme.OBJECTIVE, 11)
        self.ui.pointing |= self.ui.hovered(pin)
        return self.ui.clicked(pin)

    def label(self, site: Site, style: theme.Style, colour: Colour, pin: float, needed: bool = True) -> None:
        """One that is not `needed` is left out if there is no room."""
        pill = around(self._place(site), min(240, self.ui.width(site.name, style)) + 16, style.line + 4)
        across, down = (pill.w + pin) / 2 + 5, (pill.h + pin) / 2 + 5
        places = [Box(pill.move(way).clamp(self.box)) for way in ((0, down), (0, -down), (across, 0), (-across, 0))]
        pill = min(places, key=lambda place: sum(math.prod(place.clip(each).size) for each in self._taken + self._dots))
        if needed or pill.collidelist(self._taken) < 0:
            self._taken.append(pill)
            self.ui.rect(pill, theme.faded(theme.INK, 0.9), None, pill.h / 2)
            self.ui.text(site.name, pill.inset(7, 0), style, colour, "centre")
