import json
import re
from typing import get_args

import pytest

from game import BadInput
from game.cli.main import main
from game.formats.armies import load_army
from game.formats.factions import load_faction
from game.formats.shelves import ARMIES, FACTIONS
from game.rules.abilities.hooks import ABILITIES
from game.table.terrain import Movement
from tests.positions import CARDS

ARMY = """name = "Première patrouille"
cards = "cards.toml"

[[units]]
card = "rifles"
squads = 2

[[units]]
card = "buggy"
tray = 3
"""


@pytest.fixture
def write(tmp_path):
    def files(army=ARMY, cards=None, encoding="utf-8"):
        (tmp_path / "cards.toml").write_bytes((cards or CARDS.read_text(encoding="utf-8")).encode(encoding))
        (tmp_path / "army.toml").write_bytes(army.encode(encoding))
        return tmp_path / "army.toml"

    return files


def test_check_army_prints_units_and_points(write, capsys):
    assert main(["check-army", str(write()), "--json"]) == 0
    units = [{"card": "rifles", "squads": 2, "points": 20}, {"card": "buggy", "squads": 1, "points": 17, "tray": 3}]
    assert json.loads(capsys.readouterr().out) == {
        "name": "Première patrouille",
        "points": 37,
        "squads": 3,
        "units": units,
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_files_read_the_same_however_they_were_saved(write, encoding):
    clean = load_army(write())
    assert load_army(write(ARMY.replace("\n", "\r\n"), encoding=encoding)) == clean


def test_an_accent_is_the_same_whether_it_is_one_character_or_two(write):
    cards = CARDS.read_text(encoding="utf-8").replace('name = "Rifles"', 'name = "L\u00e9gion"')
    assert load_army(write(ARMY.replace("rifles", "Le\u0301gion"), cards)).units[0].key == "rifles"


def test_letter_case_never_matters(write):
    clean = load_army(write())
    cards = CARDS.read_text(encoding="utf-8")
    for word in ("[rifles]", "infantry", "stamina", "rapid_fire", "weapon"):
        cards = cards.replace(word, word.upper())
    army = (
        ARMY.replace("units", "Units")
        .replace('card = "rifles"', 'CARD = " Rifles"')
        .replace("cards.toml", ".\\\\Cards.TOML")
    )
    assert load_army(write(army, cards)).units == clean.units


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("squads", "sqauds", "units 1: 'sqauds' is not a known key; did you mean 'squads'"),
        ('"rifles"', '"rifels"', "units 1, card: there is no card 'rifels'; did you mean 'rifles'"),
        ("squads = 2", "squads = 4", "units 1, squads: '4' .* limit of 3"),
        ("squads = 2", "squads = 2\nSquads = 1", "'squads' is given twice"),
        ('"rifles"', "“rifles”", "line 5, column 8: .*the character there is LEFT DOUBLE QUOTATION MARK"),
        ("squads = 2", "squads =\xa02", "line 6, column 9: .*the character there is NO-BREAK SPACE"),
        pytest.param(ARMY, "\n", "the file is empty", id="empty"),
        ("squads = 2", "tray = 3", "units 1, tray: .* has no tray"),
        ("tray = 3", "tray = 4", "units 2, tray: '4' .* one of 1, 3, 5"),
        ("tray = 3", "squads = 3", "units 2, squads: .* takes tray"),
        ("squads = 2", "squads = ", "line 6, column 10: `squads =` is not valid TOML: invalid value"),
        ("cards.toml", "leage", "cards: 'leage'.* did you mean 'league'"),
        ("tray = 3", "tray = 3\n" + '[[units]]\ncard = "rifles"\n' * 198, "201 squads is past the limit of 200"),
        ("tray = 3", "#" * 2**20, "limit is 1 MiB"),
        ("tray = 3", "x = " + "[" * 9999, "nested too deeply"),
        ("tray = 3", "x." * 99999 + "x = 1", "nested too deeply"),
        ("tray = 3", "tray = " + "9" * 9999, "thousands of digits"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_army_is_refused_with_its_place(write, old, new, message):
    with pytest.raises(BadInput, match=f"army.toml: .*{message}"):
        load_army(write(ARMY.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("dice = 3", "dice = 10000", r"\[rifles\], weapon, dice: '10000' .* limit of 40"),
        ("range = 18", "range = -18", "weapon, range: '-18' .* from 0"),
        ("range = 18, ", "", "'range' is missing"),
        ("base = 1.0", "base = nan", "base: 'nan'"),
        ("base = 1.0", "base = inf", "base: 'inf'"),
        ("aim = 4", "aim = true", "aim: 'true'"),
        ("aim = 4\n", "", "'aim' is missing"),
        ("armor", "armour", "did you mean 'armor'"),
        ("rapid_fire", "\uff41\uff50", "did you mean 'ap'"),
        ("rapid_fire", "rapidfire", "did you mean 'rapid_fire'"),
        ("sr = 2", "sr = 2\ntransport = 2", "only a card with vehicle"),
    ],
)
def test_a_bad_card_is_refused_with_its_place(write, old, new, message):
    with pytest.raises(BadInput, match=f"cards.toml: .*{message}"):
        load_army(write(cards=CARDS.read_text(encoding="utf-8").replace(old, new, 1)))


def test_a_name_cannot_send_codes_to_the_terminal(write, capsys):
    main(["check-army", str(write(ARMY.replace("Première", "\\u001b[2J")))])
    assert capsys.readouterr().out.startswith("\\x1b[2J patrouille: 37 points")


def test_the_shipped_factions_use_every_tabletop_ability_and_movement():
    cards = [card for name in FACTIONS.shipped() for card in load_faction(name).cards.values()]
    used = {word for card in cards for word in (*card.abilities, *card.weapon.abilities, card.movement, card.group)}
    tabletop = {key for key, ability in ABILITIES.items() if not ability.ruling}
    assert used >= {*tabletop, *get_args(Movement), "platoon", "squadron"} - {"static"}
    assert used >= {"scrambler", "spotter", "braced"}


def test_each_faction_has_two_ready_armies_at_each_size_and_none_is_over_its_points():
    armies = [load_army(name) for name in ARMIES.shipped()]
    sizes = sorted((army.cards, army.allowed) for army in armies)
    assert sizes == sorted([(name, size) for name in FACTIONS.shipped() for size in (120, 240)] * 2)
    assert [army.name for army in armies if army.overspent] == []


@pytest.mark.parametrize(
    ("limit", "units", "warning"),
    [("", 4, "8 over its 120"), ("", 5, None), ("limit = 130", 4, None), ("limit = 50", 2, "14 over its 50")],
)
def test_an_army_over_its_points_says_so_and_loads(write, capsys, limit, units, warning):
    cards = re.sub(r"(?m)^points = .*", "points = 32", CARDS.read_text(encoding="utf-8"))
    army = write(f'cards = "cards.toml"\n{limit}\n' + '[[units]]\ncard = "rifles"\n' * units, cards)
    assert main(["check-army", str(army)]) == 0
    assert re.findall(r"Warning: it is (.*) points", capsys.readouterr().out) == [warning] * bool(warning)
