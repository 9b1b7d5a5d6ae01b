"""Where the words on the table go."""

import pytest

from game.formats.settings import Settings
from game.ui import theme
from game.ui.board.labels import Label, Labels
from game.ui.kit.box import Box, around
from game.ui.kit.widgets import Ui
from tests.ui.battle.test_orders import FAR, rifles

NEEDED = Label("4+ to hit", theme.TEXT, theme.INK, theme.TAG)
SPARE = NEEDED._replace(text="East road", spare=True)
HERE, THERE = (100, 100), (100, 200)


@pytest.fixture
def labels():
    return Labels(Ui(Settings()), Box(0, 0, 400, 400))


def test_a_label_takes_a_captions_place_before_it_hides_a_base(labels):
    labels.place(SPARE, [THERE], [])
    assert labels.place(NEEDED, [HERE, THERE], [around(HERE, 20)]).center == THERE
    assert [label for label, _ in labels.placed] == [NEEDED]


def test_a_label_leaves_a_caption_alone_if_there_is_room(labels):
    labels.place(SPARE, [HERE], [])
    assert labels.place(NEEDED, [HERE, THERE], []).center == THERE
    assert len(labels.placed) == 2


def test_only_a_caption_is_left_out_for_want_of_room(labels):
    assert labels.place(SPARE, [HERE], [around(HERE, 20)]) is None
    assert labels.place(NEEDED, [HERE], [around(HERE, 20)]).center == HERE


def test_an_auras_name_keeps_off_a_base_on_its_ring(table):
    jammer = "j", "red", "smelter", "at = [[10, 10]]"
    driver = table(
        jammer,
        ("a", "red", "automata", "at = [[10, 17.3]]"),
        ("b", "blue", "automata", "at = [[40, 30]]"),
        faction="foundry",
    )
    pen = driver.battle.board._still._kept.pen
    (box,) = (box for label, box in pen.labels.placed if label.text == "Scrambler")
    assert box.collidelist(pen.bases) < 0


def test_a_stamina_test_that_cannot_fail_is_not_warned_of(table):
    far = "z", "blue", "wardens", "at = [[46, 34]]"
    for markers, warned in (1, False), (6, True):
        driver = table(("r", "red", "wardens", f"at = [[10, 10]]\nmarkers = [{markers}]"), far, faction="halcyon")
        assert ("Activating tests its stamina" in driver.text) == warned


def test_a_caption_gives_way_to_the_squad_that_would_stand_under_it(table):
    driver = table(rifles(at="[13, 9]"), FAR, objectives="[[15, 10]]")
    driver.point_at((11, 7))
    assert "1 – 0" in driver.ui.texts
    driver.point_at((15, 11.6))
    assert "1 – 0" not in driver.ui.texts
