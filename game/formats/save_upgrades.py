"""For each older version of the save format, what turns its JSON into the next version's.

These work on plain data, and never change: they must not follow the model as it moves on.
"""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

_CHALLENGES_OF_FORMAT_1 = {
    ("First patrol", "recruit"): "1-first-patrol",
    ("Hold the station", "recruit"): "2-hold-the-station",
    ("Ambush in the wood", "recruit"): "3-ambush-in-the-wood",
    ("River crossing", "veteran"): "4-river-crossing",
    ("Drop assault", "veteran"): "5-drop-assault",
    ("The night shift", "veteran"): "6-the-night-shift",
    ("Outnumbered", "veteran"): "7-outnumbered",
    ("The last harvest", "elite"): "8-the-last-harvest",
}


def _from_format_1(save: Json) -> Json:
    """Its battlefield, units and opening become a scenario, under `first`. Its state is where its history leads."""
    opening, clock = save["opening"], save["opening"]["clock"]
    first_event = save["history"][0]["events"][0]["event"]
    start = {"PriorityRolled": "setup", "TurnBegan": "turn"}.get(first_event, "go")
    moment = {"turn": clock["turn"], "side": opening["go"]["side"], "priority": clock["priority"]}
    scenario = {
        "battlefield": save["battlefield"],
        "forces": [_enlisted(unit, opening) for unit in save["units"]],
        "armies": save["about"].get("armies", {"red": "", "blue": ""}),
        "turns": clock["turns"],
        "order": clock["order"],
        "opening": {"start": start, "tally": opening["tally"], **moment},
        "challenge": _challenge(save),
    }
    return {key: save[key] for key in ("about", "dice", "history")} | {"scenario": scenario}


def _enlisted(unit: Json, opening: Json) -> Json:
    states = (opening["squads"][f"{unit['id']}.{number}"] for number in range(1, len(unit["squads"]) + 1))
    squads = [
        {**state, "name": name, "lost": unit["tray"] - state.get("models", 1)}
        for name, state in zip(unit["squads"], states, strict=True)
    ]
    return {**unit, "squads": squads, "activated": opening["units"][unit["id"]].get("activated", False)}


def _challenge(save: Json) -> str:
    """Format 1 did not say. Only a position has no army's name."""
    about = save["about"]
    players = about.get("players", {})
    if players.get("red") != "human" or any(about.get("armies", {}).values()):
        return ""
    return _CHALLENGES_OF_FORMAT_1.get((save["battlefield"].get("title"), players["blue"]), "")


UPGRADES: dict[int, Callable[[Json], Json]] = {1: _from_format_1}
