"""Missions and house rules made at random: senseless as stories, but every one of them legal."""

import random
from itertools import count

from msgspec.structs import replace

from game.formats.factions import SUPPLIES, load_faction
from game.formats.shelves import FACTIONS
from game.model.cards import ArmyUnit
from game.model.mission import Area, Exit, Mission, Objective, Post, Trigger
from game.model.muster import enlist, muster, posted
from game.model.plot import Plot
from game.model.ruleset import SWITCHES, ChoiceSwitch, Ruleset
from game.model.scenario import Enlisted, Scenario
from game.model.sides import SIDES, Side
from game.rules.missions.conditions import CONDITIONS, Condition
from game.table.measure import Point
from game.table.shapes import Shape, rectangle

_AREAS = 6


def any_ruleset(rng: random.Random) -> Ruleset:
    values = {
        key: rng.choice(list(switch.sentences)) if isinstance(switch, ChoiceSwitch) else rng.randint(1, 6)
        for key, switch in SWITCHES.items()
    }
    return replace(Ruleset(name="house rules"), **values)


def any_mission(rng: random.Random, pitched: Scenario, triggers: int = 20) -> Scenario:
    """On this battle's table. Each side may lose its zone and its army, and gains units of any faction."""
    return _Author(rng, pitched, triggers).scenario()


class _Author:
    def __init__(self, rng: random.Random, pitched: Scenario, triggers: int) -> None:
        self.rng, self.pitched, self.triggers, self.numbers = rng, pitched, triggers, count(1)
        self.cards = [each for name in (*FACTIONS.shipped(), SUPPLIES) for each in load_faction(name).cards.items()]

    def scenario(self) -> Scenario:
        rng, field = self.rng, self.pitched.battlefield
        units: list[Enlisted] = []
        for side in SIDES:
            units += [self._unit(side, first=not number) for number in range(rng.randint(2, 5))]
            units += self._passengers(side, units)
            if rng.random() < 0.4:
                field = replace(field, zones=field.zones.but(side, ()))
            else:
                units += [unit for unit in self.pitched.forces if unit.side == side][:4]
        field = replace(field, objectives=tuple(self._point() for _ in range(rng.choice([0, 1, 3]))))
        mission = Mission(
            name="Random",
            objectives=tuple(self._objective() for _ in field.objectives),
            areas=tuple(Area(number=next(self.numbers), name=f"a{n}", shapes=self._box()) for n in range(_AREAS)),
            exits=tuple(self._exit(side) for side in SIDES if rng.random() < 0.7),
        )
        bare = replace(self.pitched, battlefield=field, forces=muster(units, self.pitched.ruleset), mission=mission)
        triggers = tuple(self._trigger(Plot(bare), number) for number in range(self.triggers))
        return replace(bare, mission=replace(mission, triggers=triggers))

    def _point(self) -> Point:
        width, height = self.pitched.battlefield.size
        return round(self.rng.uniform(0, width), 2), round(self.rng.uniform(0, height), 2)

    def _box(self) -> tuple[Shape, ...]:
        x, y = self._point()
        return (rectangle(x - 5, y - 5, x + 5, y + 5),)

    def _after(self, chance: float, before: int | None = None) -> str:
        """Triggers share their names in pairs. One that waits only for earlier ones makes no circle."""
        names = (self.triggers if before is None else before) // 2
        return f"t{self.rng.randrange(names)}" if names and self.rng.random() < chance else ""

    def _unit(self, side: Side, first: bool) -> Enlisted:
        """A side's first is there from the start, and is no structure."""
        rng = self.rng
        key, card = rng.choice(self.cards[:-1] if first else self.cards + self.cards[-1:] * 6)
        entry = ArmyUnit(
            key, card, 1 if card.vehicle else rng.randint(1, 3), rng.choice([1, 3, 5]) if card.group else 1
        )
        post = Post(next(self.numbers), self._point(), 0 if first else self._after(0.25) or rng.choice([0, 0, 1, 2, 3]))
        markers = 0 if card.group else rng.choice([0, 0, card.stamina - 1])
        return posted(enlist("", side, entry), post, f"{side} lot" if first or rng.random() < 0.5 else "", markers)

    def _passengers(self, side: Side, units: list[Enlisted]) -> list[Enlisted]:
        riders = enlist("", side, ArmyUnit(*next(each for each in self.cards if not each[1].vehicle), squads=2))
        carriers = [unit.post for unit in units if unit.side == side and unit.card.transport and unit.post]
        return [
            posted(riders, Post(next(self.numbers), post.at, carrier=post.number), f"{side} lot") for post in carriers
        ]

    def _objective(self) -> Objective:
        rng = self.rng
        return Objective(
            number=next(self.numbers),
            name="Prize",
            points=rng.randint(0, 3),
            from_turn=rng.randint(1, 3),
            after=self._after(0.2),
            side=rng.choice([None, None, *SIDES]),
        )

    def _exit(self, side: Side) -> Exit:
        who = self.rng.choice(["", f"{side} lot"])
        return Exit(number=next(self.numbers), shapes=self._box(), side=side, who=who, after=self._after(0.3))

    def _trigger(self, plot: Plot, number: int) -> Trigger:
        rng = self.rng
        when = rng.choice([each for each in CONDITIONS.values() if each.where != "objective" or plot.objectives])
        trigger = Trigger(
            number=next(self.numbers),
            name=f"t{number // 2}",
            when=when.key,
            who=self._who(when),
            where={"objective": "Prize", "area": f"a{rng.randrange(_AREAS)}", None: ""}[when.where],
            each=rng.random() < 0.2,
            after=self._after(0.3, number),
            unless=self._after(0.1),
            wait=rng.choice([0, 0, 1]),
            check=rng.choice(["always", "always", "always", "turn end", "match end"]),
            repeat=rng.random() < 0.2,
            side=rng.choice(SIDES),
            points=rng.choice([0, 0, 1, 5]),
            wins=rng.random() < 1 / self.triggers,
            star=rng.random() < 0.15,
            say=rng.choice(["", "", "{0} <b>%s</b>"]),
            speaker=rng.choice(["", "red lot", "A voice"]),
        )
        return replace(trigger, count=rng.choice([None, rng.randint(1, when.most(plot, trigger) or 4)]))

    def _who(self, when: Condition) -> str:
        side = self.rng.choice(SIDES)
        return {"side": side, "squads": side + self.rng.choice(["", " lot", " leader"]), None: ""}[when.who]
