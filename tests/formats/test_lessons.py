import math

import pytest

from game.ai.idle import idle_command
from game.formats.lessons import lessons
from game.formats.positions import load_position
from game.model.ruleset import STANDARD
from game.rules.sight import blocker
from game.table.measure import on_bearing
from game.ui.learning.following import given_by, progress

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)


def finish(battle):
    while battle.world.decision.side:
        battle.apply(idle_command(battle.world))
    return battle.world.result.winner


def play(battle, lines, blue=()):
    """Red's commands. Blue goes on with its script from where it has got to, and then does nothing."""
    for line in lines:
        battle.apply(line)
        while battle.world.decision.side == "blue":
            given = len(list(given_by(battle, "blue")))
            battle.apply(blue[given] if given < len(blue) else idle_command(battle.world))


@each_lesson
def test_a_lesson_teaches_the_standard_ruleset(lesson):
    files = lesson.guide_file, lesson.problem_file
    assert {load_position(path).battle.world.ruleset for path in files} == {STANDARD}


def test_the_moving_problem_is_not_won_by_a_tie():
    battle = load_position(lessons()[0].problem_file).battle
    play(battle, [line for line in lessons()[0].problem.answer if "pair.2" not in line])
    assert finish(battle) == "blue"


@each_lesson
def test_a_problem_is_won_by_its_answer_and_not_by_doing_nothing(lesson):
    battle = load_position(lesson.problem_file).battle
    assert finish(battle.copy()) == "blue"
    play(battle, lesson.problem.answer)
    assert finish(battle) == "red"


@each_lesson
def test_wherever_a_step_accepts_a_move_the_scripted_dice_still_fit_the_rest(lesson):
    steps, blue = lesson.guide.steps, lesson.guide.blue
    for index, step in enumerate(steps):
        if not isinstance(step.at, tuple) or not step.do or len(step.do) > 3:
            continue
        for bearing in range(0, 360, 30):
            battle = load_position(lesson.guide_file).battle
            play(battle, [line for each in steps[:index] for line in each.do] + list(step.do[:-1]), blue)
            x, y = on_bearing(step.at, bearing, step.within - 0.01)
            if battle.refusal(line := f"{step.do[-1].rpartition(' ')[0]} {x},{y}"):
                continue
            rest = [line for each in steps[index + 1 :] for line in each.do]
            if any(line.split()[:2] == step.do[-1].split()[:2] for line in rest):
                # The next Move aims at its ring as far as it can go, and that must be near enough.
                following = next(each for each in steps[index + 1 :] if each.do)
                assert math.dist((x, y), following.at) < 6 + following.within - 0.5
                continue
            if not any(each.startswith("disembark") for each in rest):
                play(battle, [line, *rest], blue)
                assert (battle.dice.left, progress(lesson.guide, battle).step) == (0, len(steps)), line


def test_the_squad_that_the_shooting_lesson_calls_hidden_is_out_of_everyones_sight():
    world = load_position(lessons()[1].guide_file).battle.world
    assert all(blocker(world.table, squad, world.squad("hidden.1")) for squad in world.on_table("red"))


def test_the_rapid_fire_problem_needs_a_push():
    lesson = next(each for each in lessons() if "rapid" in each.name)
    battle = load_position(lesson.problem_file).battle
    play(battle, [line for line in lesson.problem.answer if line != "push"])
    assert finish(battle) == "blue"
