"""Going on with a recorded match: who plays it, and what they missed."""

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.match import Match, new_seed
from game.model.sides import SIDES, BySide, Side, other
from game.rules.questions.timeline import Timeline
from game.rules.refusal import counted
from game.ui.battle.seats import HUMAN, solo_players
from game.ui.battle.wording import called
from game.ui.dialogs import Dialog, Option
from game.ui.scene import Shell

PLAYING_ON = "Starts a new match from this moment, with new dice. This record stays as it is."
FORKED = "This is a new match, with new dice. The one that it came from is kept as it was."


def offer_to_catch_up(app: Shell, match: Match, players: BySide[str]) -> None:
    side = match.world.decision.side
    if side is None or players[side] != HUMAN or len(match.battle.history) == 1:
        return
    timeline = Timeline(match.battle)
    since = timeline.since_last_go(side)
    if missed := sum(each.side != side for each in timeline.moments[since:-1]):
        who, rival = called(match.names, side), called(match.names, other(side))
        text = f"{who} is to play, after {counted(missed, 'command')} from {rival}. Watch what happened first?"
        watch = Option("Watch", lambda: app.go.replay(match, since, catching_up=True), "confirm")
        app.push(Dialog("Since your last go", text, [Option("Just play", key="back"), watch]))


def players_of(match: Match) -> BySide[str]:
    """A side whose player the save does not name, or names one that this release lacks, has the usual one."""
    usual = solo_players(match.world.plot.mission)

    def seat(side: Side) -> str:
        name = match.players[side]
        return name if name == HUMAN or name in PLAYERS else DEFAULT_PLAYER if name else usual[side]

    return BySide(*map(seat, SIDES))


def fork(match: Match, timeline: Timeline, moment: int) -> Match:
    """A new match from a recorded moment, with new dice."""
    return Match(timeline.battle_at(moment, new_seed()), match.about)


def players_going_on(fork: Match, trying: bool) -> BySide[str]:
    """A person takes the side to act if it is `trying` some commands, or if no person played."""
    players, side = players_of(fork), fork.world.decision.side
    return players.but(side, HUMAN) if side and (trying or HUMAN not in (players.red, players.blue)) else players
