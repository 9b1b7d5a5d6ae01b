import json

import pygame
import pytest

from game import Match
from game.art import photos
from game.art.miniatures import squad_sprite
from game.cli.main import main
from game.formats.factions import load_faction
from game.formats.pictures import picture_file
from tests.packs import samples
from tests.packs.samples import GREEN, PURPLE


@pytest.fixture(autouse=True)
def forgetful():
    picture_file.cache_clear()


def near(surface, point, colour):
    return pygame.Vector3(surface.get_at(point)[:3]).distance_to(colour) < 30


def pixels(sprite):
    return pygame.image.tobytes(sprite, "RGBA")


@pytest.mark.parametrize(
    "orientation, green",
    [(1, "left"), (2, "right"), (3, "right"), (5, "top"), (6, "top"), (7, "bottom"), (8, "bottom")],
)
def test_a_photograph_stands_as_the_phone_was_held(tmp_path, orientation, green):
    photo = photos.photo(load_faction(samples.faction(tmp_path, orientation)).cards["raiders"].picture)
    assert (photo.height > photo.width) == (orientation > 4)
    assert near(photo, getattr(photo.get_rect().inflate(-8, -8), f"mid{green}"), GREEN)


def test_it_fills_the_base_upright_and_leaves_the_sides_rim(tmp_path):
    card = load_faction(samples.faction(tmp_path)).cards["raiders"]
    red, blue = (squad_sprite(card, side, 100, facing=90) for side in ("red", "blue"))
    x, y = red.get_rect().center
    assert near(red, (x - 35, y), GREEN) and near(red, (x + 35, y), PURPLE)
    assert red.get_at((x + 43, y)).r > red.get_at((x + 43, y)).b and blue.get_at((x + 46, y)).b > 150


def test_a_save_names_no_file_and_falls_back_to_our_art(tmp_path):
    army = samples.write(tmp_path / "army.toml", 'cards = "salt.toml"\n[[units]]\ncard = "raiders"')
    samples.faction(tmp_path)
    Match.new("outpost", 1, red_army=army).save(save := tmp_path / "save.json")
    assert "photos" not in save.read_text()
    card = Match.load(save).world.squad("r1.1").card
    pictured = pixels(squad_sprite(card, "red", 30))
    (tmp_path / "photos/Рейдер.jpg").unlink()
    picture_file.cache_clear()
    plain = load_faction(tmp_path / "salt.toml").cards["raiders"]
    assert pixels(squad_sprite(card, "red", 30)) == pixels(squad_sprite(plain, "red", 30)) != pictured


def test_a_picture_that_cannot_be_used_is_a_warning(tmp_path, capsys):
    file = samples.faction(tmp_path)
    samples.write(tmp_path / "photos/Рейдер.jpg", samples.claiming(9000, 9000))
    assert main(["check-army", str(file), "--json"]) == 0
    (warning,) = json.loads(capsys.readouterr().out)["warnings"]
    assert warning.startswith("[raiders], picture: the picture is 9000 by 9000 pixels")
