"""The parts of tools/tuning/balance that its figures rest on."""

import random

import pytest
from msgspec.structs import replace

from game import BadInput
from game.formats.armies import load_army
from tests.positions import play, scene, unit
from tools.tuning.balance import ledger, lists, prices, report, trials
from tools.tuning.balance.habits import RULES, with_habit

ARMY = load_army("league-small")


def outcome(key="", margin=0.0, bought=({}, {})):
    return trials.Outcome(key, "hold", True, bought, 1.0, margin, 0, (0, 0), (0, 0), ({}, {}))


@pytest.mark.parametrize(
    ("rule", "card"),
    [
        ("suppressing", "rifles"),
        ("charging", "rifles"),
        ("regrouping", "jumpers"),
        ("orders", "captain"),
        ("boosts", "walker"),
    ],
)
@pytest.mark.parametrize("how", ["never", "always"])
def test_a_habit_is_kept(rule, card, how):
    acting = unit("a", card, [10, 10], markers=[6] if rule == "regrouping" else [0])
    match = scene(acting, unit("c", "rifles", [10, 14]), unit("b", "rifles", [16, 10]), energy={"red": 4, "blue": 0})
    match.apply("activate a")
    bot, used = with_habit(f"{how} {rule}", 1), False
    while match.world.decision.waiting_for == "action":
        match.apply(command := bot.choose(match))
        used |= RULES[rule].used_by(command)
    assert used == (how == "always")


def test_an_activation_changes_nothing_when_it_misses_or_rests():
    units = [unit(id, "gunners", [10, y]) for id, y in (("a", 5), ("c", 10), ("e", 15))]
    match = scene(*units, unit("b", "rifles", [20, 10]), dice=[1, 1, 1])
    play(match, "activate a", "shoot a.1 b.1", "done", "activate c", "move c.1 12,10", "done", "activate e", "done")
    assert list(trials.changes(match.battle.history)) == [False, True, False]


def test_a_run_goes_on_from_a_file_that_was_cut_off_and_replays_what_a_new_price_touches(tmp_path, monkeypatch):
    seeds, path = [], tmp_path / "games"
    monkeypatch.setattr(ledger, "play", lambda trial: seeds.append(trial.seed) or outcome(trial.key))
    planned = [trials.Trial(seed, "outpost", "hold", (ARMY, ARMY)) for seed in range(3)]
    ledger.Ledger(path, 1).played(planned)
    path.write_bytes(path.read_bytes()[:-9])
    dearer = replace(ARMY, units=(replace(ARMY.units[0], card=replace(ARMY.units[0].card, points=99)),))
    ledger.Ledger(path, 1).played([*planned, planned[0]._replace(armies=(ARMY, dearer))])
    assert seeds == [0, 1, 2, 2, 0]
    assert len(ledger.Ledger(path).outcomes) == 4


@pytest.mark.parametrize("text", ['cards = "league"', 'cards = "league"\n[[units]]'])
def test_another_file_is_not_taken_for_kept_games(tmp_path, text):
    (path := tmp_path / "army.toml").write_text(text)
    with pytest.raises(BadInput, match="not a file of this script's games"):
        ledger.Ledger(path)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("won", "verdict"), [(34, ": MISSED"), (37, ": in doubt"), (50, "55%"), (63, ": in doubt"), (66, ": MISSED")]
)
def test_a_goal_is_missed_only_when_the_whole_interval_is_outside_its_mark(won, verdict):
    assert report.line("", [1] * won + [0] * (100 - won), 0.45, 0.55).endswith(verdict)


def test_a_share_of_activations_is_as_sure_as_its_games_are_alike():
    assert report.share_line("idle", [(2, 10)] * 4) == "idle: 20% (95% interval 20% to 20%) of 40, in 4 games"
    assert report.share_line("idle", [(1, 10), (3, 10)] * 2) == "idle: 20% (95% interval 9% to 31%) of 40, in 4 games"


def test_the_fit_finds_a_card_that_is_worth_more_than_its_price():
    luck, price_of = random.Random(1), prices.prices(["league"])
    true = price_of | {"league rifles": price_of["league rifles"] * 1.4}
    games = []
    for _ in range(600):
        red, blue = (trials.bought(lists.lopsided("league", 120, luck)) for _ in range(2))
        lead = sum(true[name] * (red[name] - blue[name]) for name in true)
        games.append(outcome(margin=lead * prices.AN_ARMY / 120, bought=(red, blue)))
    found = prices.worths(games, price_of, 120)
    assert found["league rifles"][0] / found["league gunners"][0] == pytest.approx(
        true["league rifles"] / true["league gunners"], rel=0.07
    )
