"""Going on with a recorded match: who plays it."""

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.match import Match, new_seed
from game.model.sides import SIDES, BySide, Side
from game.rules.questions.timeline import Timeline
from game.ui.battle.seats import HUMAN, POST, solo_players

PLAYING_ON = "Starts a new match from this moment, with new dice. This record stays as it is."
FORKED = "This is a new match, with new dice. The one that it came from is kept as it was."


def players_of(match: Match) -> BySide[str]:
    """A side whose player the save does not name, or names one that this release lacks, has the usual one."""
    usual = solo_players(match.world.plot.mission)

    def seat(side: Side) -> str:
        name = match.players[side]
        return name if name in (HUMAN, POST, *PLAYERS) else DEFAULT_PLAYER if name else usual[side]

    return BySide(*map(seat, SIDES))


def fork(match: Match, timeline: Timeline, moment: int) -> Match:
    """A new match from a recorded moment, with new dice."""
    return Match(timeline.battle_at(moment, new_seed()), match.about)


def players_going_on(fork: Match, trying: bool) -> BySide[str]:
    """A person takes the side to act if it is `trying` some commands, or if no person played. Nobody is by post."""
    players = BySide(*(HUMAN if (name := players_of(fork)[each]) == POST else name for each in SIDES))
    side = fork.world.decision.side
    return players.but(side, HUMAN) if side and (trying or HUMAN not in (players.red, players.blue)) else players
