"""What is laid before the company in camp: battles, gear and recruits. All of it is drawn by lot, once."""

from collections.abc import Iterator
from itertools import cycle, islice

from msgspec.structs import replace

from game.campaign import terms
from game.campaign.campaigns import Enemy, Rival, Site
from game.campaign.roster import best_lineup, candidate
from game.campaign.run import Offer, Prize, Run, Ware
from game.campaign.terms import Danger
from game.campaign.upgrading import suits, unit_of
from game.formats.generator.luck import Luck
from game.formats.standard.recipes import recipes
from game.model.cards import Army, ArmyUnit
from game.model.sides import SIDES, other
from game.model.upgrades import Upgrade

_SEEDS = range(1_000_000)
_NEAR_ENOUGH = 0.03


def encamped(run: Run) -> Run:
    """With the next battle's offers, a fresh market and a line-up."""
    luck = run.luck("market", run.number)
    owned = [ware for ware in run.wares if not ware.price]
    stock = [Ware(gear, gear.price) for gear in _useful_gear(run, luck)[: terms.WARES]]
    hires = tuple(candidate(run, troop) for troop in luck.shuffled(run.campaign.recruits)[: terms.HIRES])
    return replace(run, offers=tuple(_offers(run)), wares=(*owned, *stock), hires=hires, lineup=best_lineup(run))


def offer_at(run: Run, site: Site, danger: Danger, passed_over: tuple[str, ...] = ()) -> Offer:
    """`passed_over` are the missions that it had better not repeat."""
    campaign, luck = run.campaign, run.luck("offer", run.number, site.name)
    rivals = run.number in campaign.rival.battles
    enemy = campaign.rival if rivals else campaign.enemy(site.enemy or luck.pick(campaign.enemies).name)
    missions = luck.shuffled(site.missions or recipes())
    drawn = campaign.maps[site.map].mission if site.map else None
    side = (drawn and drawn.player) or "red"
    last = run.number == terms.BATTLES
    return Offer(
        site=site,
        danger=danger,
        mission=drawn.title if drawn else min(missions, key=passed_over.count),
        side=side,
        attacker={"attacker": side, "defender": other(side), None: luck.pick(SIDES)}[site.role],
        ground=luck.pick(_SEEDS),
        enemy=enemy.name,
        rival=enemy == campaign.rival,
        army=_army(run, enemy, _enemy_points(run, site, danger), luck),
        level=run.terms.level,
        pay=0 if last else terms.PAY[danger],
        prize=None if last or danger == "light" or site.advantage else _prize(run, luck),
    )


def _offers(run: Run) -> Iterator[Offer]:
    luck, fought = run.luck("offers", run.number), [report.site for report in run.reports]
    sites = luck.shuffled(site for site in run.campaign.sites_in(run.number) if site.name not in fought)
    sites = sorted(sites, key=lambda site: not (site.map or site.advantage))[: terms.MOST_OFFERS]
    missions = tuple(report.mission for report in run.reports)
    for site, danger in sorted(zip(sites, _dangers(run, sites, luck), strict=True), key=lambda pair: pair[0].at[1]):
        yield (offer := offer_at(run, site, danger, missions))
        missions += (offer.mission,) * terms.BATTLES


def _dangers(run: Run, sites: list[Site], luck: Luck) -> list[Danger]:
    """They differ where they can. After a defeat one is light, unless the set piece is next."""
    fixed = [site.danger or ("even" if site.map or terms.BATTLES in site.battles else None) for site in sites]
    spare = iter(sorted(luck.shuffled(terms.STRENGTHS), key=fixed.count))
    dangers: list[Danger] = [danger or next(spare) for danger in fixed]
    if run.reports and not run.reports[-1].won and "light" not in dangers and run.number < terms.BATTLES:
        dangers[-1] = "light"
    return dangers


def _enemy_points(run: Run, site: Site, danger: Danger) -> int:
    strength = max(site.strength + sum(change.strength for change in site.changes_with(run.advantages)), 10)
    percent = terms.ENEMY_SHARES[run.number - 1] * run.terms.strength * terms.STRENGTHS[danger] * strength
    return run.limit * percent // 100**4


def _army(run: Run, enemy: Enemy, points: int, luck: Luck) -> Army:
    """Its first unit, and as many more as the points buy. A rival's come in order, so that they can be learnt."""
    first, *rest = (unit_of(run.campaign, enemy.faction, troop, enemy.doctrine) for troop in enemy.units)
    rest = rest if isinstance(enemy, Rival) else luck.shuffled(rest)
    # Doing without one of the later ones may come nearer to the points.
    lists = [rest[:index] + rest[index + 1 :] for index in range(len(rest), 0, -1)]
    armies = [_bought(Army(enemy.name, enemy.faction, (first,)), units, points) for units in lists]
    return min(armies, key=lambda army: max(abs(army.points - points), points * _NEAR_ENOUGH))


def _bought(army: Army, units: list[ArmyUnit], points: int) -> Army:
    """Round and round the list, with fewer squads where all would cost too much. A name is used once."""
    for number, unit in enumerate(islice(cycle(units), len(units) * terms.MOST_ENEMY_SQUADS)):
        most, left = min(unit.squads, terms.MOST_ENEMY_SQUADS - army.squads), points * (1 + _NEAR_ENOUGH) - army.points
        sizes = (replace(unit, squads=squads, key=unit.key * (number < len(units))) for squads in range(most, 0, -1))
        if affordable := next((each for each in sizes if each.points <= left), None):
            army = replace(army, units=(*army.units, affordable))
    if len(army.units) == 1:  # Some missions hold a unit back.
        return replace(army, units=(*army.units, replace(min(units, key=lambda unit: unit.points), squads=1)))
    return army


def _prize(run: Run, luck: Luck) -> Prize:
    blooded = list(terms.RANKS.values())[1]
    prizes = [Prize("gear", gear=gear) for gear in _useful_gear(run, luck)[:2]]
    prizes += [Prize("training"), Prize("hospital")]
    if len(run.members) + terms.HIRES < terms.MOST_MEMBERS:
        prizes.append(Prize("recruit", recruit=candidate(run, luck.pick(run.campaign.recruits), blooded)))
    return luck.pick(prizes)


def _useful_gear(run: Run, luck: Luck) -> list[Upgrade]:
    gear, cards = luck.shuffled(run.campaign.upgrades), [member.card for member in run.members]
    return [each for each in gear if each.kind == "gear" and any(suits(each, card) for card in cards)]
