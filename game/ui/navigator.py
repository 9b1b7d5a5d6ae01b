"""The one module that knows every screen. Screens open one another through it, as `app.go`, and so need no imports."""

from collections.abc import Sequence
from pathlib import Path

from game.campaign.battles import players_of
from game.campaign.keeping import KeptRun
from game.formats.challenges import Challenge, challenge_of
from game.formats.kinds import is_zip
from game.formats.lessons import Lesson
from game.formats.maps import is_map
from game.match import Match, new_seed
from game.model.commands import Command
from game.model.sides import BySide
from game.rules.refusal import IllegalCommand
from game.ui.armies.builder import ArmyBuilder
from game.ui.battle.companion import Companion
from game.ui.battle.rematch import Rematch
from game.ui.battle.scene import NO_NAMES, BattleScene
from game.ui.battle.seats import seats_for
from game.ui.campaign.battle import Campaigner
from game.ui.campaign.lists import CampaignList
from game.ui.campaign.run_screen import RunScreen
from game.ui.learning import tutor
from game.ui.learning.lists import ChallengeList, LessonList
from game.ui.learning.umpire import Umpire
from game.ui.maps.chooser import MapChooser
from game.ui.maps.preview import MapPreview
from game.ui.packs.screen import PackScreen
from game.ui.records import post, resuming
from game.ui.records.companion import Records
from game.ui.records.load_screen import LoadScreen
from game.ui.records.replay import ReplayScene
from game.ui.records.review import ReviewScene
from game.ui.scene import Destinations, Scene, Shell
from game.ui.scenes import quick_battle
from game.ui.scenes.rulebook import open_rule
from game.ui.scenes.settings import SettingsScreen
from game.ui.setup.screen import MatchSetup


def new_battle(
    match: Match, players: BySide[str], names: BySide[str] = NO_NAMES, companions: Sequence[Companion] = ()
) -> BattleScene:
    """A battle screen with the companions that every battle but a lesson has."""
    challenge = challenge_of(match.battle, players)
    usual = Umpire(challenge) if challenge else Rematch(), Records(), post.ByPost()
    return BattleScene(match, seats_for(players), names, [*companions, *usual])


class Navigator(Destinations):
    def __init__(self, app: Shell) -> None:
        self._app = app

    def _open(self, scene: Scene, instead_of: Scene | None = None) -> None:
        if instead_of:
            self._app.replace(instead_of, scene)
        else:
            self._app.push(scene)

    def setup(self, map: str = "", hot_seat: bool = False, army: str = "") -> None:
        self._open(MatchSetup(map, hot_seat, army))

    def battle(self, match: Match, players: BySide[str], names: BySide[str], instead_of: Scene | None = None) -> None:
        self._open(new_battle(match, players, names), instead_of)

    def quick_battle(self, instead_of: Scene | None = None) -> None:
        match, players = quick_battle.begin(self._app.settings)
        self._open(new_battle(match, players, companions=[quick_battle.Welcome(), quick_battle.Scorer()]), instead_of)

    def resume(self, match: Match, red: str | None = None, blue: str | None = None) -> None:
        own = resuming.players_of(match)
        quick = quick_battle.series(self._app.settings).seed == match.battle.dice.seed
        battle = new_battle(
            match, BySide(red or own.red, blue or own.blue), match.names, [quick_battle.Scorer()] * quick
        )
        self._open(battle, post.awaiting(self._app.scenes, match))

    def play_on(self, fork: Match, tried: Sequence[Command] = ()) -> None:
        self._open(battle := new_battle(fork, resuming.players_going_on(fork, bool(tried)), fork.names))
        self._app.toast(resuming.FORKED, 6)
        if tried:
            try:
                battle.conductor.give(tried)
            except IllegalCommand as refusal:
                self._app.refuse(str(refusal))

    def saves(self) -> None:
        self._open(LoadScreen())

    def replay(self, match: Match, moment: int = 0, playing: bool = False) -> None:
        self._open(ReplayScene(match, moment, playing))

    def review(self, match: Match) -> None:
        self._open(ReviewScene(match))

    def lessons(self) -> None:
        self._open(LessonList())

    def lesson(self, lesson: Lesson) -> None:
        self._open(tutor.guided(lesson))

    def challenges(self, chosen: Challenge | None = None, instead_of: Scene | None = None) -> None:
        listed = next((scene for scene in self._app.scenes if isinstance(scene, ChallengeList)), None)
        self._open(ChallengeList(chosen), listed or instead_of)

    def challenge(self, challenge: Challenge, instead_of: Scene | None = None) -> None:
        self.battle(Match(challenge.begin(new_seed())), challenge.players, NO_NAMES, instead_of)

    def campaigns(self, instead_of: Scene | None = None) -> None:
        self._open(CampaignList(), instead_of)

    def run(self, kept: KeptRun, instead_of: Scene | None = None) -> None:
        self._open(RunScreen(kept), instead_of)

    def campaign_battle(self, kept: KeptRun, instead_of: Scene | None = None) -> None:
        assert kept.match
        seats = seats_for(players_of(kept.run))
        self._open(BattleScene(kept.match, seats, companions=[Campaigner(kept)]), instead_of)

    def armies(self, faction: Path | None = None) -> None:
        self._open(ArmyBuilder(lambda army: self.setup(army=army), faction))

    def packs(self, file: Path | None = None) -> None:
        if not isinstance(screen := self._app.scenes[-1], PackScreen):
            self._open(screen := PackScreen())
        if file:
            screen.install(file)

    def maps(self) -> None:
        self._open(MapChooser())

    def settings(self) -> None:
        self._open(SettingsScreen())

    def rule(self, number: str = "") -> None:
        open_rule(self._app, number)

    def file(self, path: Path) -> None:
        if is_map(path):
            self._open(MapPreview(path))
        elif path.suffix.lower() == ".zip" or is_zip(path):
            self.packs(path)
        else:
            self.resume(Match.load(path))
