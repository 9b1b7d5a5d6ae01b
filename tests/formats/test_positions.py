import pytest

from game import BadInput
from tests.positions import box, scene, unit

RED, BLUE = unit("a", "rifles", (10, 10)), unit("b", "rifles", (20, 10))


@pytest.mark.parametrize(
    ("units", "keys", "message"),
    [
        ([RED, RED], {}, "units 2, id: 'a' is used twice"),
        ([unit("a b", "rifles", (1, 1))], {}, "must be one word"),
        ([unit("a", "rifles", (60, 10))], {}, "units 1, at: 60,10 is off the table"),
        ([RED, unit("b", "rifles", (10.2, 10))], {}, "a.1 stands on top of b.1"),
        ([unit("a", "rifles")], {}, "just one of 'at', 'reserve' and 'inside'"),
        ([unit("a", "rifles", (1, 1), markers=[12])], {}, "12 markers destroy"),
        ([unit("a", "rifles", (1, 1), markers=[1, 2])], {}, "one value a squad"),
        ([unit("a", "tankette", (5, 5), tray=3, models=4)], {}, "4 models do not fit"),
        ([unit("a", "rifles", inside="b.1"), BLUE], {}, "'b.1' is not a friendly transport"),
        ([RED, BLUE], {"turn": 7}, "turn 7 is after the last"),
        ([RED, BLUE], {"sise": [4, 4]}, "did you mean 'size'"),
        ([RED, BLUE], {"objectives": [[1]]}, "objectives 1: .* a list of 2 numbers"),
        ([RED, BLUE], {"zones": {"red": [0, 0, 1], "blue": [2, 2, 3, 3]}}, "zones, red: .* a list of 4 numbers"),
        ([RED, BLUE], {"terrain": [box("wods", 1, 1, 2, 2)]}, "terrain 1, class: .* did you mean 'woods'"),
        ([RED, BLUE], {"terrain": [box("woods", 1, 1, 1, 2)]}, "terrain 1, points: they enclose no area"),
        ([RED, BLUE], {"start": "turn", "dice": [9, 1]}, "dice: roll 1 is 9, which a d8 does not have"),
        ([RED, BLUE], {"dice": [4], "commands": ["activate a", "shoot a.1 b.1"]}, "dice: they ran out: roll 2"),
    ],
)
def test_a_bad_position_is_refused_with_its_place(units, keys, message):
    with pytest.raises(BadInput, match=f"scene.toml: .*{message}"):
        scene(*units, **keys)


def test_a_position_stops_at_its_first_illegal_command():
    match = scene(RED, BLUE, commands=["activate a", "move a.1 40,10", "done"])
    assert match.state()["waiting_for"] == "action"
