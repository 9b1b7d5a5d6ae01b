"""The ways into a recorded match. Screens are imported on use, as they and the battle open one another."""

from collections.abc import Sequence
from pathlib import Path

from game.ai.players import DEFAULT_PLAYER, PLAYERS
from game.match import Match, new_seed
from game.model.commands import Command
from game.model.sides import SIDES, BySide, Side, other
from game.rules.questions.timeline import Timeline
from game.rules.refusal import IllegalCommand, counted
from game.ui.app import App
from game.ui.battle.seats import HUMAN
from game.ui.battle.wording import called
from game.ui.dialogs import Dialog, Option

PLAYING_ON = "Starts a new match from this moment, with new dice. This record stays as it is."


def open_save(app: App, path: Path, red: str | None = None, blue: str | None = None) -> None:
    """Raises `BadInput` if the file is refused."""
    resume(app, Match.load(path), red, blue)


def resume(app: App, match: Match, red: str | None = None, blue: str | None = None) -> None:
    """Go on with the match's own players, unless others are given, and offer to show what the one to act missed."""
    from game.ui.battle.start import new_battle

    own = players_of(match)
    players, side = BySide(red or own.red, blue or own.blue), match.world.decision.side
    app.push(new_battle(match, players, match.names))
    if side is None or players[side] != HUMAN or len(match.battle.history) == 1:
        return
    timeline = Timeline(match.battle)
    since = timeline.since_last_go(side)
    if missed := sum(each.side != side for each in timeline.moments[since:-1]):
        who, rival = called(match.names, side), called(match.names, other(side))
        text = f"{who} is to play, after {counted(missed, 'command')} from {rival}. Watch what happened first?"
        options = Option("Just play", key="back"), Option("Watch", lambda: _catch_up(app, match, since), "confirm")
        app.push(Dialog("Since your last go", text, options))


def _catch_up(app: App, match: Match, since: int) -> None:
    from game.ui.records.replay import ReplayScene

    app.push(ReplayScene(match, since, playing=True, catching_up=True))


def players_of(match: Match) -> BySide[str]:
    """A side whose player the save does not name, or names one that this release lacks, has the usual one."""
    usual = BySide(HUMAN, DEFAULT_PLAYER)

    def seat(side: Side) -> str:
        name = match.players[side]
        return name if name == HUMAN or name in PLAYERS else DEFAULT_PLAYER if name else usual[side]

    return BySide(*map(seat, SIDES))


def play_on(app: App, match: Match, timeline: Timeline, moment: int, tried: Sequence[Command] = ()) -> None:
    """A new match from a recorded moment, with new dice. A person takes the side that tries some commands."""
    from game.ui.battle.start import new_battle

    fork = Match(timeline.battle_at(moment, new_seed()), match.about)
    players, side = players_of(match), fork.world.decision.side
    if side and (tried or HUMAN not in (players.red, players.blue)):
        players = players.but(side, HUMAN)
    app.push(battle := new_battle(fork, players, match.names))
    app.toast("This is a new match, with new dice. The one that it came from is kept as it was.", 6)
    if tried:
        try:
            battle.conductor.give(tried)
        except IllegalCommand as refusal:
            app.refuse(str(refusal))


def open_replay(app: App, match: Match, moment: int = 0) -> None:
    from game.ui.records.replay import ReplayScene

    app.push(ReplayScene(match, moment))


def open_review(app: App, match: Match) -> None:
    from game.ui.records.review import ReviewScene

    app.push(ReviewScene(match))
