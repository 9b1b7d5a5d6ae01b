import pygame

from game import Match
from game.formats.map_report import survey_of
from game.formats.maps import load_map
from game.formats.new_map import write_project
from game.ui.board.view import BoardView
from game.ui.maps.rules_view import rules_picture
from game.ui.scene import Scene
from tests.formats.tiled.sketch import MISSION, box, objects, write
from tests.ui.front_driver import FrontDriver


def differences(one, other):
    """The box round the pixels that differ."""
    changed = pygame.mask.from_threshold(one, 0, (8, 8, 8, 255), other)
    changed.invert()
    first, *rest = changed.get_bounding_rects()
    return first.unionall(rest)


def test_the_rules_view_draws_units_and_exits_where_they_are(tmp_path):
    survey = survey_of(load_map(write_project(tmp_path, mission=True).map))

    def drawn_for(part):
        without = survey._replace(synopsis=survey.synopsis._replace(**part))
        return differences(rules_picture(survey, (840, 480)), rules_picture(without, (840, 480)))

    picket, exit = drawn_for({"stands": survey.synopsis.stands[:2]}), drawn_for({"exits": ()})
    assert picket.collidepoint(36 * 20, 14 * 20) and picket.left > 33 * 20
    assert exit.contains(39 * 20, 6 * 20, 3 * 20, 8 * 20) and exit.left > 30 * 20


def test_a_label_is_written_on_the_table_in_play(tmp_path):
    class Table(Scene):
        def __init__(self, name):
            path = write(tmp_path, MISSION, objects(box("label", 24, 6, 0, 0, name=name)))
            self.board = BoardView(Match.new(path, 1).world)

        def draw(self, ui):
            self.board.draw(ui, ui.screen)

    def shown(name):
        with FrontDriver() as driver:
            driver.open(table := Table(name))
            return driver.ui.surface.copy(), table.board.camera.pixel((24, 6))

    (one, at), (other, _) = shown("Old mill"), shown("New mill")
    assert (written := differences(one, other)).collidepoint(at) and written.height < 30
