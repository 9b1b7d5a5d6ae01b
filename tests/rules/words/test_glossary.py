from game.formats.factions import load_faction
from game.rules.abilities.tabletop import Commander
from game.rules.words.glossary import trait, traits
from tests.positions import CARDS


def test_an_abilitys_words_are_filled_from_its_parameters():
    assert trait(Commander(range=9)).meaning == "Gives up both actions so that a unit within 9″ takes one (X1)"


def test_a_tray_has_sustained_fire_and_a_single_model_does_not():
    card = load_faction(CARDS).cards["tankette"]
    assert [each.name for each in traits(card)] == ["Efficient", "Energy 1", "Ram", "Platoon"]
    assert [each.name for each in traits(card, 3)][:2] == ["Efficient", "Sustained Fire"]
