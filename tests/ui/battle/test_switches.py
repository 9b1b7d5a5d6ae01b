"""What each switch of a ruleset, and each of our own abilities, needs of the battle screen."""

import math

import pytest

from game.rules.phrases import percent
from tests.ui.battle.table_driver import TableDriver, position

STANDARD, SOURCE = '"standard"', '"source"'
RUINS = '[{ class = "ruins", points = [[8, 11], [12, 11], [12, 13.5], [8, 13.5]] }]'
CARD = "points = 10\nmovement = 'infantry'\nbase = 2.0\naim = 4\narmor = 5\nstamina = 9\nsr = 2\n"
CARDS = f"""name = "Proving ground"
[plain]
{CARD}weapon = {{ range = 24, dice = 3, power = 1 }}
[jammer]
{CARD}abilities = ["scrambler"]
weapon = {{ range = 24, dice = 3, power = 1 }}
[scout]
{CARD}abilities = ["spotter"]
weapon = {{ range = 24, dice = 1, power = 0 }}
[cannon]
{CARD}weapon = {{ range = 24, dice = 3, power = 1, abilities = ["braced"] }}
"""


def lone(id, side, x, y, card="rifles", more=""):
    return id, side, card, f"at = [[{x}, {y}]]\n{more}"


@pytest.fixture
def table(tmp_path):
    drivers = []
    (tmp_path / "own.toml").write_text(CARDS, encoding="utf-8")

    def lay(*units, **keys):
        drivers.append(TableDriver(position(tmp_path, units, **keys)))
        return drivers[-1]

    yield lay
    for driver in drivers:
        driver.app.shut()


def shown(driver):
    """With every panel painted afresh."""
    driver.resize((1280, 721 if driver.app.window.size[1] == 720 else 720))
    return driver.text


@pytest.mark.parametrize(("key", "first"), [("go_first", "Red"), ("go_second", "Blue")])
def test_the_rolls_winner_chooses_who_goes_first_and_so_who_wins_ties(table, key, first):
    units = lone("a", "red", 10, 10), lone("b", "blue", 10, 15)
    driver = table(*units, ruleset=STANDARD, start='"turn"', turn=2, objectives=[[10, 12]], dice=[8, 1])
    assert "Tied now: A" in shown(driver) and driver.battle.controls.selected is None
    assert driver.battle.board.holders() == (None,)
    driver.key(key)
    assert driver.world.decision.side == first.lower()
    assert f"{first} holds it on a tie" in shown(driver) and "wins ties" in driver.text


def test_a_move_preview_tells_a_lost_tie_from_being_outnumbered(table):
    units = lone("a", "red", 10, 4), lone("b", "blue", 10, 15)
    driver = table(*units, ruleset=STANDARD, priority='"blue"', objectives=[[10, 12]])
    driver.tap("a.1")
    driver.point_at((10, 9))
    assert "Loses the tie at A" in shown(driver)


def test_a_go_that_cannot_end_says_why_and_costs_the_acting_unit_nothing(table):
    driver = table(lone("a", "red", 10, 10), lone("b", "red", 10, 20), lone("z", "blue", 46, 34), ruleset=STANDARD)
    driver.tap("a.1")
    driver.tap((12, 10))
    assert "Red has 1 unit, and the enemy 1 (A1)" in driver.unavailable("End go")
    driver.key("confirm")
    assert driver.lines[-1].startswith("move")
    driver.key("end_unit")
    assert "ends early only while" in shown(driver) and "To spend a unit on nothing" in driver.text


def test_an_outnumbered_side_may_end_its_go_in_the_middle_of_a_unit(table):
    enemies = [lone(f"z{number}", "blue", 46, 4 * number) for number in range(1, 5)]
    driver = table(lone("a", "red", 10, 10), lone("b", "red", 10, 20), *enemies, ruleset=STANDARD)
    driver.tap("a.1")
    driver.tap((12, 10))
    driver.key("confirm")
    assert driver.lines[-2:] == ["done", "pass"]


@pytest.mark.parametrize(("key", "answer"), [("shoot", "fire"), ("wait", "wait")])
def test_a_charged_squad_is_asked_with_the_odds_of_each_answer(table, key, answer):
    driver = table(lone("a", "red", 10, 10), lone("b", "blue", 10, 15), ruleset=SOURCE, seed=1)
    driver.tap("a.1")
    driver.key("charge")
    driver.tap("b.1")
    halted = percent(1 - driver.match.odds("fire").markers[0])
    assert f"0%\n{halted}\nCharge halted (F3)" in shown(driver)
    driver.tap((14, 10))
    driver.key(key)
    assert driver.lines[1:3] == ["charge a.1 b.1", answer]


def test_a_charges_preview_has_the_cover_where_the_charger_makes_contact(table):
    driver = table(lone("a", "red", 10, 9), lone("b", "blue", 10, 14.5), ruleset=SOURCE, terrain=RUINS)
    driver.tap("a.1")
    driver.key("charge")
    driver.point_at("b.1")
    assert "5 at 6+\nIt strikes back (F5)\n−2 heavy cover (R2)" in shown(driver)


def test_a_unit_drops_with_one_click_on_any_point(table):
    units = ("j", "red", "jumpers", "squads = 2\nreserve = true"), lone("b", "blue", 20, 15, "wardens")
    dice = [8, 1, 1, 1, 4, 4, 90]
    driver = table(*units, faction="halcyon", ruleset='{ drop = "unit" }', start='"turn"', turn=2, dice=dice)
    driver.point_at("b.1")
    assert "The whole unit scatters" in shown(driver)
    driver.tap("b.1")
    assert len(driver.lines) == 1 and math.dist(driver.world.squad("j.1").at, (28, 15)) < 0.1
    assert driver.world.squad("j.2").on_table


def test_the_log_says_that_one_squad_in_terrain_costs_its_unit_the_landing_shot(table):
    units = ("j", "red", "jumpers", "squads = 2\nreserve = true"), lone("b", "blue", 20, 15, "wardens")
    keys = {"start": '"turn"', "turn": 2, "terrain": RUINS, "dice": [8, 1, 1, 1, 1, 1, 90]}
    driver = table(*units, faction="halcyon", ruleset='{ drop = "unit" }', **keys)
    driver.tap((8, 13))
    assert "its whole unit has no shot" in shown(driver)


def test_a_unit_that_lands_is_kept_for_later_with_one_press(table):
    units = ("j", "red", "jumpers", "reserve = true"), lone("b", "blue", 20, 15, "wardens")
    keys = {"start": '"turn"', "turn": 2, "dice": [8, 1, 1, 1, 1, 1, 90]}
    driver = table(*units, faction="halcyon", ruleset='{ landing = "ready" }', **keys)
    driver.tap((8, 13))
    driver.click("Act later")
    assert driver.match.refusal("activate j") is None


def test_the_pause_menu_names_the_ruleset_and_nobody_wins_ties_without_objectives(table):
    driver = table(lone("a", "red", 10, 10), lone("z", "blue", 46, 34), ruleset=STANDARD)
    assert "wins ties" not in shown(driver)
    driver.key("back")
    assert "Ruleset: standard" in driver.text


def test_free_units_show_the_slots_that_the_go_has_fixed(table):
    driver = table(lone("a", "red", 10, 10), lone("b", "red", 10, 20), lone("z", "blue", 25, 20), ruleset=SOURCE)
    driver.tap("a.1")
    driver.point_at((19, 10))
    assert "The rest of this go could then only Move (A5)" in shown(driver)
    driver.tap((19, 10))
    driver.point_at("b.1")
    assert shown(driver).count("For the whole go") == 2 and "which chose Move and Move (A5)" in driver.text
    driver.tap((30, 5), 3)
    driver.point_at("z.1")
    assert "For the whole go" not in shown(driver)
    driver.tap("b.1")
    assert shown(driver).count("For the whole go") == 2
    assert "Squads of a go act alike" in driver.unavailable("Shoot")


def test_tips_have_the_rulesets_numbers(table):
    rules = "{ regroup = 5, holding_range = 4.5 }"
    driver = table(lone("a", "red", 10, 10), lone("z", "blue", 46, 34), ruleset=rules, objectives=[[20, 20]])
    driver.tap("a.1")
    for button, words in ("Regroup", "up to 5 markers"), ("Score", "within 4.5″"):
        driver.hover(button)
        driver.until(lambda: words in driver.text, 20)  # noqa: B023


def test_an_aura_is_ringed_and_named_in_the_working_until_its_bearer_is_suppressed(table, tmp_path):
    for suppressed in "true", "false":
        jammer = lone("j", "blue", 22, 14, "jammer", f"suppressed = [{suppressed}]")
        driver = table(
            lone("a", "red", 10, 10, "plain"), lone("b", "blue", 22, 10, "plain"), jammer, faction=tmp_path / "own"
        )
        driver.tap("a.1")
        driver.point_at("b.1")
        assert (
            ("scrambled (x3)" in shown(driver).lower()) == ("Scrambler" in driver.ui.texts) == (suppressed == "false")
        )


def test_a_spotted_squad_has_a_badge_and_the_working_names_each_ability(table, tmp_path):
    units = lone("s", "red", 22, 8, "scout"), lone("c", "red", 22, 14, "cannon"), lone("b", "blue", 10, 12, "plain")
    driver = table(*units, faction=tmp_path / "own", terrain=RUINS, dice=[1])
    driver.tap("s.1")
    driver.tap("b.1")
    assert "Spotted" in shown(driver).splitlines()
    driver.tap("c.1")
    driver.point_at("b.1")
    assert all(words in shown(driver) for words in ("Spotted: no cover (X4)", "Braced: +2 power (X5)"))
