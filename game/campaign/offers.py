"""What is laid before the company in camp: battles, gear and recruits. All of it is drawn by lot, once."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.campaign import terms
from game.campaign.campaigns import Site
from game.campaign.enemies import army_of, enemy_points
from game.campaign.roster import best_lineup, candidate
from game.campaign.run import Offer, Prize, Run, Ware
from game.campaign.terms import Danger
from game.campaign.upgrading import suits
from game.formats.generator.lots import Lots
from game.formats.standard.recipes import recipes
from game.model.sides import SIDES, other
from game.model.upgrades import Upgrade

_SEEDS = range(1_000_000)


def encamped(run: Run) -> Run:
    """With the next battle's offers, a fresh market and a line-up."""
    lots = run.lots("market", run.number)
    owned = [ware for ware in run.wares if not ware.price]
    stock = [Ware(gear, gear.price) for gear in _useful_gear(run, lots)[: terms.WARES]]
    hires = tuple(candidate(run, troop) for troop in lots.shuffled(run.campaign.recruits)[: terms.HIRES])
    return replace(run, offers=tuple(_offers(run)), wares=(*owned, *stock), hires=hires, lineup=best_lineup(run))


def offer_at(run: Run, site: Site, danger: Danger, passed_over: tuple[str, ...] = ()) -> Offer:
    """`passed_over` are the missions that it had better not repeat."""
    campaign, lots = run.campaign, run.lots("offer", run.number, site.name)
    rivals = run.number in campaign.rival.battles
    enemy = campaign.rival if rivals else campaign.enemy(site.enemy or lots.pick(campaign.enemies).name)
    missions = lots.shuffled(site.missions or recipes())
    drawn = campaign.maps[site.map].mission if site.map else None
    side = (drawn and drawn.player) or "red"
    last = run.number == terms.BATTLES
    return Offer(
        site=site,
        danger=danger,
        mission=drawn.title if drawn else min(missions, key=passed_over.count),
        side=side,
        attacker={"attacker": side, "defender": other(side), None: lots.pick(SIDES)}[site.role],
        ground=lots.pick(_SEEDS),
        enemy=enemy.name,
        rival=enemy == campaign.rival,
        army=army_of(run, enemy, enemy_points(run, site, danger), terms.MOST_ENEMY_SQUADS[danger], lots),
        level=terms.DIFFICULTIES[run.difficulty].level,
        pay=0 if last else terms.PAY[danger],
        prize=None if last or danger == "light" or site.advantage else _prize(run, lots),
    )


def _offers(run: Run) -> Iterator[Offer]:
    lots, fought = run.lots("offers", run.number), [report.site for report in run.reports]
    sites = lots.shuffled(site for site in run.campaign.sites_in(run.number) if site.name not in fought)
    sites = sorted(sites, key=lambda site: not (site.map or site.advantage))[: terms.MOST_OFFERS]
    missions = tuple(report.mission for report in run.reports)
    for site, danger in sorted(zip(sites, _dangers(run, sites, lots), strict=True), key=lambda pair: pair[0].at[1]):
        yield (offer := offer_at(run, site, danger, missions))
        missions += (offer.mission,) * terms.BATTLES


def _dangers(run: Run, sites: list[Site], lots: Lots) -> list[Danger]:
    """They differ where they can. After a defeat one is light, unless the set piece is next."""
    fixed = [site.danger or ("even" if site.map or terms.BATTLES in site.battles else None) for site in sites]
    spare = iter(sorted(lots.shuffled(terms.STRENGTHS), key=fixed.count))
    dangers: list[Danger] = [danger or next(spare) for danger in fixed]
    if run.reports and not run.reports[-1].won and "light" not in dangers and run.number < terms.BATTLES:
        dangers[-1] = "light"
    return dangers


def _prize(run: Run, lots: Lots) -> Prize:
    blooded = list(terms.RANKS.values())[1]
    prizes = [Prize("gear", gear=gear) for gear in _useful_gear(run, lots)[:2]]
    prizes += [Prize("training"), Prize("hospital")]
    if len(run.members) + terms.HIRES < terms.MOST_MEMBERS:
        prizes.append(Prize("recruit", recruit=candidate(run, lots.pick(run.campaign.recruits), blooded)))
    return lots.pick(prizes)


def _useful_gear(run: Run, lots: Lots) -> list[Upgrade]:
    gear, cards = lots.shuffled(run.campaign.upgrades), [member.card for member in run.members]
    return [each for each in gear if each.kind == "gear" and any(suits(each, card) for card in cards)]
