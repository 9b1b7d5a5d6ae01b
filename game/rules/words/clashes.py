"""A shot or a charge in one sentence: who, at whom, the chance and the result."""

from collections.abc import Iterator

from game.model import events as ev
from game.model.squad import Squad
from game.model.world import World
from game.rules.odds import ChargeOdds, SuppressOdds
from game.rules.phrases import counted, percent
from game.rules.questions.clashes import Clash
from game.rules.words.narration import MISHAP_WORDS, Sentence

_VERBS = {"shoot": ("shot", "R2"), "suppress": ("fired on", "R7"), "charge": ("charged", "F1")}
_WORTH_HOPING_FOR = 0.25
"""A shot with this chance of destroying its target is judged by that, and not by its chance of doing harm."""


def tell_clash(world: World, clash: Clash, over: bool = True) -> Sentence:
    """It has no result until it is `over`."""
    verb, rule = _VERBS[clash.how]
    result = f": {'; '.join(_results(world, clash))}" if over else ""
    return Sentence(clash.squad.side, clash.squad.name, f"{verb} {clash.target.name}, {_chance(clash)}{result}", rule)


def harm_in_words(squad: Squad, caused: int) -> str:
    return f"{caused} damage" if squad.card.light_machine else counted(caused, "marker")


def _chance(clash: Clash) -> str:
    odds = clash.odds
    if isinstance(odds, ChargeOdds):
        return f"{percent(odds.won)} to win"
    if isinstance(odds, SuppressOdds) and odds.suppressed and not clash.target.suppressed:
        return f"{percent(odds.suppressed)} to suppress"
    if odds.destroyed >= _WORTH_HOPING_FOR or (odds.destroyed and clash.target.id in clash.fallen):
        return f"{percent(odds.destroyed)} to destroy"
    return f"{percent(1 - odds.markers[0])} to harm"


def _results(world: World, clash: Clash) -> Iterator[str]:
    squad, target, harm = clash.squad, clash.target, clash.harm
    if clash.how == "charge":
        yield _end_of_charge(clash)
    else:
        yield _fate(clash, target) or ("no harm" if _hit(clash) else "missed")
        yield from (MISHAP_WORDS[each.mishap][0] for each in clash.events if isinstance(each, ev.MishapRolled))
    told = (target.id, squad.id) if clash.how == "charge" else (target.id,)
    for id in dict.fromkeys([*harm, *clash.fallen, *clash.suppressed]):
        if id not in told:
            other = world.squad(id)
            yield f"{other.side.title()}’s {other.name}, {_fate(clash, other)}"


def _hit(clash: Clash) -> bool:
    return any(isinstance(each, ev.HitRolled) and each.hits for each in clash.events)


def _fate(clash: Clash, squad: Squad) -> str:
    if squad.id in clash.fallen:
        return "destroyed"
    harm = [harm_in_words(squad, caused)] if (caused := clash.harm[squad.id]) else []
    return " and ".join(harm + ["Suppressed"] * (squad.id in clash.suppressed))


def _end_of_charge(clash: Clash) -> str:
    squad, fallen = clash.squad, clash.fallen
    cost = f", taking {_fate(clash, squad)}" if clash.harm[squad.id] else ""
    if clash.stopped:
        return "destroyed on the way" if squad.id in fallen else f"stopped by fire{cost}"
    if not fallen:
        return "called off"  # By a concession.
    if squad.id not in fallen:
        return f"won and destroyed it{cost}"
    return "both destroyed" if clash.target.id in fallen else "lost and was destroyed"
