"""After an unexpected error: keeps the match, writes a report, and says where both are."""

import traceback
from pathlib import Path

from game.formats.crashes import write_report
from game.formats.errors import BadInput
from game.formats.saves import Saved
from game.match import Match
from game.rules.questions.timeline import Timeline
from game.ui.records.companion import Records
from game.ui.scene import Scene


def report_error(error: Exception, scenes: list[Scene]) -> str:
    """What to tell the player. It must not fail itself, whatever state the scenes are in."""
    lines = [f"The game met an error of its own ({type(error).__name__})."]
    try:
        saved, autosave = _rescued(scenes)
    except Exception:
        saved, autosave = None, None
    if autosave:
        lines.append(f"Your match is safe, and Continue goes on with it. It is in {autosave}")
    try:
        report = write_report(error, saved, ", ".join(type(scene).__name__ for scene in scenes))
    except Exception as failure:
        traceback.print_exception(error)
        cause = str(failure) if isinstance(failure, BadInput) else type(failure).__name__
        lines.append(f"No report could be written ({cause}), so the details went to the terminal.")
    else:
        if report.match and not autosave:
            lines.append(f"The match is saved as {report.match}")
        lines.append(f"A report{' that reproduces the error' if saved else ''} is in {report.text}")
    return "\n\n".join(lines)


def _rescued(scenes: list[Scene]) -> tuple[Saved | None, Path | None]:
    """The match of the topmost screen that has one, and its autosave if that is up to date."""
    for scene in reversed(scenes):
        for companion in getattr(scene, "companions", ()):
            if isinstance(companion, Records) and hasattr(companion, "last"):
                saved, autosave = Saved(companion.last.battle, companion.last.about), companion.autosave
                autosave.keep(*saved)
                autosave.wait()
                unfinished = saved.battle.world.decision.side is not None
                return saved, autosave.path if unfinished and not autosave.fault else None
        if isinstance(match := getattr(scene, "match", None), Match):
            # The error may have left a command half done, so the world is folded afresh from the whole ones.
            timeline, battle = Timeline(match.battle), match.battle.copy()
            battle.world = timeline.world_at(timeline.last)
            return Saved(battle, match.about), None
    return None, None
