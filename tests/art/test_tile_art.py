import pygame
import pytest

from game.art.tile_art import TileArt
from game.formats.maps import load_map
from game.model.scenery import Scenery
from tests.formats.tiled.sketch import FLIP_DIAGONAL, FLIP_X, FLIP_Y, box, objects, painted, png, tag, tileset, write

RED, GREEN, BLUE, WHITE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4, (0,) * 4


@pytest.fixture
def drawn(tmp_path):
    """Every tile has four coloured quarters: red and green above, blue and white below."""
    (tmp_path / "tiles.png").write_bytes(png(40, 10, lambda x, y: ((RED, GREEN), (BLUE, WHITE))[y // 5][x % 10 // 5]))

    def draw(*inside, origin=(0, 0), scale=10):
        surface = pygame.Surface((40, 40), pygame.SRCALPHA)
        TileArt(load_map(write(tmp_path, *inside)).scenery).draw(surface, origin, scale)
        return surface

    return draw


def quarters(surface, left=0, top=0):
    return [tuple(surface.get_at((left + x, top + y))) for y in (2, 7) for x in (2, 7)]


@pytest.mark.parametrize(
    ("flips", "colours"),
    [
        (0, [RED, GREEN, BLUE, WHITE]),
        (FLIP_X, [GREEN, RED, WHITE, BLUE]),
        (FLIP_Y, [BLUE, WHITE, RED, GREEN]),
        (FLIP_DIAGONAL, [RED, BLUE, GREEN, WHITE]),
        (FLIP_DIAGONAL | FLIP_X, [BLUE, RED, WHITE, GREEN]),
    ],
)
def test_flips(drawn, flips, colours):
    assert quarters(drawn(tileset(), painted([[1 | flips]]))) == colours


def test_a_tile_object_turns_about_its_corner(drawn):
    surface = drawn(tileset(), objects(box("", 1, 1, 1, 1, gid=1, rotation=90)))
    assert quarters(surface, 10, 10) == [BLUE, RED, WHITE, GREEN]


def test_groups_move_fade_and_hide_their_layers(drawn):
    moved = tag("group", painted([[1]], tintcolor="#ff0000"), offsetx=20, opacity=0.5)
    surface = drawn(tileset(), moved, tag("group", painted([[1]]), visible=0))
    assert (quarters(surface)[0], quarters(surface, 20)[3]) == (CLEAR, (255, 0, 0, 128))


def test_an_image_layer_repeats_and_has_a_transparent_colour(drawn):
    surface = drawn(tag("imagelayer", tag("image", source="tiles.png", trans="00ff00"), repeaty=1))
    assert quarters(surface, 0, 30) == [RED, CLEAR, BLUE, WHITE]


def test_a_blend_mode(drawn):
    surface = drawn(tileset(), painted([[1]]), painted([[1 | FLIP_X]], mode="add"))
    assert quarters(surface)[0] == (255, 255, 0, 255)


def test_no_seams_at_an_odd_zoom_and_nothing_off_the_table(drawn):
    surface = drawn(tileset(), painted([[1] * 9] * 9, offsetx=-20), origin=(-1, 0.3), scale=7.3)
    assert pygame.surfarray.array_alpha(surface)[7:].min() > 250
    assert pygame.surfarray.array_alpha(surface)[:7].max() == 0


def test_a_vast_object_costs_only_the_view(drawn):
    surface = drawn(tileset(), objects(box("", 0, 100_000, 100_000, 100_000, gid=1)))
    assert quarters(surface) == [RED] * 4


def test_a_map_of_bare_shapes_has_no_art():
    assert not TileArt(Scenery()).present
