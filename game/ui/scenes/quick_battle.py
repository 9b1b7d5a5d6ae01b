"""Quick Battle: a small match against the recruit, with both sides already deployed."""

from game.ai.players import player
from game.formats.maps import SMALL_MAP, load_map
from game.formats.scenarios import Terms, scenario_on
from game.match import Match, new_seed
from game.model.sides import BySide
from game.ui.battle.companion import Companion, Host
from game.ui.battle.seats import HUMAN

PLAYERS = BySide(HUMAN, "recruit")


class Welcome(Companion):
    """For a player who has come straight here: which side is theirs, and how to win."""

    def opened(self, battle: Host) -> None:
        battle.app.toast(
            "You are Red. From turn 2, each lettered objective scores 1 a turn for the side with more squads at it "
            f"(G4). Press {battle.app.ui.key_of('hint')} on your go for a hint.",
            12,
        )


def deployed() -> Match:
    match = Match.begin(scenario_on(load_map(SMALL_MAP), Terms()), seed := new_seed())
    quartermaster = player("recruit", seed)
    while match.world.decision.waiting_for == "deploy":
        match.apply(quartermaster.choose(match))
    return match
