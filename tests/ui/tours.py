"""Walks through every screen. Each tour stops, and gives a name, wherever there is something to look at."""

from game import Match
from game.formats.challenges import challenges
from game.formats.folders import player_folder
from game.formats.lessons import lessons
from game.formats.records import folder_of
from game.model.sides import BySide
from game.ui.learning import tutor
from game.ui.navigator import new_battle
from game.ui.records.replay import ReplayScene
from game.ui.records.review import ReviewScene
from game.ui.setup.screen import MatchSetup
from tests.formats.saves.samples import finished, played, small
from tests.packs.samples import packed
from tests.ui.battle.table_driver import HOT_SEAT, position
from tests.ui.campaign.samples import after, in_camp, play
from tests.ui.missions.samples import DRAWN, WINNING, ambush


def tabs(driver, screen, *labels):
    for label in labels:
        if driver.ui.cramped:
            driver.click(label)
        driver.hover((0, 0))
        yield f"{screen}, {label}"


def front(driver):
    yield "menu"
    for label in "Settings", "Lessons", "Challenges", "Load", "Rulebook":
        driver.click(label)
        driver.frame()
        yield label
        driver.press("page down")
        driver.frame()
        yield f"{label}, a page on"
        driver.click("Back")
    driver.click("Settings")
    driver.click("Shoot")
    yield "waiting for a key"
    driver.press("back")
    driver.app.go.rule("R6")
    driver.settle()
    driver.frame()
    yield "a rule with a table"
    driver.app.confirm("A long question?", "It goes on and on. " * 150, "Yes", print)
    driver.settle()
    yield "dialog"


def set_up(driver):
    driver.click("Against the computer")
    yield from tabs(driver, "set-up", "Map and options", "Players and armies")
    driver.click("Red’s army")
    yield "army picker"
    driver.press("back")
    yield from tabs(driver, "set-up", "Map and options")
    driver.open(MatchSetup("random:12:stones:temperate"))
    yield from tabs(driver, "random battlefield", "Map and options")
    driver.click("House rules")
    driver.click("Short goes: Any")
    yield "house rules"


def armies(driver):
    driver.click("Armies")
    yield "empty army"
    driver.app.scenes[-1].draft.fill(250, 1)
    yield from tabs(driver, "builder", "Card", "Test it", "Your army")
    driver.click("Back")
    yield "unsaved army"


def maps(driver):
    player_folder("maps").mkdir(parents=True, exist_ok=True)
    (torn := player_folder("maps") / "torn.tmx").write_text("<map")
    driver.click("Maps")
    yield "maps"
    driver.click("Preview")
    yield "map preview"
    driver.click("Results")
    yield "no playtest"
    driver.drop(torn)
    driver.frame()
    yield "broken map"
    driver.press("back")
    driver.click("New mission")
    yield "mission preview"


def packs(driver):
    driver.click("Packs")
    yield "no packs"
    driver.drop(packed(player_folder().parent))
    driver.frame(9)
    yield "a pack"
    driver.click("Remove")
    yield "removing a pack"
    for key in "back", "right":
        driver.press(key)
    yield "things to share"
    driver.click("Make a pack")
    yield "a pack made"


def deployment(driver):
    driver.open(new_battle(Match.new("crossroads", seed=1), HOT_SEAT, BySide("Alexandra", "Bartholomew")))
    yield "deployment"
    yield from tabs(driver, "deployment", "Squad", "Units", "Log", "Play")


def battle(driver):
    units = [
        ("a", "red", "rifles", "at = [[10, 10], [12, 10]]"),
        ("b", "blue", "rifles", "at = [[11, 15]]"),
    ]
    driver.open(scene := new_battle(position(player_folder(), units), HOT_SEAT))
    yield "nothing selected"
    driver.tap("a.1")
    yield from tabs(driver, "selected", "Squad", "Units", "Play")
    for name, point in ("move", (8, 12)), ("shot", (11, 15)):
        driver.hover(scene.board.camera.place(point))
        driver.until(lambda: name == "shot" or scene.controls.outlook)  # noqa: B023
        driver.frame()
        yield name
    driver.press("charge")
    yield "charge"
    driver.press("shoot")
    driver.click(scene.board.camera.place((11, 15)))
    driver.until(lambda: scene.board.journal.throws)
    yield "rolling"
    driver.wait()
    yield from tabs(driver, "rolled", "Log", "Play")
    driver.click("Menu")
    yield "pause"
    driver.click("Save")
    yield "save"


def dilemmas(driver):
    units = [("a", "red", "rifles", "at = [[10, 10]]"), ("b", "blue", "rifles", "at = [[11, 15]]")]
    rules = '{ like = "standard", fire_at_charger = "choice", units = "free" }'
    keys = {"ruleset": rules, "start": '"turn"', "turn": 2, "objectives": [[10, 12]], "dice": [8, 1]}
    driver.open(new_battle(position(player_folder(), units, **keys), HOT_SEAT))
    yield "who goes first"
    driver.give(["first", "activate a", "charge a.1 b.1"])
    yield "fire or wait"


def mission_set_up(driver):
    driver.open(setup := MatchSetup("outpost"))
    setup.draft.choices.mission = "convoy"
    yield from tabs(driver, "convoy", "Players and armies", "Mission")
    driver.click("All missions")
    yield "mission picker"
    driver.press("back")
    setup.draft.choices.turns = 2
    yield "a mission that does not fit"
    driver.click("All missions")
    yield "mission picker, with misfits"
    driver.open(MatchSetup(str(DRAWN / "n5-convoy.tmx")))
    yield from tabs(driver, "drawn mission", "Players and armies", "Map and options", "Mission")


def mission(driver):
    driver.open(new_battle(Match.new("outpost", mission="last-stand", seed=1), HOT_SEAT))
    yield "briefing"
    driver.open(scene := new_battle(match := ambush(), HOT_SEAT))
    yield from tabs(driver, "mission", "Units", "Play")
    driver.tap("r1.1")
    driver.hover(scene.board.camera.place((45, 10)))
    yield "a move that would leave"
    driver.give(WINNING)
    yield "a mission’s end"
    driver.open(ReplayScene(match, 2))
    yield from tabs(driver, "a mission’s replay", "Goals")


def learning(driver):
    driver.open(tutor.guided(lessons()[1]))
    yield "lesson"
    driver.open(tutor.problem(lessons()[-1]))
    yield "problem"
    driver.open(scene := new_battle(Match((last := challenges()[-1]).begin(1)), last.players))
    driver.click("To battle")
    driver.click("Menu")
    yield "a challenge’s menu"
    driver.click("Resume")
    scene.conductor.concede()
    driver.until(lambda: scene.board.skip() or driver.scene is not scene)
    driver.settle()
    yield "a challenge’s end"


def campaign(driver):
    play(driver, after())
    yield "a campaign’s opening"
    driver.press("back")
    play(driver, after("won"))
    yield "the aftermath"
    for key, stop in (
        ("confirm", "a promotion"),
        ("back", "the offers"),
        ("next_tab", "the ground"),
        ("next_tab", "the rival"),
        ("next_tab", "the finale"),
        ("confirm", "the company"),
        ("next_tab", "the market"),
        ("n", "renaming"),
    ):
        driver.press(key)
        yield stop
    driver.app.close(driver.app.scenes[1])
    play(driver, in_camp("lost", "lost", "lost"))
    yield "the company’s history"
    driver.press("confirm")
    yield "the kept runs"
    driver.click("The Long Harvest")
    yield "a campaign to begin"


def ravaged():
    """At Red's go, just after one of Blue's in which a squad fell."""
    match = small()
    while not any(not each.alive for each in match.world.squads("red")) or match.world.decision.side != "red":
        assert match.world.decision.side, "the match ended first"
        played(match, 1, red="random", blue="greedy")
    return match


def records(driver):
    folder_of("named").mkdir(parents=True, exist_ok=True)
    (match := played(small(), 30, red="greedy")).save(folder_of("named") / "Sunday.json")
    driver.click("Load")
    driver.frame()
    yield "a save"
    driver.open(ReplayScene(finished(), 60))
    yield from tabs(driver, "replay", "Units", "Log", "Replay")
    driver.open(ReviewScene(match))
    yield from tabs(driver, "review", "Verdict", "Findings")
    for label in "Luck", "Moments", "Faces":
        driver.click(label)
        yield f"review, {label}"
    driver.open(new_battle(finished(), HOT_SEAT))
    driver.settle()
    yield "the end"
    driver.open(new_battle(ravaged(), HOT_SEAT))
    yield "a recap at the hand-over"
    driver.press("earlier_attack")
    driver.frame()
    yield "an attack opened in the log"
    driver.open(new_battle(ravaged(), BySide("post", "human"), BySide("Alexandra", "Bartholomew")))
    yield "the file to send"


TOURS = (
    front,
    set_up,
    armies,
    maps,
    packs,
    deployment,
    battle,
    dilemmas,
    mission_set_up,
    mission,
    learning,
    campaign,
    records,
)
