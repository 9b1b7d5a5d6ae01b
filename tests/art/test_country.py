import pytest

from game.art.country import Place, paint_country
from game.formats.generator.layouts import LAYOUTS
from game.formats.themes import shipped_theme

SIZE = 240, 160


@pytest.mark.parametrize(("ground", "wet"), [("river", True), ("ridge", False)])
def test_a_river_runs_through_a_site_that_is_on_one(ground, wet):
    picture = paint_country([Place((0.1, 0.7), ground)], shipped_theme(), 1, SIZE)
    near = (picture.get_at((x, 112)) for x in range(20, 29))
    assert any(colour.b > colour.r + 20 for colour in near) == wet


@pytest.mark.parametrize("at", [(0, 0), (1, 1)])
def test_sites_of_every_kind_may_share_a_corner(at):
    picture = paint_country([Place(at, ground) for ground in LAYOUTS], shipped_theme("night"), 1, SIZE)
    assert picture.size == SIZE and picture.get_at((120, 80))[:3] != (0, 0, 0)
