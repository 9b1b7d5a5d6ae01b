"""From an offer and a line-up to a scenario."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.campaign.campaigns import Change, Saying
from game.campaign.company import Member
from game.campaign.run import Offer, Run
from game.campaign.terms import BATTLES, TABLE
from game.campaign.upgrading import unit_of
from game.formats.maps import random_map
from game.formats.standard.fitting import Misfit, fitted
from game.formats.standard.recipes import USUAL_MISSION, recipes
from game.formats.themes import theme_names
from game.match import Match
from game.model.battlefield import MOST_TURNS, Battlefield
from game.model.cards import Army, ArmyUnit
from game.model.mission import Trigger, key_of
from game.model.muster import enlist_army, muster, pitched_battle
from game.model.ruleset import STANDARD
from game.model.scenario import Enlisted, Scenario
from game.model.sides import SIDES, BySide, Side, other

HUMAN = "human"
_DICE_SEEDS = range(1_000_000_000)


def battlefield_of(run: Run, offer: Offer) -> Battlefield:
    site = offer.site
    if site.map:
        return run.campaign.maps[site.map].battlefield
    # A theme of the player's may have gone since the run began.
    theme = next((each for each in (site.theme, run.campaign.theme) if each in theme_names()), None)
    generated = random_map(offer.ground, theme, TABLE, site.terrain)
    return replace(generated.battlefield, title=site.name, briefing="")


def scenario_of(run: Run, offer: Offer) -> Scenario:
    """With the line-up as it stands."""
    return mustered(run, offer)[0]


def players_of(run: Run) -> BySide[str]:
    assert run.marched
    return BySide(run.marched.level, run.marched.level).but(run.marched.side, HUMAN)


def match_of(run: Run) -> Match:
    """The battle that the company has marched to, at its start."""
    assert run.marched
    match = Match.begin(scenario_of(run, run.marched), run.lots("dice", run.number).pick(_DICE_SEEDS))
    match.players = players_of(run)
    return match


def mustered(run: Run, offer: Offer) -> tuple[Scenario, dict[str, int]]:
    """The scenario, and which member each of the company's squads in it is."""
    changes, fielded = offer.site.changes_with(run.advantages), run.fielded or run.members
    allies = (unit_of(run.campaign, run.campaign.faction, troop) for change in changes for troop in change.allies)
    ours = _marked(run.name, (*(ArmyUnit(each.name, each.card, 1, each.tray) for each in fielded), *allies))
    theirs = _marked(offer.army.name, offer.army.units)
    scenario = (_drawn if offer.site.map else _standard)(
        run, offer, BySide(theirs, theirs).but(offer.side, ours), changes
    )
    names = {id(unit.card): unit.key for unit in (*ours.units, *theirs.units)}
    members = {id(unit.card): member for unit, member in zip(ours.units, fielded, strict=False)}
    forces = tuple(_as_itself(unit, names.get(id(unit.card)), members.get(id(unit.card))) for unit in scenario.forces)
    squads = {unit.squad_ids[0]: members[id(unit.card)].id for unit in forces if id(unit.card) in members}
    return _told(run, offer, replace(scenario, forces=forces)), squads


def _marked(name: str, units: Iterable[ArmyUnit]) -> Army:
    """A mission sorts, splits and letters units, so each gets a copy of its card, to be known by afterwards."""
    return Army(name, "", tuple(replace(unit, card=replace(unit.card)) for unit in units))


def _turns(usual: int, changes: Sequence[Change]) -> int:
    return min(max(usual + sum(change.turns for change in changes), 1), MOST_TURNS)


def _standard(run: Run, offer: Offer, armies: BySide[Army], changes: Sequence[Change]) -> Scenario:
    field = battlefield_of(run, offer)
    pitched = pitched_battle(field, armies, STANDARD, turns=_turns(field.turns, changes))
    try:
        return fitted(recipes().get(offer.mission) or recipes()[USUAL_MISSION], pitched, armies, offer.attacker)
    except Misfit:  # A run must be able to go on, and the briefing shows what is to be played.
        return pitched


def _drawn(run: Run, offer: Offer, armies: BySide[Army], changes: Sequence[Change]) -> Scenario:
    drawn = run.campaign.maps[offer.site.map]
    gone = {key_of(name) for change in changes for name in change.removes}
    carriers = {unit.post.number for unit in drawn.forces if unit.post and key_of(unit.called) in gone}
    placed = [each for each in drawn.forces if each.post and not carriers & {each.post.number, each.post.carrier}]
    triggers = tuple(each for each in drawn.mission.triggers if not gone & {key_of(each.name), key_of(each.who)})
    brought = [unit for side in SIDES if drawn.battlefield.zones[side] for unit in enlist_army(side, armies[side])]
    return replace(
        drawn,
        forces=muster([*placed, *brought], drawn.ruleset),
        armies=BySide(armies.red.name, armies.blue.name),
        mission=replace(drawn.mission, triggers=triggers, opponent=""),
        turns=_turns(drawn.turns, changes),
    )


def _as_itself(unit: Enlisted, name: str | None, member: Member | None) -> Enlisted:
    """With its own name, and its wound."""
    if not name:
        return unit
    harm = {"lost" if unit.card.light_machine else "markers": member.harm} if member else {}
    names = [name] if len(unit.squads) == 1 else [f"{name} {number + 1}" for number in range(len(unit.squads))]
    squads = (replace(squad, name=name, **harm) for squad, name in zip(unit.squads, names, strict=True))
    return replace(unit, name=name, squads=tuple(squads))


def _told(run: Run, offer: Offer, scenario: Scenario) -> Scenario:
    """With the site's briefing, and the lines that are said on the table."""
    lines = (
        Trigger(when="turn", count=each.turn, say=each.say, speaker=_speaker(each, offer.side))
        for each in _sayings(run, offer)
    )
    field, mission = scenario.battlefield, scenario.mission
    return replace(
        scenario,
        battlefield=replace(field, briefing=field.briefing or offer.site.text),
        mission=replace(mission, triggers=(*mission.triggers, *lines)),
    )


def _sayings(run: Run, offer: Offer) -> Iterator[Saying]:
    rival = run.campaign.rival
    if offer.rival and rival.greetings:
        greeting = for_meeting(rival.greetings, run.meetings, run.number)
        yield Saying(say=greeting, speaker=rival.units[0].name or rival.name)
    yield from offer.site.lines


def for_meeting(lines: Sequence[str], earlier: int, battle: int) -> str:
    """One of the rival's lines. The last is kept for the set piece."""
    return lines[-1 if battle == BATTLES else max(min(earlier, len(lines) - 2), 0)]


def _speaker(saying: Saying, side: Side) -> str:
    roles = {"own leader": f"{side} leader", "enemy leader": f"{other(side)} leader"}
    return roles.get(key_of(saying.speaker), saying.speaker)
