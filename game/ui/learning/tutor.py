"""The companions of a lesson: a tutor for its guided steps, and an examiner for its problem."""

from functools import partial

from game.ai.idle import idle_command
from game.formats.lessons import Lesson, LessonStep, lessons
from game.formats.positions import load_position
from game.match import Match
from game.model import commands as cmd
from game.model.commands import Command, parse
from game.model.sides import BySide
from game.table.measure import Point
from game.ui import keys, theme
from game.ui.battle.companion import Companion, Host
from game.ui.battle.scene import BattleScene
from game.ui.battle.seats import PersonSeat, ScriptSeat
from game.ui.battle.wording import verdict
from game.ui.dialogs import Option
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.learning.following import Progress, gist, given_by, progress
from game.ui.learning.progress import finish_lesson

_NAMING_A_UNIT = cmd.Activate, cmd.Deploy, cmd.Load, cmd.Reserve


def guided(lesson: Lesson, replayed: tuple[Command, ...] = (), read: int = 0) -> BattleScene:
    """The lesson from its start, or after some commands and with the steps before `read` already read."""
    match = Match(load_position(lesson.guide_file).battle)
    for command in replayed:
        match.apply(command)
    return Tutor(lesson, read).teach(match)


def problem(lesson: Lesson) -> BattleScene:
    return Examiner(lesson).teach(Match(load_position(lesson.problem_file).battle))


class _Teacher(Companion):
    keeps_match = guides = True
    shows_ending = False

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.number = lessons().index(lesson) + 1
        self._said = "", ""

    def teach(self, match: Match) -> BattleScene:
        """A lesson is not autosaved, so it has no other companion."""
        return BattleScene(match, BySide(PersonSeat(), ScriptSeat(self.play_blue)), companions=[self])

    def say(
        self, battle: Host, ui: Ui, title: str, text: str, options: list[Option], at: str | Point | None = None
    ) -> None:
        self._said = title, text.format_map({action: ui.key_of(action) for action in keys.ACTIONS})
        battle.guide(ui, self._said[1], options, at, title)

    def draw(self, battle: Host, ui: Ui) -> None:
        if battle.deciding or (battle.match.world.result.winner and not battle.busy):
            self.prompt(battle, ui)
        else:
            # The last words stay up, so that the next do not give away what the table has yet to show.
            battle.guide(ui, [Span(self._said[1], theme.SPENT)], title=self._said[0])

    def prompt(self, battle: Host, ui: Ui) -> None:
        raise NotImplementedError

    def play_blue(self, match: Match) -> Command:
        return idle_command(match.world)

    def menu(self, battle: Host) -> list[Option]:
        return [Option("Restart the lesson", lambda: battle.app.replace(battle, guided(self.lesson)), "r", "again")]

    def _set_problem(self, battle: Host) -> None:
        battle.app.replace(battle, problem(self.lesson))


class Tutor(_Teacher):
    """Refuses the wrong action with a reminder, and offers the step again after a move to the wrong place."""

    progress: Progress

    def __init__(self, lesson: Lesson, read: int) -> None:
        super().__init__(lesson)
        self.read = read

    def opened(self, battle: Host) -> None:
        self.changed(battle)

    def changed(self, battle: Host) -> None:
        self.progress = progress(self.lesson.guide, battle.match.battle)

    @property
    def index(self) -> int:
        """The step on show: the first that is neither done nor read."""
        steps, doing = self.lesson.guide.steps, self.progress.step
        if self.progress.strayed:
            return doing
        return next((index for index in range(self.read, doing) if not steps[index].do), doing)

    def play_blue(self, match: Match) -> Command:
        script, given = self.lesson.guide.blue, len(list(given_by(match.battle, "blue")))
        line = script[given] if given < len(script) else ""
        return parse(line) if line and not match.refusal(line) else super().play_blue(match)

    def refusal(self, battle: Host, command: Command) -> str | None:
        wanted = self.progress.wanted
        if self.progress.strayed:
            return "Choose Try again first."
        if self.index != self.progress.step or not wanted:
            return "Not yet: the card above the table has the next step."
        # An early `done` would end a unit that the step still needs.
        if gist(command) in map(gist, wanted[:1] if isinstance(command, cmd.Done) else wanted):
            return None
        return "That is allowed in a match, but this step asks for something else. Read the card above the table."

    def menu(self, battle: Host) -> list[Option]:
        return [*super().menu(battle), Option("Skip to the problem", partial(self._set_problem, battle), "p", "fast")]

    def prompt(self, battle: Host, ui: Ui) -> None:
        steps, stance = self.lesson.guide.steps, battle.controls.stance
        if stance and steps[self.index].select in battle.match.world.unit(stance.squad.unit).squads:
            self._next(battle)
        step, title = steps[self.index], f"Lesson {self.number}, step {self.index + 1} of {len(steps)}"
        if self.progress.strayed:
            again = Option("Try again", partial(self._try_again, battle), "n", "undo")
            what = "did not end at the gold ring" if not self.progress.wanted else "went further than this step asks"
            self.say(battle, ui, title, f"No harm done: that {what}. Put the table back and try again.", [again])
        else:
            label = "Next" if self.index + 1 < len(steps) else "To the problem"
            options = [] if step.do or step.select else [Option(label, partial(self._next, battle), "n")]
            self.say(battle, ui, title, step.say, options, self.pointer(battle, step))

    def pointer(self, battle: Host, step: LessonStep) -> str | Point | None:
        """The next thing to click: the squad that is to act, then the step's button, then its target."""
        controls = battle.controls
        wanted = self.progress.wanted if step.do else ()
        actors: list[str] = [each.squad for each in wanted if hasattr(each, "squad")]
        actors = actors or [f"{each.unit}.1" for each in wanted if isinstance(each, _NAMING_A_UNIT)]
        if actors and controls.selected not in actors:
            return actors[0]
        if step.button and not (controls.mode or controls.together or controls.boost):
            return step.button
        return step.select or step.at

    def _next(self, battle: Host) -> None:
        if self.index + 1 == len(self.lesson.guide.steps):
            self._set_problem(battle)
        else:
            self.read = self.index + 1

    def _try_again(self, battle: Host) -> None:
        kept = tuple(step.command for step in battle.match.battle.history[: self.progress.began] if step.command)
        battle.app.replace(battle, guided(self.lesson, kept, self.read))


class Examiner(_Teacher):
    """Lets the player do anything. The problem is solved by winning its match, which is on its last turn."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self.clued = self.finishing = False

    def changed(self, battle: Host) -> None:
        if battle.match.world.result.winner == "red":
            finish_lesson(battle.app.settings, self.lesson)

    def prompt(self, battle: Host, ui: Ui) -> None:
        app, world, given = battle.app, battle.match.world, self.lesson.problem
        if world.result.winner == "red":
            options = [Option("Leave", lambda: app.close(battle), "i"), *reversed(self.ending(battle))]
            self.say(battle, ui, f"Lesson {self.number} complete", given.moral, options)
        elif world.result.winner:
            text = f"{verdict(world, battle.names)[1]} {given.clue}"
            self.say(battle, ui, "Not this time", text, self.ending(battle))
        elif self.finishing:
            self.say(battle, ui, "Your problem", "The rest of your units wait where they are.", [])
            battle.conductor.give([idle_command(world)])
            ui.animate()
        else:
            clue = Option("Task" if self.clued else "Clue", self._turn_the_card, "f5", "hint")
            again = Option("Start over", partial(self._set_problem, battle), "j", "again")
            finish = Option("End the turn", self._finish, "end", "flag")
            title, text = ("A clue", given.clue) if self.clued else ("Your problem", given.task)
            self.say(battle, ui, title, text, [finish, again, clue])

    def _turn_the_card(self) -> None:
        self.clued = not self.clued

    def _finish(self) -> None:
        self.finishing = True

    def ending(self, battle: Host) -> list[Option]:
        """What comes next, the likeliest choice first."""
        app, later = battle.app, lessons()[self.number :]
        if battle.match.world.result.winner != "red":
            return [Option("Try again", partial(self._set_problem, battle), "n", "again")]
        quick = Option("Quick Battle", lambda: app.go.quick_battle(battle), "j" if later else "n")
        following = Option("Next lesson", lambda: app.replace(battle, guided(later[0])), "n")
        return [following, quick] if later else [quick]
