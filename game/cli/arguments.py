"""Every command and option of `base-contact`."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from game.formats.given import path_of

COMPUTERS = ("random", "greedy", "recruit", "veteran", "elite")
ORDERS = ("alternating", "strategy")
MISSIONS = ("hold", "hill", "breakthrough", "headhunt", "convoy", "raid", "last-stand")
DIFFICULTIES = ("easy", "normal", "hard")
"""These lists are spelt out, so that `--help` imports none of the rules."""
MAP_HELP = "a shipped map's name, random:SEED, or the path of a Tiled map"


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="base-contact", description="Base Contact, a tabletop wargame. With no command it opens the main menu."
    )
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, json: bool = False) -> ArgumentParser:
        sub = commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        if json:
            sub.add_argument("--json", action="store_true", help="print JSON and nothing else")
        return sub

    play = command("play", "start or resume a match at once")
    play.add_argument("map", nargs="?", metavar="MAP or SAVE", help=f"{MAP_HELP}, a save or a position")
    kept = "as the save or the drawn mission has it, or else"
    _players(play, ("human", *COMPUTERS), red=f"{kept} human", blue=f"{kept} veteran")
    _match_options(play)

    command("replay", "open the replay viewer, or print the saved state", json=True).add_argument("save", type=path_of)

    simulate = command("simulate", "play computer against computer", json=True)
    simulate.add_argument("map", nargs="?", metavar="MAP", help=MAP_HELP)
    _players(simulate, COMPUTERS, red="veteran", blue="veteran")
    _match_options(simulate)
    _batch_options(simulate, 1, "1")
    simulate.add_argument("--save", type=path_of, metavar="DIR", help="write one save a game into this folder")

    campaign = command("campaign", "check a campaign, or have the computer play whole runs of it", json=True)
    campaign.add_argument("name", metavar="NAME", help="a campaign's name, such as league, or its folder")
    campaign.add_argument("--simulate", type=_count(1_000_000), metavar="N", help="how many runs veteran plays")
    campaign.add_argument("--seed", type=int, metavar="S", help="the first run's seed (default: a new one)")
    text = f"{', '.join(DIFFICULTIES)} (default: normal)"
    campaign.add_argument(
        "--difficulty", choices=DIFFICULTIES, default="normal", type=str.lower, metavar="D", help=text
    )
    _jobs_option(campaign)

    command("review", "tell luck from judgement in a saved match", json=True).add_argument("save", type=path_of)
    command("resolve", "apply a position's commands and print the state").add_argument("position", type=path_of)
    command("odds", "print the exact odds of a position's last command").add_argument("position", type=path_of)

    check_map = command("check-map", "check a Tiled map and show it as the rules see it", json=True)
    check_map.add_argument("map", metavar="MAP", help=MAP_HELP)
    check_map.add_argument("--png", type=path_of, metavar="FILE", help="draw the rules' view into this file")
    _mission_options(check_map)

    check_army = command("check-army", "check an army or a faction, and print its points", json=True)
    check_army.add_argument("army", metavar="FILE", help="an army's or a faction's file, or an army's name")

    playtest = command("playtest", "report whether a map is fair, or how a mission's games go", json=True)
    playtest.add_argument("map", metavar="MAP", help=MAP_HELP)
    _batch_options(playtest, None, "100, or 20 of a mission")
    playtest.add_argument("--png", type=path_of, metavar="FILE", help="draw where squads went and died into this file")
    who = f"who plays both sides: {', '.join(COMPUTERS)} (default: greedy, or veteran in a mission)"
    playtest.add_argument("--player", choices=COMPUTERS, type=str.lower, metavar="P", help=who)
    playtest.add_argument("--army", metavar="A", help="the army that both sides field")
    _ruleset_option(playtest)
    _mission_options(playtest)
    playtest.add_argument("--seed", type=int, default=0, metavar="N", help="the first game's seed (default: 0)")

    new_map = command("new-map", "write a Tiled project with a starter map or mission, or bring one up to date")
    new_map.add_argument("dir", type=path_of)
    start = new_map.add_mutually_exclusive_group()
    start.add_argument("--mission", action="store_true", help="start from a small mission")
    start.add_argument("--random", type=int, metavar="SEED", help="start from the battlefield that this number makes")
    new_map.add_argument("--theme", metavar="T", help="the random battlefield's theme (default: one that suits it)")
    new_map.add_argument("--size", metavar="WxH", help="its size in inches, from 30x24 to 96x72 (default: 48x36)")
    new_map.add_argument("--layout", metavar="L", help="its layout, such as river (default: the seed's)")

    pack = command("pack", "put one thing into one file, with all that it needs")
    text = "the path or the name of a map, a mission, an army, a faction, a ruleset, a theme or a campaign"
    pack.add_argument("map", metavar="THING", help=text)
    pack.add_argument("file", type=path_of, metavar="FILE", help="the zip file to write")
    command("install", "check a pack, and add it to your folder").add_argument("file", type=path_of, metavar="FILE")
    return top


def _players(sub: ArgumentParser, choices: tuple[str, ...], **defaults: str) -> None:
    # The defaults are only described, because a resumed save remembers its own players.
    for side, default in defaults.items():
        text = f"who plays {side}: {', '.join(choices)} (default: {default})"
        sub.add_argument(f"--{side}", choices=choices, type=str.lower, metavar="P", help=text)


def _match_options(sub: ArgumentParser) -> None:
    for side in ("red", "blue"):
        sub.add_argument(f"--{side}-army", metavar="A", help=f"{side}'s army: a shipped name or a path")
    _ruleset_option(sub)
    _mission_options(sub)
    sub.add_argument("--order", choices=ORDERS, type=str.lower, help="the turn order (default: alternating)")
    sub.add_argument("--seed", type=int, metavar="N", help="the seed of the dice (default: a new one)")


def _ruleset_option(sub: ArgumentParser) -> None:
    text = "standard, source, first, or a file of house rules (default: the map's, or else standard)"
    sub.add_argument("--ruleset", metavar="R", help=text)


def _mission_options(sub: ArgumentParser) -> None:
    sub.add_argument("--mission", metavar="NAME", help=f"a standard mission: {', '.join(MISSIONS)} (default: hold)")
    text = "who attacks, in a mission whose sides differ (default: red)"
    sub.add_argument("--attacker", choices=("red", "blue"), type=str.lower, metavar="SIDE", help=text)


def _batch_options(sub: ArgumentParser, games: int | None, usual: str) -> None:
    sub.add_argument("--games", type=_count(1_000_000), default=games, metavar="N", help=f"default: {usual}")
    _jobs_option(sub)


def _jobs_option(sub: ArgumentParser) -> None:
    sub.add_argument("--jobs", type=_count(256), metavar="N", help="processes to use (default: every core)")


def _count(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= most):
            raise ArgumentTypeError(f"{text[:40]!r} is not a whole number from 1 to {most:,}")
        return int(text)

    return read
