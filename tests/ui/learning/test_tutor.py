import pytest

from game.formats.lessons import lessons
from game.model import commands as cmd
from game.ui import theme
from game.ui.learning import tutor
from game.ui.learning.progress import lessons_done
from tests.ui.front_driver import FrontDriver

MOVING = lessons()[0]


def follow_the_ring(driver):
    """Do one thing as a newcomer would: click whatever the prompt points at, or else its button."""
    battle = driver.scene
    teacher = battle.companions[0]
    step = teacher.lesson.guide.steps[teacher.index]
    at = teacher.pointer(battle, step)
    assert "{" not in driver.text
    assert at is None or isinstance(at, tuple) or at in driver.ui.named or driver.world.has_squad(at)
    if not step.do and not step.select:
        driver.choose("Next" if "Next" in driver.ui.named else "To the problem")
    elif at in driver.ui.named:
        driver.choose(at)
    elif isinstance(at, str) and not driver.world.squad(at).on_table:
        driver.choose(f"Unit {driver.world.squad(at).unit}")
    else:
        driver.tap(at)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_following_the_ring_reaches_the_problem_and_its_answer_completes_the_lesson(lesson):
    with FrontDriver() as driver:
        driver.open(guided := tutor.guided(lesson))
        for _ in range(3 * len(lesson.guide.steps)):
            if driver.scene is guided:
                follow_the_ring(driver)
        assert "Your problem" in driver.text
        assert guided.match.battle.dice.left == 0
        assert lessons_done(driver.app.settings) == []
        driver.give(lesson.problem.answer)
        assert lesson.problem.moral in driver.text
        assert lessons_done(driver.app.settings) == [lesson.name]


def test_every_prompt_fits_its_card_in_the_smallest_window():
    with FrontDriver() as driver:
        driver.open(tutor.guided(MOVING))
        card = driver.ui.named["Prompt"].box
        for lesson in lessons():
            given, failure = lesson.problem, "Blue won on losses, 100 points to 100 (G5). "
            for text in *(step.say for step in lesson.guide.steps), given.task, failure + given.clue, given.moral:
                assert driver.ui.measure(text, card.w - 32, theme.PROSE)[1] <= card.h - 50, text


def test_the_first_launch_offers_the_first_lesson_and_three_clicks_move_a_squad():
    with FrontDriver() as driver:
        driver.choose("Start the first lesson")
        driver.tap("lone.1")
        driver.tap((9, 9))
        assert driver.world.squad("lone.1").at == pytest.approx((9, 9), abs=0.1)


def test_a_move_to_the_wrong_place_is_put_back():
    with FrontDriver() as driver:
        driver.open(tutor.guided(MOVING))
        for target in "lone.1", (9, 9), (9, 6):
            driver.tap(target)
        assert "did not end at the gold ring" in driver.text
        driver.choose("Try again")
        assert driver.world.squad("lone.1").at == pytest.approx((9, 9), abs=0.1)
        assert "step 3 of" in driver.text


def test_another_action_is_refused_with_a_reminder_and_undo_takes_the_lesson_back():
    with FrontDriver() as driver:
        driver.open(tutor.guided(MOVING))
        driver.tap("lone.1")
        for label in "Regroup", "End unit":
            driver.choose(label)
            assert "this step asks for something else" in driver.toast
            assert len(driver.scene.match.battle.history) == 1
        driver.tap((9, 9))
        assert "step 3 of" in driver.text
        driver.choose("Undo")
        assert "step 2 of" in driver.text


def test_a_conceded_lesson_can_be_taken_up_again():
    with FrontDriver() as driver:
        driver.open(tutor.guided(MOVING))
        driver.give([cmd.Concede()])
        driver.choose("Try again")
        assert driver.world.result.winner is None


def test_a_failed_problem_says_why_and_can_be_tried_again_and_progress_is_kept():
    with FrontDriver() as driver:
        driver.open(tutor.problem(MOVING))
        driver.choose("End the turn")
        driver.until(lambda: driver.scene.board.skip() or "Not this time" in driver.text)
        assert MOVING.problem.clue in driver.text
        driver.choose("Try again")
        driver.give(MOVING.problem.answer)
        driver.choose("Next lesson")
        assert "Lesson 2, step 1" in driver.text
    with FrontDriver() as driver:
        assert "1 of 8 done" in driver.text
        assert "Start the first lesson" not in driver.ui.named
        driver.choose("Lessons")
        assert driver.scene.chosen == lessons()[1]


def test_the_deployment_lesson_points_back_to_its_unit_when_another_is_selected():
    with FrontDriver() as driver:
        driver.open(tutor.guided(lessons()[7], read=1))
        driver.choose("Unit jumpers")
        teacher = driver.scene.companions[0]
        assert teacher.pointer(driver.scene, teacher.lesson.guide.steps[1]) == "rifles.1"
        driver.tap((6.5, 6))
        assert "this step asks for something else" in driver.toast


def test_the_battle_leaves_the_cards_keys_to_it_while_a_squad_is_selected():
    with FrontDriver() as driver:
        driver.open(tutor.guided(MOVING))
        for target in "lone.1", (9, 9), (14, 8.5), "pair.1":
            driver.tap(target)
        driver.press("n")
        assert "step 6 of" in driver.text
        driver.open(tutor.problem(MOVING))
        driver.tap("lone.1")
        driver.press("f5")
        assert MOVING.problem.clue in driver.text
        driver.press("end")
        driver.until(lambda: driver.scene.board.skip() or "Not this time" in driver.text)
