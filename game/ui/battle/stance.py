"""What the selected squad could do at this moment, and what a click on the table would mean."""

from functools import cached_property

from game.model import commands as cmd
from game.model.squad import Squad
from game.rules import targeting
from game.rules.attacks import Attack
from game.rules.battle import Battle
from game.rules.phrases import counted
from game.rules.questions import forecasts, options
from game.rules.questions.marches import Marcher
from game.rules.questions.options import ATTACKS, Verb
from game.rules.questions.sallies import Sallies
from game.rules.questions.steps import Steps
from game.rules.questions.threats import Enemies
from game.rules.refusal import IllegalCommand, why_not
from game.table.measure import Point
from game.ui.battle.plan import AIMED, Intent, Plan

_FORMATION_SLACK = 3.0


class Stance:
    """Good until the match or the selection changes."""

    def __init__(self, battle: Battle, squad: Squad) -> None:
        self._real, self.barred = battle, ""
        """Why its unit cannot act at all."""
        try:
            self.first, self.battle = options.prospect(battle, squad.unit)
        except IllegalCommand as refusal:
            self.first, self.battle, self.barred = (), battle, str(refusal)
        self.world = self.battle.world
        self.squad, self.waiting = self.world.squad(squad.id), self.world.decision.waiting_for
        self.states = forecasts.states(self.squad, tests=bool(self.first))
        self.enemies = Enemies(self.world)
        self.harm_levels: list[float] = []
        """The harm that each of the overlay's shades stands for, once that is known."""
        self._sallies: dict[str, Sallies] = {}
        self._firing_moves: dict[str, list[cmd.Move]] = {}
        self._reasons: dict[Verb, str | None] = {}
        self._targets: dict[Verb, list[Squad]] = {}
        self._mates: dict[tuple[str, int], Marcher] = {}
        self.charges: dict[str, Plan | None] = {}
        """At each target that `find_charges` has tried: by the shortest way, with a Move first if it needs one."""
        self.marcher: Marcher | None = None
        self.forget_waypoints()

    def why_not(self, verb: Verb) -> str | None:
        if verb not in self._reasons:
            after_a_move = verb in ATTACKS and not self.barred and options.might_move_and(self.world, self.squad, verb)
            reason = (
                None if after_a_move else self.barred or why_not(options.check_possible, self.world, self.squad, verb)
            )
            self._reasons[verb] = reason
        return self._reasons[verb]

    def targets(self, verb: Verb) -> list[Squad]:
        """From where it stands."""
        if verb not in self._targets:
            self._targets[verb] = [] if self.why_not(verb) else list(options.targets(self.world, self.squad, verb))
        return self._targets[verb]

    def sallies(self, squad: Squad) -> Sallies:
        return self._sallies.setdefault(squad.id, Sallies(self.world, squad))

    def firing_moves(self, target: Squad) -> list[cmd.Move]:
        if target.id not in self._firing_moves:
            self._firing_moves[target.id] = list(self.sallies(self.squad).to_shoot(target))
        return self._firing_moves[target.id]

    def in_formation(self, mate: Squad, moves: int) -> Marcher:
        if (key := (mate.id, moves)) not in self._mates:
            self._mates[key] = Marcher(self.world, mate, moves, slack=_FORMATION_SLACK)
        return self._mates[key]

    def prepare(self) -> Steps[bool]:
        """Do now what pointing at an enemy would wait for."""
        for squad in sorted(self.world.squads_of(self.squad.unit), key=lambda each: each.id != self.squad.id):
            if not self.barred and options.might_move_and(self.world, squad, "shoot"):
                yield from self.sallies(squad).prepare()
        return True

    def shot_at(self, intent: Intent, target: Squad, moved: Squad | None = None, boost: bool = False) -> Attack:
        if intent == "suppress":
            return targeting.suppressing_shot(moved or self.squad, target)
        return targeting.shot(self.world, moved or self.squad, target, boost)

    @cached_property
    def warning(self) -> str:
        """What acting with this squad would cost the others."""
        if self.barred or self.waiting != "action":
            return ""
        losers = options.cut_short_by(self._real.world, self.squad)
        names = " and ".join(each.name for each, _ in losers)
        lost = counted(sum(count for _, count in losers), "unused action")
        return f"{names} will lose {lost} (A4)" if losers else ""

    @cached_property
    def _usual_attack(self) -> Verb:
        """A shot, unless the unit's slots leave only Suppressing Fire (A5)."""
        shoots, suppresses = (not why_not(options.check_able, self.world, self.squad, verb) for verb in ATTACKS[:2])
        return "suppress" if suppresses and not shoots else "shoot"

    @cached_property
    def movers(self) -> list[Squad]:
        """The squads that a move in formation would take."""
        if self.waiting != "action" or self.why_not("move"):
            return []
        return [each for each in self.world.squads_of(self.squad.unit) if options.moves_left(self.world, each)]

    def forget_waypoints(self) -> None:
        self.charges = {}
        if self.waiting == "follow":
            self.marcher = Marcher(self.world, self.squad, 1, free=True)
        elif self.waiting == "action" and not self.why_not("move"):
            self.marcher = Marcher(self.world, self.squad, options.moves_left(self.world, self.squad))

    def add_waypoint(self, point: Point) -> None:
        if self.marcher:
            self.marcher, self.charges = self.marcher.through(point), {}

    def intent(self, mode: Intent | None, hovered: Squad | None) -> Intent | None:
        """What a click means: the chosen mode, or else the ground to move and an enemy to shoot. None is to select."""
        if self.waiting in ("drop", "follow"):
            return "drop" if self.waiting == "drop" else "follow"
        if self.waiting == "push" or self.barred:
            return None
        if hovered and hovered.side == self.squad.side:
            return mode if mode in ("embark", "order", "load") and hovered.id != self.squad.id else None
        if self.waiting == "deploy":
            return None if mode or self.squad.place != "undeployed" else "deploy"
        if hovered:
            return mode if mode in ("suppress", "charge") else "shoot" if mode else self._usual_attack
        if mode in AIMED:
            return None
        return "disembark" if self.squad.inside else "move" if self.waiting == "action" else None
