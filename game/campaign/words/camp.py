"""What is known in camp: how the run stands, each offer, the rival and the set piece."""

from collections import Counter
from collections.abc import Iterator

from game.campaign import terms
from game.campaign.campaigns import Change, Site
from game.campaign.run import Offer, Prize, Run
from game.campaign.words.passages import Passage, listed, passage, said, supplies
from game.campaign.words.squads import kind_of
from game.formats.standard.recipes import recipes
from game.model.sides import other
from game.rules.phrases import counted
from game.rules.words.upgrades import meaning_of

_PRIZES = {"gear": "gear", "recruit": "a recruit", "training": "training", "hospital": "a hospital"}


def standing(run: Run) -> str:
    if run.ended:
        difficulty = terms.DIFFICULTIES[run.difficulty].title
        return f"{'Won' if run.won else 'Lost'} after {counted(len(run.reports), 'battle')} · {difficulty}"
    defeats = f"{run.defeats} of {terms.DEFEATS} defeats"
    return f"Battle {run.number} of {terms.BATTLES} · {defeats} · {supplies(run.supplies)}"


def opening(run: Run) -> list[Passage]:
    aim = f"""Win the last of {terms.BATTLES} battles, at {run.campaign.set_piece.name}. You may lose
        {terms.DEFEATS - 1} on the way. Squads that come through gain ranks. Those that fall may not come back."""
    return said(passage(run.campaign.name, run.campaign.opening), passage("Your task", aim))


def headline(run: Run, offered: Offer) -> str:
    return " · ".join((mission_title(offered), *[offered.danger] * bool(offered.pay), reward(offered)))


def reward(offered: Offer) -> str:
    if not offered.pay:
        return "the last battle"
    prize = _PRIZES[offered.prize.kind] if offered.prize else None
    return listed(filter(None, (supplies(offered.pay), prize, offered.site.advantage and "an advantage")))


def mission_title(offered: Offer) -> str:
    recipe = None if offered.site.map else recipes().get(offered.mission)
    return recipe.title if recipe else offered.mission


def offer(run: Run, offered: Offer) -> list[Passage]:
    site = offered.site
    return said(
        passage(site.name, site.text),
        passage(f"Mission: {mission_title(offered)}", task(run, offered)),
        passage("What has changed", *(change.text for change in site.changes_with(run.advantages))),
        passage("Enemy", *_enemy(run, offered)),
        passage("Reward", *_reward(run, offered)),
        passage("If you lose", _stake(run)),
    )


def rival(run: Run) -> Passage:
    enemy = run.campaign.rival
    met = [f"{'beaten' if each.won else 'victorious'} at {each.site}" for each in run.reports if each.offer.rival]
    ahead = [str(number) for number in sorted(set(enemy.battles)) if number > len(run.reports) and not run.ended]
    coming = f"You will meet in battle{'s' * (len(ahead) > 1)} {listed(ahead)}." * bool(ahead)
    return passage(enemy.name, enemy.text, enemy.style, f"So far: {listed(met)}." * bool(met), coming)


def set_piece(run: Run) -> Passage:
    last = run.campaign.set_piece
    advantages = dict.fromkeys(change.advantage for change in last.changes)
    return passage(f"The last battle: {last.name}", *(_advantage(run, last, each) for each in advantages))


def prize_in_words(prize: Prize) -> str:
    if prize.gear:
        return f"{prize.gear.name}, for any squad that it suits. {meaning_of(prize.gear)}"
    if prize.recruit:
        return f"A squad of {kind_of(prize.recruit)} joins the company."
    if prize.kind == "training":
        return f"Training: the {terms.TRAINED} greenest squads each gain {terms.FOR_TRAINING} experience."
    return "A hospital: every wound is mended, this battle's too."


def task(run: Run, offered: Offer) -> str:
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
        army = listed(name if number == 1 else f"{number} {name}" for name, number in squads.items())
        more = ", and more on the table" * bool(drawn and any(each.side != offered.side for each in drawn.forces))
        yield f"{offered.army.points} points{more}, against your limit of {run.limit}: {army}."
        for upgrade in dict.fromkeys(each for unit in offered.army.units for each in unit.card.upgrades):
            yield f"{upgrade.name}. {meaning_of(upgrade)}"


def _reward(run: Run, offered: Offer) -> Iterator[str]:
    if run.number == terms.BATTLES:
        yield "Win here, and the campaign is won."
        return
    yield f"{supplies(offered.pay)}, and one more for each star."
    if offered.prize:
        yield prize_in_words(offered.prize)
    if advantage := offered.site.advantage:
        yield f"An advantage: {advantage}."
        for site in run.campaign.sites:
            yield from (_promise(site, each) for each in site.changes if each.advantage == advantage)


def _promise(site: Site, change: Change) -> str:
    return f"{'With' if change.with_ else 'Without'} it, at {site.name}: {change.text}"


def _stake(run: Run) -> str:
    if run.number == terms.BATTLES or run.defeats == terms.DEFEATS - 1:
        return "The campaign is lost. A draw is a defeat."
    pay = supplies(terms.DEFEAT_PAY)
    return f"It is defeat {run.defeats + 1} of {terms.DEFEATS}, and pays only {pay}. A draw is a defeat."


def _advantage(run: Run, last: Site, advantage: str) -> str:
    fought = [report.site for report in run.reports]
    givers = (site for site in run.campaign.sites if site.advantage == advantage and site.name not in fought)
    still = [site.name for site in givers if max(site.battles) > len(run.reports)]
    state = "Won" if advantage in run.advantages else f"To be won at {' or '.join(still)}" if still else "Missed"
    effects = (each.text for each in last.changes_with(run.advantages) if each.advantage == advantage)
    return " ".join((f"{state}: {advantage}.", *effects))
