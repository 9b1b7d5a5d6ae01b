"""The run as a whole: its opening, how it stands, the rival, and what has changed the last battle."""

from typing import Literal, NamedTuple

from game.campaign import terms
from game.campaign.campaigns import Change, Site
from game.campaign.run import Run
from game.campaign.words.passages import Passage, all_of, passage, said, supplies
from game.rules.phrases import counted


class Advantage(NamedTuple):
    name: str
    state: Literal["won", "open", "missed"]
    where: str
    effect: str


def standing(run: Run) -> str:
    if run.ended:
        return f"{'Won' if run.won else 'Lost'} after {counted(len(run.reports), 'battle')}"
    defeats = f"{run.defeats} of {terms.DEFEATS} defeats"
    return f"Battle {run.number} of {terms.BATTLES} · {defeats} · {supplies(run.supplies)}"


def opening(run: Run) -> list[Passage]:
    aim = f"""Win the last of {terms.BATTLES} battles, at {run.campaign.set_piece.name}. You may lose
        {terms.DEFEATS - 1} on the way. Squads that come through gain ranks. Those that fall may not come back."""
    return said(passage(run.campaign.name, run.campaign.opening), passage("Your task", aim))


def rival(run: Run) -> Passage:
    enemy = run.campaign.rival
    met = [f"you {'won' if each.won else 'lost'} at {each.site}" for each in run.reports if each.offer.rival]
    ahead = [str(number) for number in sorted(set(enemy.battles)) if number > len(run.reports) and not run.ended]
    coming = f"You will meet in battle{'s' * (len(ahead) > 1)} {all_of(ahead)}." * bool(ahead)
    return passage(enemy.name, enemy.text, enemy.style, f"So far {all_of(met)}." * bool(met), coming)


def advantages(run: Run) -> list[Advantage]:
    """Those that change the last battle."""
    names = dict.fromkeys(change.advantage for change in run.campaign.set_piece.changes)
    return [_advantage(run, name) for name in names]


def _advantage(run: Run, name: str) -> Advantage:
    changes = [each for each in run.campaign.set_piece.changes if each.advantage == name]
    holding = " ".join(each.text for each in changes if each.holds(run.advantages))
    if won := [each.site for each in run.reports if each.won and each.offer.site.advantage == name]:
        return Advantage(name, "won", f"Won at {won[0]}", holding)
    fought = [report.site for report in run.reports]
    givers = (site for site in run.campaign.sites if site.advantage == name and site.name not in fought)
    if ahead := [_when(run, site) for site in givers if max(site.battles) >= run.number]:
        return Advantage(name, "open", f"Win at {' or '.join(ahead)}", " ".join(map(_promise, changes)))
    return Advantage(name, "missed", "Missed", holding)


def _when(run: Run, site: Site) -> str:
    return f"{site.name}, in battle {' or '.join(str(each) for each in sorted(site.battles) if each >= run.number)}"


def _promise(change: Change) -> str:
    return change.text if change.with_ else f"Without it: {change.text}"
