import pytest
from msgspec.structs import replace

from game.campaign.battles import match_of
from game.campaign.offers import offer_at
from game.campaign.outset import begin
from game.campaign.reading import load_campaign
from game.cli.main import main
from game.formats.folders import ASSETS

NAMES = ["league", "halcyon", "foundry"]


@pytest.mark.parametrize("name", NAMES)
def test_a_shipped_campaign_loads_and_its_drawn_missions_begin(name, capsys):
    run = begin(load_campaign(name), 0)
    drawn = [site for site in run.campaign.sites if site.map]
    assert len(drawn) == 3
    for site in drawn:
        match = match_of(replace(run, marched=offer_at(run, site, "even")))
        assert match.world.decision.waiting_for == "deploy"
        main(["check-map", str(ASSETS / "campaigns" / name / site.map)])
        assert "No warnings." in capsys.readouterr().out, site.map
