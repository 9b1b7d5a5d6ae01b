"""The battle log: each event as a plain sentence that ends with its rule."""

from typing import NamedTuple

from msgspec.structs import replace

from game.model import events as ev
from game.model.components import Ending
from game.model.sides import Side, other
from game.model.world import World
from game.rules import referee
from game.rules.abilities.hooks import ABILITIES
from game.rules.firefight import AT_A_CHARGER
from game.rules.missions.conditions import CONDITIONS, OfSquads
from game.rules.phrases import counted, inches, signed
from game.rules.words.goals import in_words
from game.rules.words.names import objective_name
from game.table.measure import route_length

MISHAP_WORDS: dict[ev.Mishap, tuple[str, str]] = {
    "crack_shot": ("Crack Shot", "the attack has +1 power"),
    "spray_and_pray": ("Spray and Pray", "one more attack follows this one"),
    "cease_fire": ("Cease Fire", "the hits stand, and the rolling ends"),
    "jam": ("Jam", "every hit is lost and the shooter is Suppressed"),
    "friendly_fire": ("Friendly Fire", "the hits fall on the nearest friend"),
    "ammo_explosion": ("Ammo Explosion", "the hits and D4 markers fall on the shooter"),
    "casualty": ("Casualty", "the shooter is removed and the hits are lost"),
}

_FIRE: dict[ev.AttackKind, tuple[str, str]] = {
    "shoot": ("fired at", "R2"),
    "spray": ("fired again at", "R6"),
    "suppress": ("laid Suppressing Fire on", "R7"),
    "defend": ("fired at the charging", "F3"),
    "fight": ("attacked", "F4"),
}
_FATES: dict[ev.Fate, tuple[str, str]] = {
    "harm": ("could take no more and fell", "S1"),
    "test": ("broke under the charge and fell", "F5"),
    "firefight": ("lost the firefight and fell", "F7"),
    "mishap": ("fell to the mishap", "R6"),
    "no_room": ("fell, with nowhere on the table to stand", "M4"),
    "transport": ("fell with the transport", "M5"),
}
_MOVES = {
    "move": ("moved", "M1"),
    "charge": ("reached base contact after", "F1"),
    "stopped": ("took fire and halted the charge after", "F3"),
    "follow": ("followed up the win by", "F8"),
}
_D4S = {
    "he": ("HE turned the hits on {} into {}", "R4"),
    "ap": ("AP turned the failed checks of {} into {} markers", "R4"),
    "explosion": ("The exploding ammunition added {1} to the harm to {0}", "R6"),
    "spill": ("The wreck cost {} a roll of {} in markers", "M5"),
}
_TESTS = {"activation": "S2", "suppress": "R7", "fight": "F5"}


class Sentence(NamedTuple):
    side: Side | None
    subject: str
    """Who it is about, if the sentence starts with them; the screen gives it the side's colour."""
    rest: str
    rule: str

    def __str__(self) -> str:
        return f"{self.subject} {self.rest}. ({self.rule})".lstrip()


def tell(world: World, event: ev.Event) -> Sentence | None:
    """The event's sentence, if it has one. The world may be from any moment of the match at or after the event."""
    return _of_the_game(world, event) or _of_a_unit(world, event) or _of_a_squad(world, event)


def deciding_goal(world: World) -> str:
    return "" if world.result.goal is None else in_words(world, world.plot.triggers[world.result.goal])


def _of_a_trigger(world: World, event: ev.TriggerFired) -> Sentence | None:
    """Its line of story is the screen's to show. One that has no effect is told by what it opens."""
    trigger, side = world.plot.triggers[event.trigger], event.side
    why, condition = in_words(world, replace(trigger, after="", unless="")), CONDITIONS[trigger.when]
    if event.squad and isinstance(condition, OfSquads):
        why = f"{world.squad(event.squad).name} {condition.state.format(trigger.where)}"
    gains = [f"scored {event.points}"] * bool(event.points) + ["earned a star"] * trigger.star
    if side and gains:
        return Sentence(side, side.title(), f"{' and '.join(gains)}: {why}", "N7")
    return None if trigger.wins or not trigger.name else Sentence(None, "", f"“{trigger.name}” came about: {why}", "N7")


def ending(world: World, winner: Side | None, why: Ending) -> str:
    """Why the match ended as it did, to follow "Red won" or "The match was drawn"."""
    if winner is None:
        return "as both armies were destroyed" if why == "wiped_out" else "with the scores and the losses level"
    score, loser = world.tally.score, other(winner)
    losses = f"{referee.points_lost(world, winner)} points to {referee.points_lost(world, loser)}"
    return {
        "wiped_out": f"by destroying every {loser.title()} squad",
        "goal": f"by its goal: {deciding_goal(world)}",
        "conceded": f"as {loser.title()} conceded",
        "score": f"on {'score' if world.plot.is_mission else 'objectives'}, {score[winner]} to {score[loser]}",
        "losses": f"by losing less, {losses}, with the score level at {score[winner]}",
    }[why]


def _of_the_game(world: World, event: ev.Event) -> Sentence | None:
    match event:
        case ev.PriorityRolled(faces, winner):
            if winner is None:
                return Sentence(None, "", f"Both sides rolled {faces[0]} for priority, and rolled again", "G1")
            return Sentence(winner, winner.title(), f"won priority, {max(faces)} to {min(faces)}", "G1")
        case ev.TurnBegan(turn):
            return Sentence(None, "", f"Turn {turn} of {world.clock.turns} began", "G2")
        case ev.InitiativeRolled(faces, sr, winner, chooses):
            low, high = sorted((faces[0] + sr.red, faces[1] + sr.blue))
            how = f"{high} to {low}" if high > low else f"by priority after a tie at {high}"
            won = "won the roll for" if chooses else "took"
            return Sentence(winner, winner.title(), f"{won} the initiative, {how}", "G3")
        case ev.InitiativeChosen(chooser, first):
            return Sentence(chooser, chooser.title(), f"chose to go {'first' if first == chooser else 'second'}", "G3")
        case ev.PoweredUp(energy) if energy.red or energy.blue:
            if energy.red and energy.blue:
                return Sentence(None, "", f"Red powered up {counted(energy.red, 'cube')}, and Blue {energy.blue}", "E1")
            side: Side = "red" if energy.red else "blue"
            return Sentence(side, side.title(), f"powered up {counted(energy[side], 'cube')}", "E1")
        case ev.Scored(holders, score):
            red, blue = (
                ", ".join(objective_name(world, index) for index, holder in enumerate(holders) if holder == side)
                or "nothing"
                for side in ("red", "blue")
            )
            return Sentence(None, "", f"Red held {red}; Blue held {blue}. It is {score.red} to {score.blue}", "G4")
        case ev.TriggerFired():
            return _of_a_trigger(world, event)
        case ev.MatchEnded(winner, why):
            if winner == "draw":
                return Sentence(None, "", f"The match was drawn, {ending(world, None, why)}", "G5")
            return Sentence(
                winner, winner.title(), f"won {ending(world, winner, why)}", "N7" if why == "goal" else "G5"
            )
    return None


def _of_a_unit(world: World, event: ev.Event) -> Sentence | None:
    match event:
        case ev.Reserved(id):
            rest, rule = "stayed in reserve, to drop later", "D1"
        case ev.Loaded(id, transport):
            rest, rule = f"boarded {world.squad(transport).name}", "G1"
        case ev.Readied(id):
            rest, rule = "landed without firing, and can be activated this turn", "D5"
        case ev.DropTested(faces, id, added, stamina, passed):
            outcome = "arrived" if passed else "will arrive next turn"
            rest, rule = f"rolled {sum(faces) + added} against stamina {stamina}, and {outcome}", "D2"
        case _:
            return None
    return Sentence(world.unit(id).side, world.unit(id).name, rest, rule)


def _of_a_squad(world: World, event: ev.Event) -> Sentence | None:
    if not (said := _deed(world, event) or _fighting(world, event)):
        return None
    id, rest, rule = said
    squad = world.squad(id)
    return Sentence(squad.side, "" if isinstance(event, ev.D4Rolled) else squad.name, rest, rule)


def _deed(world: World, event: ev.Event) -> tuple[str, str, str] | None:
    match event:
        case ev.Deployed(squad, _, crowded):
            return squad, "deployed beside a full zone" if crowded else "deployed", "G1"
        case ev.Placed(squad, _, True):
            return squad, "arrived", "N2"
        case ev.Exited(squad, index):
            return squad, f"left the table by {world.plot.mission.exits[index].name or 'an exit'}", "N5"
        case ev.Ordered(squad, unit):
            return squad, f"gave {world.unit(unit).name} an extra action", "X1"
        case ev.Moved(squad, start, route, why) if why in _MOVES:
            return squad, f"{_MOVES[why][0]} {inches(route_length(start, route))}", _MOVES[why][1]
        case ev.Embarked(squad, transport):
            return squad, f"boarded {world.squad(transport).name}", "M5"
        case ev.Disembarked(squad, transport, _, spilled):
            return squad, f"{'spilled' if spilled else 'got'} out of {world.squad(transport).name}", "M5"
        case ev.Dropped(_, squad, aim, _, at, sheltered) | ev.DroppedAlong(squad, aim, at, sheltered):
            away = f"dropped {inches(route_length(aim, (at,)))} from the mark"
            lost = "its whole unit has no shot" if world.ruleset.drop == "unit" else "with no shot"
            return squad, f"{away}, into terrain: in cover, but {lost}" if sheltered else away, "D3"
        case ev.StaminaTested(faces, squad, why, added, stamina, passed):
            total = f"{sum(faces)} + {added}" if added else str(sum(faces))
            return squad, f"{'passed' if passed else 'failed'} a stamina test, {total} against {stamina}", _TESTS[why]
        case ev.Suppressed(squad):
            return squad, "became Suppressed", "S3"
        case ev.Rallied(squad):
            return squad, "stopped being Suppressed", "S2"
        case ev.Regrouped(squad, removed):
            return squad, f"regrouped and shed {counted(removed, 'marker')}" if removed else "regrouped", "S4"
        case ev.EffectBegan(effect):
            ability = ABILITIES[effect.ability]
            return effect.target, f"became {ability.mark} until the turn ends", ability.rule
        case ev.Mended(_, squad, removed):
            return squad, f"mended {counted(removed, 'marker')} with nanobots", "X2"
    return None


def _fighting(world: World, event: ev.Event) -> tuple[str, str, str] | None:
    match event:
        case ev.Attacked(squad, target, how, _, _, needed, modifiers, notes):
            verb, rule = _FIRE[how]
            # "Fired at the charging" already tells of that modifier.
            told = (each for each in modifiers if each != AT_A_CHARGER)
            why = ", ".join(f"{each.name} {signed(each.value)}" for each in told)
            why = "; ".join(filter(None, (why, *(note.text for note in notes))))
            return squad, f"{verb} {world.squad(target).name}, needing {needed}+{': ' if why else ''}{why}", rule
        case ev.HitRolled(faces, squad, _, why, _, hits) if hits or why != "again":
            scored = f"hit with {hits or 'none'} of {counted(len(faces), 'die', 'dice')}"
            verb, rule = {
                "first": ("", "R1"),
                "sustained": ("rolled the misses again and ", "P5"),
                "push": ("pushed and ", "R5"),
                "again": ("rolled the hits again and ", "F4"),
            }[why]
            return squad, verb + scored, rule
        case ev.MishapRolled(_, squad, mishap):
            return squad, "rolled {} on the mishap table: {}".format(*MISHAP_WORDS[mishap]), "R6"
        case ev.ArmorRolled(faces, squad, needed, failures):
            checks = counted(len(faces), "hit")
            saved = f"saved {len(faces) - failures or 'none'} of {checks}, needing {needed}+"
            return squad, saved if needed <= 8 else f"had no save against {checks}", "R3"
        case ev.D4Rolled(faces, squad, why):
            return squad, _D4S[why][0].format(world.squad(squad).name, sum(faces)), _D4S[why][1]
        case ev.Harmed(squad, caused, markers, models):
            if world.squad(squad).card.light_machine:
                return squad, f"took {caused} damage, leaving {counted(models, 'model')}", "P4"
            stamina = world.squad(squad).card.stamina
            return squad, f"took {counted(caused, 'marker')}, making {markers} of {stamina}", "S1"
        case ev.Destroyed(squad, by):
            return squad, *_FATES[by]
        case ev.Charged(squad, target):
            return squad, f"charged {world.squad(target).name}", "F1"
        case ev.FireHeld(squad):
            return squad, "chose not to fire at the charger", "F3"
        case ev.RoundFought(squad, _, dealt, taken):
            tie = ": a tie" if dealt == taken else ""
            return squad, f"dealt {counted(dealt, 'marker')} and took {taken}{tie}", "F7"
        case ev.FightEnded(_, _, winner) if winner:
            return winner, "won the firefight", "F7"
    return None
