import shutil

import pytest

from game.formats.armies import load_army
from game.formats.army_writing import army_path, save_army
from game.formats.shelves import FACTIONS

NAMES = ["../../escape", "C:\\Windows\\x", "/etc/passwd", "CON", "...", "", 'a"\nb = 1', "軍" * 200, "𠀀" * 200, "\x00"]


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_name_stays_in_the_folder_and_reads_back(name, home):
    path, units = army_path(name), load_army("foundry").units
    assert path.resolve().parent == (home / "armies").resolve()
    assert path.stem.casefold() != "con"
    save_army(path, name, FACTIONS.find("foundry"), units)
    army = load_army(path)
    assert (army.name, army.cards, army.units) == (name or "army", "foundry", units)


def test_it_is_written_as_a_player_would_write_it():
    save_army(path := army_path("Mine"), "Mine", FACTIONS.find("league"), load_army("league").units[:1])
    assert path.read_text(encoding="utf-8").startswith('name = "Mine"\ncards = "league"\n\n[[units]]\ncard = "')


def test_a_players_faction_is_not_mistaken_for_the_shipped_one_of_its_name(home):
    (home / "factions").mkdir(parents=True)
    own = home / "factions" / "league.toml"
    shutil.copy(FACTIONS.find("halcyon"), own)
    save_army(path := army_path("Mine"), "Mine", own, units := load_army("halcyon").units)
    assert (load_army(path).cards, load_army(path).units) == ("../factions/league.toml", units)


def test_a_name_finds_the_file_that_a_player_made_for_it(home):
    (home / "armies").mkdir(parents=True)
    (own := home / "armies" / "Night_Watch.toml").touch()
    assert army_path("night watch") == own
