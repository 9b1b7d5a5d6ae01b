"""Beginning a run, and moving it on."""

from game.campaign import terms
from game.campaign.aftermath import settle
from game.campaign.campaigns import LONGEST_NAME, Campaign
from game.campaign.choices import Choice, March, Read, Refused, Rename, tidied
from game.campaign.offers import encamped
from game.campaign.roster import candidate, joined
from game.campaign.run import Run
from game.campaign.terms import USUAL_DIFFICULTY, DifficultyName

__all__ = ["Refused", "begin", "choose", "refusal", "settle"]


def begin(campaign: Campaign, seed: int, difficulty: DifficultyName = USUAL_DIFFICULTY, name: str = "") -> Run:
    name = tidied(name)[:LONGEST_NAME] or campaign.company
    run = Run(campaign=campaign, name=name, difficulty=difficulty, seed=seed, supplies=terms.FIRST_SUPPLIES)
    for troop in campaign.squads:
        run = joined(run, candidate(run, troop))
    return encamped(run)


def choose(run: Run, choice: Choice) -> Run:
    """Raises `Refused` with the reason."""
    _check_stage(run, choice)
    return choice.made_in(run)


def refusal(run: Run, choice: Choice) -> str | None:
    """Quick enough to ask in every frame."""
    try:
        _check_stage(run, choice)
        (choice.check if isinstance(choice, March) else choice.made_in)(run)
    except Refused as refused:
        return str(refused)
    return None


def _check_stage(run: Run, choice: Choice) -> None:
    if run.stage != "camp" and not isinstance(choice, Read | Rename):
        raise Refused("That can be done only in camp")
