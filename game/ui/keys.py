"""Named actions and their keys. The player's own choices are in `Settings.keys`, by action."""

from typing import NamedTuple

from game.formats.settings import Settings


class Binding(NamedTuple):
    label: str
    key: str
    group: str


def _group(group: str, **actions: tuple[str, str]) -> dict[str, Binding]:
    return {name: Binding(label, key, group) for name, (label, key) in actions.items()}


ACTIONS = {
    **_group(
        "Everywhere",
        back=("Back, cancel or menu", "escape"),
        confirm=("Confirm, or end the go", "return"),
        rules=("Rulebook", "f1"),
        next_tab=("Next tab, on a small screen", "f2"),
        full_screen=("Full screen", "f11"),
    ),
    **_group(
        "Orders",
        move=("Move, or try another spot", "m"),
        shoot=("Shoot", "s"),
        suppress=("Suppress", "u"),
        charge=("Charge", "c"),
        regroup=("Regroup", "r"),
        transport=("Embark, disembark or load", "e"),
        order=("Give an order", "o"),
        boost=("Boost shots", "b"),
        formation=("Move or fire the whole unit", "f"),
        activate=("Activate the unit, or deploy it for me", "a"),
        reserve=("Hold in reserve", "d"),
        push=("Push rapid fire", "p"),
        end_unit=("End unit, hold or stay", "space"),
        wait=("Wait for a charger", "w"),
        go_first=("Go first", "1"),
        go_second=("Go second", "2"),
        next_unit=("Next unit", "tab"),
        next_squad=("Next squad", "q"),
        next_target=("Point at the next target", "i"),
        undo=("Undo", "z"),
        hint=("Hint", "h"),
        follow_hint=("Play the hint", "y"),
    ),
    **_group(
        "Table",
        briefing=("A mission’s briefing", "j"),
        ruler=("Ruler", "l"),
        sight=("Sight tool", "v"),
        danger=("Shade the danger", "f4"),
        terrain=("Outline the terrain", "t"),
        fold_prompt=("Fold away the lesson’s card", "f3"),
        replay_go=("Replay the enemy’s go", "k"),
        earlier_attack=("Open the log’s earlier attack", "["),
        later_attack=("Open the log’s later attack", "]"),
        skip=("Skip the animation", "x"),
        speed=("Animation speed", "g"),
        zoom_in=("Zoom in", "="),
        zoom_out=("Zoom out", "-"),
        whole_table=("Show the whole table", "0"),
        pan_left=("Pan left", "left"),
        pan_right=("Pan right", "right"),
        pan_up=("Pan up", "up"),
        pan_down=("Pan down", "down"),
    ),
}


def bound(settings: Settings, action: str) -> str:
    """The key of a named action. Any other text is taken to be a key's own name."""
    if action not in ACTIONS:
        return action
    return settings.keys.get(action) or _free(settings, ACTIONS[action].key)


def _free(settings: Settings, key: str) -> str:
    """Settings older than an action may have given its key to another. It then has that one's, as after `rebind`."""
    taker = next((name for name, taken in settings.keys.items() if taken == key and name in ACTIONS), None)
    return _free(settings, ACTIONS[taker].key) if taker else key


def in_use(settings: Settings) -> list[str]:
    return [bound(settings, action) for action in ACTIONS]


def rebind(settings: Settings, action: str, key: str) -> None:
    """Give the action a key. An action that had that key gets this one's old key, so none is left without."""
    old = bound(settings, action)
    displaced = {name: old for name in ACTIONS if bound(settings, name) == key}
    settings.keys.update(displaced | {action: key})
