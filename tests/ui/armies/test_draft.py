import pytest

from game.formats.factions import load_faction
from game.formats.folders import ASSETS
from game.formats.shelves import FACTIONS
from game.model.cards import ArmyUnit
from game.ui.armies.draft import Draft, energy, energy_wanted, sizes, strategy_rating
from game.ui.armies.trial import TrialResult

CARDS = load_faction(ASSETS / "lessons" / "cards.toml").cards


@pytest.mark.parametrize("faction", FACTIONS.shipped().values(), ids=lambda path: path.stem)
@pytest.mark.parametrize("limit", [100, 250])
def test_filling_keeps_the_players_units_and_spends_nearly_all(faction, limit):
    draft = Draft.of_faction(faction)
    draft.units.append(first := ArmyUnit(*next(iter(draft.faction.cards.items()))))
    draft.fill(limit, seed=1)
    assert draft.units[0] == first
    assert limit * 0.95 <= draft.army.points <= limit
    assert not draft.affordable(limit)


def test_each_kind_of_card_has_its_own_sizes():
    assert [list(sizes(key, CARDS[key])) for key in ("rifles", "bulwark", "wasps")] == [[1, 2, 3], [1], [1, 3, 5]]


def test_a_tray_adds_sr_and_energy_but_pays_as_one_model():
    tray = ArmyUnit("tankettes", CARDS["tankettes"], tray=3)
    assert (strategy_rating(tray), energy([tray]), energy_wanted([tray])) == (4, 3, 1)


@pytest.mark.parametrize(
    ("won", "verdict"), [(18, "Yours is stronger"), (12, "Too close to call"), (3, "Yours is weaker")]
)
def test_a_trial_claims_only_what_its_interval_shows(won, verdict):
    assert TrialResult(won, 0, 20 - won, "").verdict == verdict
