"""A new run."""

from game.campaign import terms
from game.campaign.campaigns import LONGEST_NAME, Campaign
from game.campaign.offers import encamped
from game.campaign.roster import candidate, joined, tidied
from game.campaign.run import Run
from game.campaign.terms import USUAL_DIFFICULTY, DifficultyName


def begin(campaign: Campaign, seed: int, difficulty: DifficultyName = USUAL_DIFFICULTY, name: str = "") -> Run:
    name = tidied(name)[:LONGEST_NAME] or campaign.company
    run = Run(campaign=campaign, name=name, difficulty=difficulty, seed=seed, supplies=terms.FIRST_SUPPLIES)
    for troop in campaign.squads:
        run = joined(run, candidate(run, troop))
    return encamped(run)
