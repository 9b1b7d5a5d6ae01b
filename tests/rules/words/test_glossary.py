from typing import get_args

from game.formats.factions import load_faction
from game.model.cards import Ability, WeaponAbility
from game.rules.words.glossary import ABILITIES, traits
from tests.positions import CARDS


def test_every_ability_is_explained():
    assert set(ABILITIES) == {*get_args(Ability), *get_args(WeaponAbility)}


def test_a_tray_has_sustained_fire_and_a_single_model_does_not():
    card = load_faction(CARDS).cards["tankette"]
    assert [trait.name for trait in traits(card)] == ["Efficient", "Energy 1", "Ram", "Platoon"]
    assert [trait.name for trait in traits(card, 3)][:2] == ["Efficient", "Sustained Fire"]
