import tomllib
from itertools import combinations

import msgspec
import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.art.caches import picture_cache
from game.art.miniatures import portrait, squad_sprite
from game.art.models.catalogue import MINIATURES, miniature_name
from game.formats.folders import ASSETS
from game.model.cards import Card

CARDS = {
    card["miniature"]: msgspec.convert(card, Card)
    for file in sorted((ASSETS / "factions").glob("*.toml"))
    for card in tomllib.loads(file.read_text(encoding="utf-8")).values()
    if isinstance(card, dict)
}
CARDS |= {
    name: replace(CARDS["hauler"], miniature=name, movement="static", transport=0, armor=armor, base=base)
    for name, armor, base in (("depot", 5, 3), ("mast", 5, 1.5), ("bunker", 2, 3))
}


def pixels(surface):
    """As seen on black."""
    return pygame.surfarray.array3d(surface) * (pygame.surfarray.array_alpha(surface)[..., None] / 255)


def test_every_shipped_card_has_a_miniature_of_its_own():
    assert set(CARDS) == set(MINIATURES)
    portraits = [pixels(portrait(card, "red", 28)) for card in CARDS.values()]
    assert min(np.abs(a - b).mean() for a, b in combinations(portraits, 2)) > 5


@pytest.mark.parametrize("name", CARDS)
def test_a_model_wears_its_side_s_colour(name):
    red, blue = (pixels(portrait(CARDS[name], side, 28)).mean(axis=(0, 1)) for side in ("red", "blue"))
    assert red[0] > red[2]
    assert blue[2] > blue[0]


@pytest.mark.parametrize(
    "name",
    [
        "rifles",
        "gunners",
        "lancers",
        "marshal",
        "outriders",
        "hauler",
        "tank",
        "dropship",
        "drone",
        "walker",
        "depot",
        "mast",
        "bunker",
    ],
)
def test_stats_choose_the_miniature_of_a_card_with_no_art(name):
    assert miniature_name(replace(CARDS[name], miniature="")) == name
    assert miniature_name(replace(CARDS[name], miniature="no such thing")) == name


@pytest.mark.parametrize("side", ["red", "blue"])
@pytest.mark.parametrize("diameter", [20, 43, 52, 161])
def test_a_base_is_centred_at_its_true_size(side, diameter):
    sprite = squad_sprite(CARDS["marshal"], side, diameter)
    solid = sprite.get_bounding_rect(215)
    assert solid.size == pytest.approx((diameter, diameter), abs=2)
    assert solid.center == pytest.approx(sprite.get_rect().center, abs=1)


@pytest.mark.parametrize(("facing", "barrel"), [(0, (0, -1)), (90, (1, 0)), (180, (0, 1)), (-90, (-1, 0))])
def test_facing_is_clockwise_from_the_top(facing, barrel):
    sprite = squad_sprite(CARDS["tankette"], "red", 200, facing=facing)
    middle = pygame.Vector2(sprite.get_rect().center)
    ahead, behind = (sprite.get_at(middle + pygame.Vector2(barrel) * reach) for reach in (70, -70))
    assert ahead.b > 140 > behind.b


@pytest.mark.parametrize("tray", [3, 5])
def test_a_tray_shows_each_model_it_has_left(tray):
    sprites = [squad_sprite(CARDS["tankette"], "red", 80, tray=tray, models=left) for left in range(1, tray + 1)]
    paint = [(pixels(sprite)[..., 0] > 180).sum() for sprite in sprites]
    assert (np.diff(paint) > 20).all()


def test_a_flyer_throws_a_shadow_clear_of_its_base_to_the_lower_right():
    sprite = squad_sprite(CARDS["jet"], "blue", 60)
    x, y = sprite.get_rect().center
    assert sprite.get_at((x + 26, y + 32)).a > 60
    assert sprite.get_at((x - 26, y - 32)).a == 0


def test_dimming_leaves_the_bright_sprite_alone():
    bright = squad_sprite(CARDS["rifles"], "red", 50)
    before = pixels(bright).mean()
    assert pixels(squad_sprite(CARDS["rifles"], "red", 50, dimmed=True)).mean() / before == pytest.approx(0.7, abs=0.05)
    assert pixels(squad_sprite(CARDS["rifles"], "red", 50)).mean() == before


def test_the_smallest_and_largest_bases_are_drawn():
    assert squad_sprite(CARDS["drone"], "red", 0.3, tray=5, models=2).get_bounding_rect()
    assert squad_sprite(CARDS["tank"], "red", 900).width > 900


def test_a_cache_of_pictures_is_bounded_in_bytes():
    cache = picture_cache(megabytes=2)
    for key in "abac":
        cache[key] = pygame.Surface((512, 512), 0, 32)
    assert sorted(cache) == ["a", "c"]
