"""A campaign's files, as people write them."""

import json
import re
from pathlib import Path

import pytest

from game import BadInput
from game.campaign import simulating, terms
from game.campaign.battles import scenario_of
from game.campaign.choices import Read, choose
from game.campaign.offers import offer_at
from game.campaign.outset import begin
from game.campaign.reading import campaign_folders, load_campaign
from game.cli import arguments
from game.cli.main import main
from game.formats.factions import load_faction
from tests.campaign.samples import after, plain, written

MISSION = """<map orientation="orthogonal" width="30" height="24" tilewidth="32" tileheight="32">
<properties><property name="mission" type="bool" value="true"/><property name="title" value="The Gate"/>
<property name="player" value="{player}"/></properties><objectgroup name="Mission">
<object id="1" type="deployment" x="0" y="0" width="192" height="768">{red}</object>
<object id="2" type="objective" x="480" y="384"><point/></object>
<object id="3" type="unit" name="Guns" x="800" y="200">{guns}<point/></object>
<object id="4" type="unit" name="Watch" x="800" y="500">{guns}<point/></object>
<object id="5" type="trigger" name="Silenced" x="0" y="0">{silenced}<point/></object>
</objectgroup></map>"""


def properties(**values):
    each = (f"<property name={key!r} value={value!r}/>" for key, value in values.items())
    return f"<properties>{''.join(each)}</properties>"


def with_a_set_piece(folder, player="red", removes=("guns",)):
    data = plain()
    data["sites"][0]["advantage"] = "Guns spiked"
    changes = [
        {"with": "guns SPIKED", "text": "Gone.", "removes": removes, "allies": [{"card": "rifles", "name": "Kin"}]},
        {"without": "Guns spiked", "text": "Less time.", "turns": -1},
    ]
    data["sites"][-1] = {"name": "Keep", "at": [90, 50], "battles": [8], "map": "gate.tmx", "changes": changes}
    parts = {
        "red": properties(side="red"),
        "guns": properties(side="blue", faction="cards.toml", card="gunners"),
        "silenced": properties(when="destroyed", who="Guns", side="red", points="1"),
    }
    (written(folder, data) / "gate.tmx").write_text(MISSION.format(player=player, **parts), encoding="utf-8")
    return folder


def test_an_earlier_win_changes_the_set_piece(tmp_path):
    campaign = load_campaign(with_a_set_piece(tmp_path))
    run = choose(begin(campaign, 1), Read())
    spiking = [offer.site.advantage for offer in run.offers].index("Guns spiked")
    seen = []
    for outcome in ("lost", "won"):
        later = after(run, outcome, offer=spiking)
        scenario = scenario_of(later, offer := offer_at(later, campaign.set_piece, "even"))
        called, names = ({getattr(unit, key) for unit in scenario.forces} for key in ("called", "name"))
        seen.append((offer.mission, "Guns" in called, len(scenario.mission.triggers), "Kin" in names, scenario.turns))
    assert seen == [("The Gate", True, 1, False, 5), ("The Gate", False, 0, True, 6)]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"player": "blue"}, "sites 10, map: gate.tmx: the company plays blue, which has no deployment zone"),
        (
            {"removes": ["Gnus"]},
            "sites 10, changes 1, removes: there is no placed unit or trigger 'Gnus'; did you mean 'Guns'",
        ),
        ({"removes": ["Guns", "Watch"]}, "with 'Guns spiked': the enemy has no unit and no deployment zone"),
    ],
)
def test_a_faulty_mission_is_refused(tmp_path, keys, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        load_campaign(with_a_set_piece(tmp_path, **keys))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (
            "faction",
            "leage",
            "faction: 'leage': there is no such file, and no faction of that name; did you mean 'league'",
        ),
        ("squads.1.card", "rifels", "squads 2, card: there is no card 'rifels'; did you mean 'rifles'"),
        ("squads.0.squads", 2, "squads 1: each of the company's squads is an entry of its own"),
        ("squads.0.upgrades", ["low pass"], "squads 1: the upgrade 'low_pass' does not suit 'rifles'"),
        ("rival.doctrine", ["shock"], "rival, doctrine: there is no upgrade 'shock'; did you mean"),
        ("enemies.0.name", "crow", "enemies 1, name: 'crow' is empty or is already used"),
        ("squads", [{"card": "tank"}] * 2, "limit: the two cheapest squads cost"),
        (
            "sites.2.missions",
            ["convoi"],
            "sites 3, missions: there is no standard mission 'convoi'; did you mean 'convoy'",
        ),
        ("sites.2.terrain", "rivr", "sites 3, terrain: there is no terrain 'rivr'; did you mean 'river'"),
        ("sites.2.enemy", "Raider", "sites 3, enemy: there is no enemy 'Raider'; did you mean 'Raiders'"),
        ("sites.2.battles", [9], "sites 3, battles 1: '9' is not allowed here"),
        ("sites.2.battles", [8], "sites: exactly one site is the set piece"),
        ("sites.9.map", "gone.tmx", "sites 10, map: "),
        (
            "sites.9.changes",
            [{"with": "Luck", "text": "x"}],
            "changes 1, with: there is no site with the advantage 'Luck'",
        ),
        ("sites", [*plain()["sites"][2:]], "sites: battle 7 needs 2 sites to offer, and could have only 1 left"),
        ("upgrades", [{"key": "a", "name": "A", "kind": "drill", "grants": ["dorp"]}], "did you mean 'drop'"),
    ],
)
def test_a_faulty_campaign_is_refused_with_its_place_and_cause(tmp_path, path, value, message):
    table = data = plain()
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        table = table[step]
    table[last] = value
    with pytest.raises(BadInput, match=re.escape(message)) as refusal:
        load_campaign(written(tmp_path, data))
    assert refusal.value.file == str(tmp_path / "campaign.toml")


def test_a_card_cannot_be_given_upgrades_by_its_file(tmp_path):
    (path := tmp_path / "cards.toml").write_text('[rifles]\nupgrades = ["stubborn"]', encoding="utf-8")
    with pytest.raises(BadInput, match="only a campaign gives"):
        load_faction(path)


def test_the_players_campaigns_are_found_after_the_shipped_ones(home):
    written(home / "campaigns" / "My Own", plain())
    first, *_, last = campaign_folders()
    assert (first, last) == ("league", "my_own")
    assert load_campaign("my-own").name == "Trial"


def test_the_manuals_example_is_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "campaigns.md").read_text(encoding="utf-8")
    whole, upgrade = re.findall(r"(?s)```toml\n(.*?)```", page)
    (tmp_path / "campaign.toml").write_text(whole, encoding="utf-8")
    assert load_campaign(tmp_path).name == "The Salt Road"
    (tmp_path / "campaign.toml").write_text(whole + upgrade, encoding="utf-8")
    assert load_campaign(tmp_path).upgrade("poachers").edges


def test_the_command_plays_whole_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(simulating, "_gives_up", lambda run, world: True)
    monkeypatch.setitem(terms.DIFFICULTIES, "easy", terms.DIFFICULTIES["easy"]._replace(level="random"))
    given = "--simulate", "1", "--seed", "3", "--json", "--difficulty", "easy"
    assert main(["campaign", str(written(tmp_path, plain())), *given]) == 0
    (run,) = json.loads(capsys.readouterr().out)["runs"]
    assert run["won"] is False and [(each["mission"], each["won"]) for each in run["battles"]] == [("hold", False)] * 3
    assert tuple(terms.DIFFICULTIES) == arguments.DIFFICULTIES


def test_the_command_names_an_unknown_campaign(capsys):
    assert main(["campaign", "leage", "--simulate", "1"]) == 2
    assert "did you mean 'league'" in capsys.readouterr().err
