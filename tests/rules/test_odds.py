"""The exact odds against the engine's own frequencies, on varied random positions."""

import math
import random
from collections import Counter

import pytest

from game.model import events as ev
from game.rules import chances, odds
from game.rules.attacks import Impact
from tests.positions import box, play, scene, unit

TRIALS = 500
TROOPS = ["rifles", "gunners", "grenadiers", "lancers", "captain", "skimmers"]
MACHINES = ["walker", "tankette"]


def random_squad(rng, id, cards, at, **keys):
    card = rng.choice(cards)
    if card == "tankette":
        return unit(id, card, at, tray=3, models=rng.randint(1, 3), **keys)
    return unit(id, card, at, markers=[rng.choice([0, 2, 5, 9])], **keys)


def random_attack(verb, seed):
    rng = random.Random(f"{verb} {seed}")
    while True:
        x = rng.uniform(14, 17 if verb == "charge" else 26)
        targets = TROOPS + MACHINES * 2 * (verb == "shoot")
        match = scene(
            random_squad(rng, "a", TROOPS + MACHINES, (10, 10)),
            random_squad(rng, "b", targets, (x, 10), activated=rng.random() < 0.6, suppressed=[rng.random() < 0.3]),
            terrain=[box(rng.choice(["rough", "scrub", "ruins", "building"]), x - 0.3, 8, x + 2, 12)],
            energy={"red": 3},
            seed=rng.randrange(1000),
            commands=["activate a"],
        )
        line = f"{verb} a.1 b.1" + rng.choice(["", " boost"]) * (verb == "shoot")
        if match.refusal(line) is None:
            return match, line


def outcomes(match, line):
    events = play(match, line)
    if match.state()["waiting_for"] == "push":
        events += play(match, "hold")
    attacker, target = match.world.squads()
    if line.startswith("charge"):
        fought = any(isinstance(event, ev.FightEnded) for event in events)
        yield "stopped" if not fought else "won" if attacker.alive else "lost" if target.alive else "both_destroyed"
        return
    yield sum(event.caused for event in events if isinstance(event, ev.Harmed))
    yield "destroyed" if not target.alive else "suppressed" if target.suppressed else "steady"


def assert_likely(count, chance):
    assert abs(count - TRIALS * chance) <= 4 * math.sqrt(TRIALS * chance * max(1 - chance, 0)) + 2 * (chance > 0)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("verb", ["shoot", "suppress", "charge"])
def test_odds_match_the_dice(verb, seed):
    match, line = random_attack(verb, seed)
    exact = match.odds(line)
    expected = {name: getattr(exact, name) for name in exact.__struct_fields__}
    spread = dict(enumerate(expected.pop("markers", ())))
    assert sum((spread or expected).values()) == pytest.approx(1, abs=1e-9)
    seen = Counter(outcome for trial in range(TRIALS) for outcome in outcomes(match.copy(seed=trial), line))
    for outcome, chance in (expected | spread).items():
        assert_likely(seen[outcome], chance)


def test_the_odds_of_a_push_match_the_dice():
    units = unit("a", "gunners", (10, 10)), unit("b", "rifles", (21, 10))
    match = scene(*units, dice=[8, 8, 8], commands=["activate a", "shoot a.1 b.1"])
    rolled = [event for seed in range(TRIALS) for event in match.copy(seed=seed).apply("push")]
    seen, exact = Counter(event.mishap for event in rolled if isinstance(event, ev.MishapRolled)), match.odds("push")
    assert_likely(seen.total(), exact.mishap)
    for mishap, chance in exact.mishaps.items():
        assert_likely(seen[mishap], chance)


def test_every_end_of_a_push_matches_the_dice():
    units = unit("a", "gunners", (10, 10)), unit("b", "rifles", (21, 10)), unit("c", "rifles", (10, 13))
    match = scene(*units, dice=[8, 8, 8], commands=["activate a", "shoot a.1 b.1"])
    exact, seen = Counter(), Counter()
    for end in odds.push_outcomes(match.world, match.world.decision.volley):
        for markers, chance in enumerate(end.markers):
            exact[end.victim if markers else "jam" * end.jammed, min(markers, 12)] += end.chance * chance
    for seed in range(TRIALS):
        (fork := match.copy(seed=seed)).apply("push")
        while fork.state()["waiting_for"] == "push":
            fork.apply("hold")
        harmed = [(each.id, min(each.markers, 12) if each.alive else 12) for each in fork.world.squads()]
        seen[next((each for each in harmed if each[1]), ("jam" * fork.world.squad("a.1").suppressed, 0))] += 1
    assert exact.total() == pytest.approx(1)
    for end in exact | seen:
        assert_likely(seen[end], exact[end])


def test_the_largest_firefight_that_cards_allow_still_sums_to_one():
    giant = chances.Fighter(40, 7 / 8, Impact(save=9, he=True, ap=False), 100)
    assert sum(chances.firefight(giant, giant, None)) == pytest.approx(1, abs=1e-9)


def test_nanobots_count_in_the_odds_of_a_stamina_test():
    squad = scene(unit("a", "jumpers", (10, 10), markers=[3])).world.squad("a.1")
    assert odds.steady_chance(squad) == (36 / 64 + 43 / 64 + 1 + 1) / 4
