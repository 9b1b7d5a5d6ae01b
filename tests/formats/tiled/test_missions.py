"""Missions as authors draw them, rightly and wrongly."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from game import BadInput, Match
from game.formats.map_report import all_flaws, survey_of
from game.formats.maps import load_map
from game.formats.new_map import write_project
from tests.formats.tiled.sketch import MISSION, box, line, objects, properties, tag, write

HERE = Path(__file__).parent


def thing(kind, id, name="", at=(20, 10), size=(0, 0), **values):
    return box(kind, *at, *size, properties(**values), id=id, name=name)


def unit(id, name="", at=(5, 5), side="red", card="walker", **values):
    return thing("unit", id, name, at, side=side, card=card, **{"faction": "cards.toml"} | values)


def trigger(id, name="", when="turn", **values):
    return thing("trigger", id, name, when=when, **values)


def area(id, name="Yard", at=(10, 2), size=(6, 6), kind="area", **values):
    return thing(kind, id, name, at, size, **values)


SCOUTS, GUARDS = unit(1, "Scouts", squads=2), unit(2, "Guards", (40, 30), "blue")
WELL = thing("objective", 3, "Well", (24, 18))


@pytest.fixture
def draw(tmp_path):
    shutil.copy(HERE / "missions" / "cards.toml", tmp_path)

    def draw(*things, base=(SCOUTS, GUARDS, WELL), layers=(), **values):
        return write(tmp_path, properties(**{"mission": "true"} | values), objects(*base, *things), *layers)

    return draw


def warnings(path):
    return [flaw.text for flaw in all_flaws(load_map(path))]


def idle(match, until=None):
    """Nobody does anything, until that turn begins or the match ends."""
    while not match.state()["winner"] and match.state()["turn"] != until:
        match.apply(next(line for each in match.world.units() if not match.refusal(line := f"activate {each.id}")))
        match.apply("done")
    return match.state()


REFUSED = {
    "who": ([trigger(9, when="alive", who="Scots")], "no unit has that name; did you mean 'Scouts'?"),
    "leader": ([trigger(9, when="alive", who="red leder")], "did you mean 'red leader'?"),
    "where": ([area(8), trigger(9, when="clear", who="red", where="Yrad")], "did you mean 'Yard'?"),
    "where is another kind": ([trigger(9, when="inside", who="red", where="Well")], "the name of an objective"),
    "objective": ([trigger(9, when="holds", who="red", where="Wel")], "did you mean 'Well'?"),
    "after": ([trigger(8, "Dawn"), trigger(9, after="Dwan")], "did you mean 'Dawn'?"),
    "unless": ([trigger(8, "Dawn"), trigger(9, unless="Dwan")], "did you mean 'Dawn'?"),
    "arrives": ([trigger(8, "Dawn"), unit(9, arrives="Dwan")], "did you mean 'Dawn'?"),
    "an exit's after": ([trigger(8, "Dawn"), area(9, kind="exit", side="red", after="Dwan")], "did you mean 'Dawn'?"),
    "an exit's who": ([area(9, kind="exit", side="red", who="Scots")], "did you mean 'Scouts'?"),
    "an objective's after": ([trigger(8, "Dawn"), thing("objective", 9, after="Dwan")], "did you mean 'Dawn'?"),
    "inside": ([unit(8, "Bus", card="truck"), unit(9, inside="Buss")], "did you mean 'Bus'?"),
    "full": ([unit(8, "Bus", card="truck"), unit(9, inside="Bus", squads=3)], "no transport of that name has room"),
    "card": ([unit(9, card="wlaker")], "did you mean 'walker'?"),
    "another faction's card": ([unit(9, faction="league", card="seekers")], "but 'halcyon' has"),
    "faction": ([unit(9, faction="leage")], "did you mean 'league'?"),
    "side": ([unit(9, side="rde")], "did you mean 'red'?"),
    "when": ([trigger(9, when="destoryed")], "did you mean 'destroyed'?"),
    "check": ([trigger(9, check="turn ends")], "did you mean 'turn end'?"),
    "points": ([trigger(9, side="red", points=101)], "'points' is '101'"),
    "fraction": ([trigger(9, count=1.5)], "a whole number"),
    "wins": ([trigger(9, side="red", wins="red")], "must be true or false"),
    "markers": ([unit(9, markers=10)], "would destroy a squad of stamina 10"),
    "no when": ([thing("trigger", 9)], "needs the property 'when'"),
    "no who": ([trigger(9, when="destroyed")], "needs the property 'who'"),
    "no where": ([trigger(9, when="inside", who="red")], "needs the property 'where'"),
    "who is no side": ([trigger(9, when="score", who="Scouts")], "needs a side as its 'who'"),
    "points for nobody": ([trigger(9, points=1)], "has 'points', and so needs the property 'side'"),
    "wins for nobody": ([trigger(9, wins="true")], "has 'wins', and so needs the property 'side'"),
    "star for nobody": ([trigger(9, star="true")], "has 'star', and so needs the property 'side'"),
    "an exit for nobody": ([area(9, kind="exit")], "needs the property 'side'"),
    "an area that is a point": ([area(9, size=(0, 0))], "covers no part of the table"),
    "count of squads": ([trigger(9, when="destroyed", who="Scouts", count=3)], "'Scouts' is only 2 squads"),
    "count of objectives": ([trigger(9, when="holds", who="red", where="Well", count=2)], "only 1 objective"),
    "count with no exit": ([trigger(9, when="exited", who="red")], "an exit for none"),
    "count of score": ([trigger(9, when="score", who="red", count=6)], "red can score at most 5"),
    "circle of one": ([trigger(9, "A", after="a")], "'A' waits for 'A'"),
    "circle": (
        [trigger(8, "C", after="A"), trigger(9, "A", after="B"), trigger(10, "B", after="A")],
        "'A' waits for 'B', which waits for 'A'",
    ),
    "named as a side": ([unit(9, " BLUE ")], "cannot be named"),
    "named as a leader": ([unit(9, "Red leader")], "cannot be named"),
}


@pytest.mark.parametrize(("things", "words"), REFUSED.values(), ids=REFUSED)
def test_is_refused_with_the_objects_id(draw, things, words):
    with pytest.raises(BadInput) as refusal:
        Match.new(draw(*things), 1)
    assert "object 9" in refusal.value.place and words in refusal.value.cause


def test_a_side_of_nothing_but_structures_is_refused_unless_it_brings_an_army(draw):
    base = SCOUTS, unit(9, at=(30, 30), side="blue", card="depot")
    with pytest.raises(BadInput, match=r"object 9.*nothing but structures"):
        Match.new(draw(base=base), 1)
    zone = area(10, kind="deployment", at=(40, 0), size=(8, 36), side="blue")
    assert Match.new(draw(zone, base=base), 1).state()["waiting_for"] == "deploy"


def test_the_limits_are_500_triggers_and_200_squads(draw):
    triggers = [trigger(10 + n) for n in range(501)]
    assert len(Match.new(draw(*triggers[:500]), 1).state()["fired"]) == 500
    with pytest.raises(BadInput, match=r"object 510.*limit is 500"):
        Match.new(draw(*triggers), 1)
    late = [unit(10 + n, arrives=6) for n in range(199)]
    assert len(Match.new(draw(*late[:198]), 1).state()["squads"]) == 201
    with pytest.raises(BadInput, match=r"object 208.*limit of 200"):
        Match.new(draw(*late), 1)


def test_a_side_that_brings_no_army_cannot_be_given_one(draw):
    with pytest.raises(BadInput, match="red brings no army"):
        Match.new(draw(), 1, red_army="league")
    with pytest.raises(BadInput, match="blue brings no army"):
        Match.new(draw(blue_army="league"), 1)


FAR = {"at": (44, 0), "size": (4, 4)}
CLIFF = line("rock", [(42, 0), (42, 6), (48, 6)])
WARNED = {
    "a far exit": ([area(9, kind="exit", side="red", **FAR)], {"turns": 2}, "can reach this exit in the 2 turns"),
    "an exit cut off": ([CLIFF, area(9, kind="exit", side="red", **FAR)], {}, "can reach this exit"),
    "a far area": (
        [area(9, **FAR), trigger(10, when="inside", who="Scouts", where="Yard", say="Here")],
        {"turns": 2},
        "no squad of Scouts can reach this area",
    ),
    "a late trigger": ([trigger(9, count=7, say="Late")], {}, "turn 7, which is after the last"),
    "a late arrival": ([unit(9, arrives=7)], {}, "turn 7, which is after the last"),
    "a late objective": ([thing("objective", 9, from_turn=7)], {}, "turn 7, which is after the last"),
    "no effect": ([trigger(9, "Idle")], {}, "no effect, and nothing waits for it"),
    "moved": ([box("rock", 18, 24, 4, 4), unit(9, at=(20, 26))], {}, "is moved 3.0 inches"),
    "a misspelt property": ([trigger(9, say="Hello", repeet="true")], {}, "did you mean 'repeat'?"),
    "a misspelt speaker": ([trigger(9, say="Hello", speaker="Scout")], {}, "did you mean 'Scouts'?"),
    "a misspelt class": ([thing("triger", 9)], {}, "did you mean 'trigger'?"),
}


@pytest.mark.parametrize(("things", "values", "words"), WARNED.values(), ids=WARNED)
def test_is_warned_of_with_the_objects_id(draw, things, values, words):
    [warning] = warnings(draw(*things, **values))
    assert "object 9" in warning and words in warning


def test_a_side_with_no_way_to_win_is_warned_of(draw):
    [warning] = warnings(draw(trigger(9, count=3, side="red", wins="true"), base=(SCOUTS, GUARDS)))
    assert warning.startswith("blue has no way to win but a wipe-out")


@pytest.mark.parametrize("said", ["1", "yes", "Hold the bridge", "false"])
def test_only_true_makes_a_mission(draw, said):
    loaded = load_map(draw(base=[SCOUTS], layers=[MISSION], mission=said))
    assert loaded.drawn is None
    assert ["not true or false" in each for each in loaded.warnings] == [True] * (said != "false") + [False]
    assert "object 1" in loaded.warnings[-1] and "only in a mission" in loaded.warnings[-1]


def test_a_group_gives_its_properties_to_all_but_an_objectives_side(draw):
    inner = objects(thing("", 9, "Late", (20, 20), card="walker"), thing("objective", 10, "Gate"), name="Unit")
    given = properties(side="Blue", faction="cards.toml", arrives=2, points=3)
    loaded = load_map(draw(layers=[tag("group", given, inner, name="Relief", offsetx=50)]))
    late, gate = loaded.drawn.units[-1], loaded.drawn.mission.objectives[-1]
    assert (late.side, late.post.at, late.post.arrives, gate.points, gate.side) == ("blue", (25, 20), 2, 3, None)


def test_a_blank_takes_off_what_a_template_gave(draw, tmp_path):
    (tmp_path / "own.tx").write_text(tag("template", tag("object", properties(side="red"), type="objective")))
    placed = tag("object", id=8, template="own.tx"), tag("object", properties(side=""), id=9, template="own.tx")
    assert [each.side for each in load_map(draw(*placed)).drawn.mission.objectives] == [None, "red", None]


def test_a_link_to_an_object_stands_for_its_name(draw):
    def linked(id):
        link = tag("property", name="who", type="object", value=id)
        said = tag("properties", link, tag("property", name="when", value="alive"))
        return draw(unit(8), tag("object", said, id=9, type="trigger"))

    assert load_map(linked(2)).drawn.mission.triggers[0].who == "Guards"
    for id, words in (8, "has no name"), (77, "is gone"):
        with pytest.raises(BadInput, match=f"object 9: its 'who' points at object {id}, which {words}"):
            load_map(linked(id))


def test_order_is_by_id_even_as_a_script_writes_it(draw):
    assert Match.new(draw(trigger("10.0", "Second"), trigger("9.0", "First")), 1).state()["fired"] == [
        "First",
        "Second",
    ]


def test_a_match_goes_on_with_nobody_to_activate(draw):
    late = unit(1, arrives=100), unit(2, at=(40, 30), side="blue", arrives="Dusk"), trigger(3, "Dusk", count=99)
    assert Match.new(draw(base=late, turns=100), 1).state()["winner"] == "red"
    state = Match.new(draw(unit(4, at=(40, 5), side="blue", arrives=100), base=late, turns=100), 1).state()
    assert (state["turn"], state["squads"]["b1.1"]["at"], state["squads"]["r1.1"]["place"]) == (99, [40, 30], "waiting")


def test_arrivals_follow_the_turns_first_check_and_are_checked_again(draw):
    seen = trigger(6, "Seen", "inside", who="Late", where="Yard")
    path = draw(area(4), trigger(5, "Dawn", count=2), seen, unit(7, "Late", (12, 4), arrives="dawn"))
    assert idle(Match.new(path, 1), until=2)["fired"] == ["Dawn", "Seen"]


def test_a_star_counts_once_and_a_late_one_gives_nothing_else(draw):
    every = trigger(4, "Each", "alive", who="red", each="true", repeat="true", side="red", star="true", points=1)
    late = trigger(5, "Late", check="match end", side="red", star="true", points=50, wins="true")
    state = idle(Match.new(draw(every, late, trigger(6, "End", count=2, side="blue", wins="true")), 1))
    assert (state["winner"], state["score"]["red"], state["stars"]) == ("blue", 4, {"red": 2, "blue": 0})
    assert state["fired"] == [*["Each"] * 4, "End", "Late"]


def test_a_save_holds_the_whole_mission(draw, tmp_path):
    match = Match.new(path := draw(unit(8, arrives="Dawn"), trigger(9, "Dawn", count=3, side="red", points=2)), 1)
    match.save(tmp_path / "save.json")
    path.unlink()
    (tmp_path / "cards.toml").unlink()
    state = idle(Match.load(tmp_path / "save.json"))
    assert (state["score"]["red"], state["squads"]["r2.1"]["place"]) == (2, "table")


@pytest.fixture
def ambush(tmp_path):
    """The manual's ambush, as Tiled 1.8 saved it."""
    write_project(tmp_path)
    return Path(shutil.copy(HERE / "ambush.tmx", tmp_path))


def test_the_manuals_ambush_is_told_in_words(ambush):
    survey = survey_of(load_map(ambush))
    assert survey.flaws == []
    assert survey.synopsis.goals["red"][1] == "Star: all 3 Convoy squads still alive when the match ends"
    raiders = survey.synopsis.stands[-1]
    assert (raiders.name, len(raiders.spots), "Bridge" in raiders.arrives) == ("Raiders", 2, True)
    assert "then Escort says “They have seen us.”" in dict(survey.synopsis.triggers)[16]


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("options", [[], ["--detach-templates", "--resolve-types-and-properties"]])
def test_the_ambush_means_the_same_as_tiled_exports_it(ambush, options):
    headless = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(ambush.parent)}
    command = ["tiled", *options, "--export-map", "json", ambush, ambush.with_suffix(".tmj")]
    subprocess.run(command, check=True, capture_output=True, env=headless)
    one, other = (survey_of(load_map(ambush.with_suffix(suffix))) for suffix in (".tmx", ".tmj"))
    assert (other.flaws, other.synopsis.goals, other.synopsis.triggers) == (
        [],
        one.synopsis.goals,
        one.synopsis.triggers,
    )
    assert [each.about for each in other.synopsis.stands] == [each.about for each in one.synopsis.stands]
