import pygame
import pytest

from game.art import tokens
from game.art.backdrop import menu_backdrop
from game.art.effects import EFFECTS, effect


@pytest.mark.parametrize("size", [7, 48])
def test_tokens_fill_the_size_asked_and_all_differ(size):
    made = [tokens.objective_token(size, holder) for holder in (None, "red", "blue")]
    made += [tokens.die(sides, size, tone) for sides in (4, 8) for tone in ("hit", "miss", "harm", "plain")]
    made += [tokens.emblem("red", size), tokens.emblem("blue", size)]
    made += [tokens.energy_cube(size, True), tokens.energy_cube(size, False)]
    made += [
        make(size) for make in (tokens.marker_pip, tokens.suppressed_badge, tokens.activated_badge, tokens.app_icon)
    ]
    assert {token.size for token in made} == {(size, size)}
    assert min(token.get_bounding_rect().width for token in made) > size * 0.75
    assert len({pygame.image.tobytes(token, "RGBA") for token in made}) == len(made)


def test_the_emblems_differ_in_shape_as_well_as_colour():
    red, blue = (pygame.mask.from_surface(tokens.emblem(side, 40)).count() for side in ("red", "blue"))
    assert red < blue * 0.92


@pytest.mark.parametrize("name", EFFECTS)
@pytest.mark.parametrize("size", [3, 65, 400])
def test_an_effect_shows_and_then_is_gone(name, size):
    assert effect(name, size, 0.3).size == (size, size)
    assert effect(name, size, 0.3).get_bounding_rect()
    assert not effect(name, size, 1).get_bounding_rect()


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (2560, 1080)])
def test_the_backdrop_is_dark_where_the_buttons_go(size):
    backdrop = menu_backdrop(size)
    thirds = [(size[0] * each // 3, 0, size[0] // 3, size[1]) for each in (0, 2)]
    left, right = (sum(pygame.transform.average_color(backdrop, third)[:3]) for third in thirds)
    assert backdrop.size == size
    assert left < 110 < 180 < right
