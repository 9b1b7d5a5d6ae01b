import copy
import json
import random
import shutil

import pytest

from game import BadInput, Match, player
from game.cli.main import main
from game.formats import saves
from game.formats.folders import MAPS
from game.model.ruleset import FIRST
from game.model.sides import BySide
from game.rules.battle import Battle
from game.rules.questions.timeline import Timeline
from game.rules.words import narration
from tests.formats.saves.samples import FOLDER, SAMPLE, finished, forged, played, small

TEXT = SAMPLE.read_text(encoding="utf-8")
NO_MISSION = {"fired": [], "stars": {"red": 0, "blue": 0}}


def same(one, two):
    def parts(match):
        battle = match.battle
        return battle.world.snapshot(), battle.scenario, battle.history, battle.dice

    return parts(one) == parts(two) and one.about == two.about


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(BadInput) as caught:
        Match.load(path)
    assert path.read_bytes() == before
    return str(caught.value)


@pytest.mark.parametrize("version", range(1, saves.VERSION + 1))
def test_a_sample_of_every_version_opens_and_plays_on(version):
    match = Match.load(FOLDER / f"version-{version}.json")
    state = json.loads((FOLDER / f"version-{version}.state.json").read_text(encoding="utf-8"))
    assert match.state() == state | NO_MISSION
    assert (match.players, match.names) == (BySide("human", "veteran"), BySide("Zoë", ""))
    assert played(match).state()["winner"]


def test_the_format_has_not_changed_without_a_new_version(tmp_path):
    def with_later_switches(content):
        """A new switch needs none, as its default is the ruling as it was."""
        content["scenario"]["ruleset"] = FIRST.switches | content["scenario"]["ruleset"]

    Match.load(SAMPLE).save(again := tmp_path / "again.json")
    expected = forged(tmp_path / "expected.json", with_later_switches)
    assert json.loads(again.read_bytes()) == json.loads(expected.read_bytes())


def test_format_1_opens_under_first_and_plays_on_with_the_dice_of_its_release():
    match = Match.load(FOLDER / "version-1.json")
    sequel = json.loads((FOLDER / "version-1.sequel.json").read_text(encoding="utf-8"))
    faces = [face for line in sequel["commands"] for event in match.apply(line) for face in getattr(event, "faces", ())]
    assert (match.world.ruleset, match.armies.red) == (FIRST, "League Company")
    assert (faces, match.state()) == (sequel["faces"], sequel["state"] | NO_MISSION)


def test_a_challenge_in_format_1_is_still_that_challenge():
    assert Match.load(FOLDER / "version-1.challenge.json").battle.scenario.challenge == "1-first-patrol"
    assert Match.load(FOLDER / "version-1.json").battle.scenario.challenge == ""


def test_a_format_1_save_that_lacks_a_part_is_refused(tmp_path):
    path = forged(tmp_path / "s.json", lambda save: save["opening"]["squads"].pop("r1.1"), FOLDER / "version-1.json")
    assert "not laid out as format 1 is" in refusal(path)


def test_a_save_holds_no_path_and_yet_finds_its_map_on_the_machine_that_made_it(tmp_path, monkeypatch):
    shutil.copytree(MAPS, tmp_path / "private")
    Match.new(path := tmp_path / "private" / "outpost.tmx", seed=2).save(save := tmp_path / "save.json")
    assert "private" not in save.read_text(encoding="utf-8")
    assert Match.load(save).world.battlefield.source == str(path.resolve())
    monkeypatch.setenv("BASE_CONTACT_HOME", str(tmp_path / "another machine"))
    assert Match.load(save).world.battlefield.source == ""


def test_a_match_saved_at_each_kind_of_decision_plays_on_as_the_original(tmp_path):
    wanted = {"deploy", "activate", "action", "push", "follow", "drop", "landed", "nothing", "initiative", "react"}
    for seed in range(30):
        match = Match.new(
            "outpost",
            seed,
            red_army="league",
            blue_army=("halcyon", "foundry")[seed % 2],
            ruleset=("standard", "source")[seed // 2 % 2],
        )
        bots = {"red": player("greedy"), "blue": player("random", seed)}
        while wanted:
            if (waiting := match.world.decision.waiting_for) in wanted:
                wanted.remove(waiting)
                match.save(tmp_path / "match.any")
                loaded = Match.load(tmp_path / "match.any")
                assert same(loaded, match)
                assert same(played(loaded, 12), played(match.copy(), 12))
            if waiting == "nothing":
                break
            match.apply(bots[match.world.decision.side].choose(match))
        if not wanted:
            return
    pytest.fail(f"never reached {wanted}")


def test_opening_runs_no_command_so_old_cards_and_rules_do_not_matter(tmp_path, monkeypatch):
    def shorten(content):
        for unit in content["scenario"]["forces"]:
            unit["card"]["weapon"]["range"] = 1

    monkeypatch.setattr(Battle, "_run", None)
    match = Match.load(forged(tmp_path / "old.json", shorten))
    assert {unit.card.weapon.range for unit in match.world.units()} == {1}
    assert match.battle.history == Match.load(SAMPLE).battle.history


def test_it_opens_without_its_map(tmp_path):
    shutil.copytree(MAPS, tmp_path / "maps")
    match = played(Match.new(tmp_path / "maps" / "outpost.tmx", seed=2), 30)
    match.save(tmp_path / "save.json")
    shutil.rmtree(tmp_path / "maps")
    assert same(Match.load(tmp_path / "save.json"), match)


def test_art_is_never_sought_on_another_machine(tmp_path):
    path = forged(
        tmp_path / "s.json", lambda content: content["scenario"]["battlefield"].update(source=r"\\host\share\a.tmx")
    )
    assert Match.load(path).world.battlefield.source == ""


def test_a_writer_follows_a_match_through_undo():
    match, writer = played(small(), 30), saves.Writer()
    earlier = match.copy()
    for each in played(match, 5), earlier, played(earlier.copy(), 8, seed=5):
        assert writer.encode(each.battle, each.about) == saves.Writer().encode(each.battle, each.about)


@pytest.mark.parametrize(
    "mailed",
    [
        lambda: b"\xef\xbb\xbf" + TEXT.replace("\n", "\r\n").encode(),
        lambda: TEXT.encode("utf-16"),
        lambda: json.dumps(json.loads(TEXT), indent=2, sort_keys=True, ensure_ascii=False).encode(),
        lambda: TEXT.replace('"size":[', '"size":[ ').replace('"base":2,', '"base":2.0,').encode(),
    ],
    ids=["bom and crlf", "utf-16", "reformatted", "numbers respelt"],
)
def test_a_save_survives_the_post(tmp_path, mailed):
    (path := tmp_path / "attachment.txt").write_bytes(mailed())
    assert same(Match.load(path), Match.load(SAMPLE))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (TEXT[:9], "cut short"),
        (TEXT[:700], "cut short"),
        (TEXT[: len(TEXT) // 2], "cut short"),
        (TEXT[:-2], "cut short"),
        (TEXT.replace('"count":', '"count":1', 1), "edited"),
        (TEXT.replace('"checksum"', '"sum"'), "edited"),
        (TEXT.replace('"version": 2', '"version": 99'), "too new"),
        (TEXT.replace('"version": 2', '"version": "one"'), "not a version"),
        (TEXT.replace('"dice": {', '"dice": {{'), "not valid JSON"),
        (TEXT.replace('"count":', '"count":NaN,"was":', 1), "impossible number"),
        ('{"format": "base-contact save", "x": ' + "[" * 100_000, "nested too deeply"),
        ('{"hello": 1}', "not a Base Contact save"),
        ("\x80\x04pickle", "not a Base Contact save"),
    ],
    ids=lambda value: value[:20] if len(value) < 30 else "",
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, text, cause):
    (path := tmp_path / "bad.json").write_text(text, encoding="utf-8")
    assert cause in refusal(path)


def test_an_oversized_file_is_refused(tmp_path):
    with (path := tmp_path / "huge.json").open("wb") as file:
        file.write(TEXT.encode())
        file.truncate(saves.LARGEST + 1)
    with pytest.raises(BadInput, match="64 MiB"):
        Match.load(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save["scenario"]["forces"][0]["card"].update(abilities=["fly"]), "no ability 'fly'"),
        (lambda save: save["scenario"]["ruleset"].update(regroup=0), "ruleset.regroup"),
        (
            lambda save: save["history"][1]["events"][0].update(squad="x.1", unit="x"),
            "step 1: the save is damaged: there is no",
        ),
        (lambda save: save["history"][0]["events"][0].update(faces=[9, 1]), "faces from 1 to 8"),
        (lambda save: save["history"][2].update(command="dance"), "'dance' is not a command"),
        (lambda save: save["history"].clear(), "it is empty"),
        (lambda save: save["history"][-1]["events"][-1]["decision"].pop("volley"), "no dice to push"),
        (lambda save: save["scenario"]["battlefield"].update(size=[1e9, 5]), "each side of the table"),
        (lambda save: save["scenario"]["battlefield"]["pieces"][0]["shape"].update(outline=[[1, 1]]), "three corners"),
        (lambda save: save["scenario"]["forces"][0]["card"].update(stamina=0), "forces[0].card.stamina"),
        (lambda save: save["scenario"]["forces"].append(save["scenario"]["forces"][0]), "used twice"),
        (lambda save: save["dice"].update(count=-1), "count of rolls"),
    ],
)
def test_a_save_that_is_inconsistent_inside_is_refused(tmp_path, change, cause):
    assert cause in refusal(forged(tmp_path / "forged.json", change))


def test_any_one_changed_value_is_refused_or_harmless(tmp_path):
    played(small(), 50, red="greedy").save(source := tmp_path / "source.json")
    rng, opened = random.Random(1), 0

    def spoil(content):
        parent, key = content, rng.choice(["scenario", "scenario", "scenario", "history", "history", "dice"])
        while isinstance(inner := parent[key], dict | list) and inner and rng.random() < 0.93:
            parent, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        parent[key] = copy.copy(rng.choice([None, -1, 0, 3, 10**12, 0.5, "", "r1.1", "b1", "red", [], {}, True]))

    for _ in range(60):
        try:
            match = Match.load(forged(tmp_path / "spoilt.json", spoil, source))
        except BadInput:
            continue
        opened += 1
        for step in Timeline(match.battle).steps:
            for event in step.events:
                narration.tell(match.world, event)
        played(match, 3).state()
    assert 0 < opened < 60


def test_a_failed_write_leaves_the_earlier_save_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    small().save(path := tmp_path / "saves" / "a.json")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        finished().save(path)
    assert same(Match.load(path), small())
    assert list(path.parent.iterdir()) == [path]


def test_a_map_or_a_position_is_not_taken_for_a_save(tmp_path):
    (position := tmp_path / "position.json").write_text(
        'cards = "league"\n[[units]]\nid = "a"\nside = "red"\ncard = "rifles"\nat = [[5, 5]]', encoding="utf-8"
    )
    (tiled := tmp_path / "map.json").write_text('{"layers": []}', encoding="utf-8")
    assert not any(map(saves.is_save, (position, tiled, MAPS / "outpost.tmx", tmp_path / "nothing")))
    assert Match.load(position).state()["squads"]["a.1"]["at"] == [5, 5]


def test_simulate_writes_one_save_a_game_and_replay_prints_it(tmp_path, capsys):
    folder = tmp_path / "new" / "games"
    options = "simulate outpost --red random --blue greedy --games 2 --jobs 1 --seed 5 --json --save"
    assert main([*options.split(), str(folder)]) == 0
    games = json.loads(capsys.readouterr().out)["games"]
    assert sorted(path.name for path in folder.iterdir()) == ["game-5.json", "game-6.json"]
    assert main(["replay", str(folder / "game-6.json"), "--json"]) == 0
    state = json.loads(capsys.readouterr().out)
    assert (state["winner"], state["score"]) == (games[1]["winner"], games[1]["score"])
    assert Match.load(folder / "game-5.json").players == BySide("random", "greedy")
    assert main([*options.split(), str(folder / "game-5.json")]) == 2
    assert "game-5.json: the folder cannot be made (a file has that name)" in capsys.readouterr().err
