"""What would spoil a run of a campaign whose names are all known."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign import terms
from game.campaign.battles import scenario_of
from game.campaign.campaigns import Campaign, Site, Troop
from game.campaign.offers import offer_at
from game.campaign.outset import begin
from game.campaign.run import Report, Run
from game.campaign.upgrading import suits, unit_of, upgraded
from game.formats.errors import quoted, suggestion
from game.formats.mission_checks import refusals
from game.model.mission import key_of
from game.model.upgrades import Upgrade
from game.rules.abilities.hooks import ABILITIES
from game.rules.questions.map_faults import no_room

_MOST_ADVANTAGES = 6
"""That change one site. Every mixture of them is checked."""
_MOST_OF_A_KIND = {"drill": len(terms.RANKS) - 1, "gear": 1, "scar": terms.MOST_SCARS}


class Fault(NamedTuple):
    place: str
    cause: str


def upgrade_faults(upgrades: Sequence[Upgrade]) -> Iterator[Fault]:
    for number, upgrade in enumerate(upgrades, 1):
        for key in (key for key in upgrade.grants if key not in ABILITIES):
            yield Fault(
                f"upgrades {number}, grants", f"there is no ability {quoted(key)}; {suggestion(key, ABILITIES)}"
            )
        if upgrade.kind == "gear" and not upgrade.price:
            yield Fault(f"upgrades {number}", "gear needs a 'price' of at least 1")
        if not (upgrade.name.strip() and upgrade.key):
            yield Fault(f"upgrades {number}", "its 'key' and its 'name' cannot be empty")
        for index, edge in enumerate(upgrade.edges, 1):
            if edge.on not in ("shot", "shot_at") and (edge.power or edge.sustained):
                yield Fault(
                    f"upgrades {number}, edges {index}", "'power' and 'sustained' work only on shot and shot_at"
                )


def faults(campaign: Campaign) -> Iterator[Fault]:
    """The first may be the cause of the rest."""
    yield from _of_names("sites", [site.name for site in campaign.sites])
    yield from _of_names("enemies", [each.name for each in campaign.enemies], campaign.rival.name)
    yield from _of_the_company(campaign)
    yield from _of_the_road(campaign)
    for number, site in enumerate(campaign.sites, 1):
        yield from _of_a_site(campaign, site, f"sites {number}")
    run = begin(campaign, 0)
    for number, site in enumerate(campaign.sites, 1):
        if site.map:
            yield from (Fault(f"sites {number}, map", cause) for cause in _of_a_mission(run, site))


def _of_names(table: str, names: list[str], *taken: str) -> Iterator[Fault]:
    for number, name in enumerate(names):
        if not name.strip() or key_of(name) in map(key_of, (*taken, *names[:number])):
            yield Fault(
                f"{table} {number + 1}, name", f"{quoted(name)} is empty or is already used: each needs its own"
            )


def _of_the_company(campaign: Campaign) -> Iterator[Fault]:
    if (least := campaign.limit[0]) > campaign.limit[1]:
        yield Fault("limit", "the last battle's limit cannot be lower than the first's")
    for table, troops in (("squads", campaign.squads), ("recruits", campaign.recruits)):
        for number, troop in enumerate(troops, 1):
            yield from (Fault(f"{table} {number}", cause) for cause in _of_a_squad(campaign, troop))
    points = sorted(unit_of(campaign, campaign.faction, troop).points for troop in campaign.squads)
    if (two := sum(points[: terms.FEWEST_FIELDED])) > least:
        yield Fault("limit", f"the two cheapest squads cost {two} points, so no line-up is within {least}")
    if (volunteer := unit_of(campaign, campaign.faction, campaign.recruits[0]).points) > least / 2:
        yield Fault(
            "recruits 1", f"volunteers may be of this kind, and at {volunteer} points two are over the limit of {least}"
        )


def _of_a_squad(campaign: Campaign, troop: Troop) -> Iterator[str]:
    if troop.squads > 1:
        yield "each of the company's squads is an entry of its own, with no 'squads'"
    upgrades, card = [campaign.upgrade(key) for key in troop.upgrades], campaign.cards.cards[troop.card]
    for kind, most in _MOST_OF_A_KIND.items():
        if sum(each.kind == kind for each in upgrades) > most:
            yield f"a squad has at most {most} of the kind '{kind}' among its upgrades"
    for number, upgrade in enumerate(upgrades):
        if not suits(upgrade, upgraded(card, upgrades[:number])):
            yield f"the upgrade '{upgrade.key}' does not suit '{troop.card}'"


def _of_the_road(campaign: Campaign) -> Iterator[Fault]:
    last = [site for site in campaign.sites if terms.BATTLES in site.battles]
    if len(last) != 1 or set(last[0].battles) != {terms.BATTLES}:
        yield Fault(
            "sites",
            f"exactly one site is the set piece, with battles = [{terms.BATTLES}], and no other has that battle",
        )
    elif not campaign.sites_in(terms.BATTLES):
        yield Fault("rival, battles", f"it has {terms.BATTLES}, but the set piece names another enemy")
    for battle in range(1, terms.BATTLES):
        sites = campaign.sites_in(battle)
        if (left := len(sites) - _most_used_up(campaign, sites, battle)) < terms.FEWEST_OFFERS:
            cause = f"battle {battle} needs {terms.FEWEST_OFFERS} sites to offer, and could have only {left} left"
            rivals = " that name no enemy but the rival" * (battle in campaign.rival.battles)
            yield Fault("sites", f"{cause}; put {battle} in the 'battles' of more sites{rivals}")


def _most_used_up(campaign: Campaign, sites: list[Site], battle: int) -> int:
    """How many of them the earlier battles could take, one each. By Hall's theorem the tightest group decides."""
    choices = [{each.name for each in campaign.sites_in(earlier) if each in sites} for earlier in range(1, battle)]
    groups = (group for size in range(battle) for group in combinations(choices, size))
    return min(len(choices) - len(group) + len(set().union(*group)) for group in groups)


def _of_a_site(campaign: Campaign, site: Site, place: str) -> Iterator[Fault]:
    if site.map and (site.missions or site.role):
        yield Fault(place, "a site with a 'map' takes no 'missions' or 'role'")
    if not any(site in campaign.sites_in(battle) for battle in site.battles):
        yield Fault(f"{place}, enemy", "all its battles are the rival's, so it would never be offered against another")
    for number, change in enumerate(site.changes, 1):
        if bool(change.with_) == bool(change.without):
            yield Fault(f"{place}, changes {number}", "it needs either 'with' or 'without'")
    if len({change.advantage for change in site.changes}) > _MOST_ADVANTAGES:
        yield Fault(f"{place}, changes", f"at most {_MOST_ADVANTAGES} advantages may change one site")


def _of_a_mission(run: Run, site: Site) -> Iterator[str]:
    """With each mixture of the advantages that change it."""
    offer = offer_at(run, site, "even")
    if not run.campaign.maps[site.map].battlefield.zones[offer.side]:
        yield f"{site.map}: the company plays {offer.side}, which has no deployment zone"
    advantages = list(dict.fromkeys(change.advantage for change in site.changes))
    for won in (won for size in range(len(advantages) + 1) for won in combinations(advantages, size)):
        reports = (Report(offer=replace(offer, site=replace(site, advantage=each)), outcome="won") for each in won)
        scenario = scenario_of(replace(run, reports=tuple(reports)), offer)
        when = f", with {', '.join(map(quoted, won)) or 'no advantage'}" * bool(advantages)
        if not any(unit.side != offer.side for unit in scenario.forces):
            yield f"{site.map}{when}: the enemy has no unit and no deployment zone"
        yield from (f"{site.map}{when}: object {number}: {cause}" for number, cause in refusals(scenario))
        if not won and (cause := no_room(scenario) or ""):
            yield f"{site.map}: {cause}"
