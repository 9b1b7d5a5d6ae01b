"""An offer in words: its mission, its enemy, its reward and what a defeat would cost."""

from collections import Counter
from collections.abc import Iterator

from game.campaign import terms
from game.campaign.campaigns import Site
from game.campaign.run import Offer, Prize, Run
from game.campaign.words.passages import Passage, all_of, passage, said, supplies
from game.campaign.words.squads import kind_of
from game.campaign.words.withdrawal import is_all_at_stake
from game.formats.standard.recipes import recipes
from game.model.sides import other
from game.rules.words.upgrades import meaning_of

_PRIZES = {"recruit": "a recruit", "training": "training", "hospital": "a hospital"}


def headline(offered: Offer) -> str:
    return " · ".join((mission_title(offered), *[offered.danger] * bool(offered.pay), reward(offered)))


def reward(offered: Offer) -> str:
    if not offered.pay:
        return "The last battle: win it to win the campaign"
    prize = _prize_name(offered.prize) if offered.prize else ""
    return all_of(filter(None, (supplies(offered.pay), prize, offered.site.advantage and "an advantage")))


def reward_in_full(run: Run, offered: Offer) -> Iterator[str]:
    if run.number == terms.BATTLES:
        yield "Win here, and the campaign is won."
        return
    yield f"{supplies(offered.pay)}, and one more for each star."
    if offered.prize:
        yield prize_in_words(offered.prize)
    yield from advantage_in_words(run, offered.site)


def danger(offered: Offer) -> str:
    more = terms.STRENGTHS[offered.danger] - 100
    if not more:
        return "Even: the enemy has the usual points for this battle"
    return f"{offered.danger.title()}: the enemy has {abs(more)}% {'more' if more > 0 else 'fewer'} points than usual"


def mission_title(offered: Offer) -> str:
    if offered.site.map:
        return "A special mission" if offered.mission == offered.site.name else offered.mission
    return recipe.title if (recipe := recipes().get(offered.mission)) else offered.mission


def offer(run: Run, offered: Offer) -> list[Passage]:
    site = offered.site
    return said(
        passage(site.name, site.text),
        passage(
            "Mission" if offered.mission == site.name else f"Mission: {mission_title(offered)}", _task(run, offered)
        ),
        passage("What has changed", *(change.text for change in site.changes_with(run.advantages))),
        passage("Enemy", *_enemy(run, offered)),
        passage("Reward", *reward_in_full(run, offered)),
        passage("If you lose", _stake(run)),
    )


def prize_in_words(prize: Prize) -> str:
    if prize.gear:
        return f"{prize.gear.name}, for any squad that it suits. {meaning_of(prize.gear)}"
    if prize.recruit:
        return f"A squad of {kind_of(prize.recruit)} joins the company."
    if prize.kind == "training":
        return f"Training: the {terms.TRAINED} least experienced squads each gain {terms.FOR_TRAINING} experience."
    return "A hospital: every wound is mended, this battle's too."


def advantage_in_words(run: Run, site: Site) -> Iterator[str]:
    """The one that a win there gives, and what it changes."""
    if site.advantage:
        yield f"An advantage: {site.advantage}."
        for later in run.campaign.sites:
            for change in (each for each in later.changes if each.advantage == site.advantage):
                yield f"{'With' if change.with_ else 'Without'} it, at {later.name}: {change.text}"


def _prize_name(prize: Prize) -> str:
    return prize.gear.name if prize.gear else _PRIZES[prize.kind]


def _task(run: Run, offered: Offer) -> str:
    if offered.site.map:
        return run.campaign.maps[offered.site.map].mission.briefings[offered.side]
    if not (recipe := recipes().get(offered.mission)):
        return ""
    briefing = recipe.parts(offered.attacker)[offered.side].briefing if recipe.sides_differ else ""
    return briefing or recipe.summary


def _enemy(run: Run, offered: Offer) -> Iterator[str]:
    enemy, drawn = run.campaign.enemy(offered.enemy), run.campaign.maps.get(offered.site.map)
    yield f"{enemy.name}{', your rival' * offered.rival}. {run.campaign.rival.style if offered.rival else enemy.text}"
    if not drawn or drawn.battlefield.zones[other(offered.side)]:
        squads = Counter[str]()
        for unit in offered.army.units:
            squads[unit.key or unit.card.name + f" ×{unit.tray}" * (unit.tray > 1)] += unit.squads
        army = all_of(name if number == 1 else f"{number} {name}" for name, number in squads.items())
        more = " besides the mission’s own" * bool(drawn and any(each.side != offered.side for each in drawn.forces))
        yield f"{offered.army.points} points{more}, against your limit of {run.limit}: {army}."
        for upgrade in dict.fromkeys(each for unit in offered.army.units for each in unit.card.upgrades):
            yield f"{upgrade.name}. {meaning_of(upgrade)}"


def _stake(run: Run) -> str:
    if is_all_at_stake(run):
        return "The campaign is lost. A draw is a defeat."
    pay = supplies(terms.DEFEAT_PAY)
    return f"It is defeat {run.defeats + 1} of {terms.DEFEATS}, and pays only {pay}. A draw is a defeat."
