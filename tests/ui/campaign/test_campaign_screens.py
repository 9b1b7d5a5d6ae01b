import gc
import shutil
import weakref

import pygame
import pytest
from msgspec.structs import replace

from game.campaign import keeping
from game.campaign.battles import battlefield_of
from game.campaign.keeping import kept_runs
from game.formats.errors import BadInput
from game.formats.folders import player_folder
from game.formats.records import latest_unfinished
from game.model.events import Destroyed
from game.model.reducer import reduce
from game.ui.battle.scene import BattleScene
from game.ui.campaign import atlas, lists
from game.ui.campaign.company import CompanyScreen
from game.ui.maps import paintings
from game.ui.records.thumbnails import Thumbnails
from game.ui.scenes.menu import MainMenu
from tests.ui.campaign.samples import VALLEY, after, in_camp, play, valley
from tests.ui.front_driver import FrontDriver
from tests.ui.records.test_records import Plain


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr(paintings, "TableArt", Plain)
    monkeypatch.setattr(atlas, "paint_country", lambda *_: pygame.Surface((8, 8)))
    monkeypatch.setattr(lists, "campaign_folders", lambda: {"valley": VALLEY})
    with FrontDriver() as driver:
        yield driver


def on_disk():
    return kept_runs()[0].run


def to_battle(driver):
    kept = play(driver, replace(in_camp(), difficulty="easy"))
    driver.press("confirm")
    driver.press("confirm")
    if not isinstance(driver.scene, BattleScene):
        driver.press("confirm")
    driver.wait()
    return kept


def test_a_run_is_begun_and_marched_by_keys_alone(driver):
    for key in "i", "left", "confirm":
        driver.press(key)
    assert (on_disk().difficulty, on_disk().stage) == ("easy", "opening") and valley().rival.name in driver.text
    for key in "confirm", "2", "confirm":
        driver.press(key)
    assert isinstance(driver.scene, CompanyScreen)
    second = on_disk().offers[1]
    driver.press("confirm")
    assert on_disk().marched == second and driver.app.scenes[2].players[second.side] == "human"


def test_each_offer_shows_its_enemy_and_its_pay(driver):
    run = play(driver, in_camp()).run
    for offer in run.offers:
        assert offer.site.name in driver.ui.named and offer.enemy in driver.ui.texts
        assert any(text.startswith(f"{offer.pay} supplies") for text in driver.ui.texts)


def test_a_squad_fights_under_its_new_name_and_a_taken_one_is_refused(driver):
    first, second = play(driver, in_camp()).run.members[:2]
    driver.click("Muster the company")
    driver.click("Rename")
    driver.type(second.name.upper())
    assert "already on the company" in driver.unavailable("Rename")
    driver.press("ctrl+a")
    driver.type("Larks (R2)")
    driver.press("confirm")
    if first.id not in on_disk().lineup:
        driver.press("space")
    while driver.unavailable("March"):
        driver.click(f"Deploy {on_disk().fielded[-1].name}")
    driver.click("March")
    assert "Larks (R2)" in [squad.name for squad in driver.app.scenes[2].match.world.squads()]


def test_the_company_does_not_march_with_too_few(driver):
    kept = play(driver, in_camp())
    driver.click("Muster the company")
    for member in kept.run.fielded[1:]:
        driver.click(f"Deploy {member.name}")
    assert "not 1" in driver.unavailable("March")
    driver.click("Pick for me")
    assert on_disk().lineup == in_camp().lineup


def test_supplies_are_spent_once_and_a_price_too_high_is_explained(driver):
    run = in_camp("withdrew")
    kept = play(driver, replace(run, supplies=2))
    wounded = next(member for member in run.members if member.wounded)
    driver.click("Muster the company")
    driver.click(wounded.name)
    driver.click("Pay: Mend")
    assert on_disk().supplies == 0 and not kept.run.member(wounded.id).wounded and "Pay: Mend" not in driver.ui.named
    assert "the company has 0" in driver.unavailable(next(name for name in driver.ui.named if name.startswith("Hire")))


def test_a_double_click_does_not_buy_the_ware_that_slides_under_it(driver):
    kept = play(driver, replace(run := in_camp(), supplies=40))
    driver.click("Muster the company")
    spot = driver.ui.named[next(name for name in driver.ui.named if name.startswith("Hire"))].box.center
    driver.click(spot)
    driver.click(spot)
    assert len(kept.run.members) == len(run.members) + 1


def test_a_recruit_is_selected_and_says_that_it_was_left_in_camp(driver):
    kept = play(driver, replace(in_camp(), supplies=40))
    driver.click("Muster the company")
    driver.click(next(name for name in driver.ui.named if name.startswith("Hire")))
    driver.frame()
    recruit = kept.run.members[-1]
    assert recruit.id not in kept.run.lineup and f"{recruit.name} has joined, and waits in camp" in str(driver.toast)
    assert f"gear for {recruit.name}".lower() in driver.text.lower()


def test_the_first_offer_shown_is_the_lightest_and_opens_on_its_briefing(driver):
    run = play(driver, after()).run
    driver.ui.unfold("offer", "Finale")
    driver.click("Choose a battle")
    driver.frame()
    assert "mission: " in driver.text.lower()
    driver.click("Muster the company")
    assert f"Next: {min(run.offers, key=lambda each: each.pay).site.name}," in driver.text


def test_the_aftermath_tells_each_fate_and_leads_to_each_promotion(driver):
    run = play(driver, after("won")).run
    assert all(each.name in driver.ui.texts for each in run.reports[0].services) and "Promoted" in driver.ui.texts
    promoted = [member for member in run.members if member.promotion]
    driver.click("Choose a battle")
    for _ in promoted:
        driver.press("2")
    assert [on_disk().member(each.id).drills[-1] for each in promoted] == [each.promotion[1] for each in promoted]
    driver.frame()
    assert "Muster the company" in driver.ui.named


def test_a_battle_is_kept_in_the_run_alone_and_continued_from_the_menu(driver):
    to_battle(driver)
    driver.press("activate")
    driver.wait()
    state = driver.scene.match.state()
    driver.click("Menu")
    assert not {"Save", "Concede", "Replay so far"} & set(driver.ui.named)
    driver.click("Save and leave")
    assert isinstance(driver.scene, MainMenu) and latest_unfinished() is None
    assert f"{on_disk().name}, battle 1 of 8" in driver.text
    driver.click("Continue")
    assert driver.scene.match.state() == state


def test_a_withdrawal_says_its_cost_first_and_is_paid_for_before_the_end_screen(driver):
    to_battle(driver)
    battle = driver.scene
    reduce(battle.match.world, Destroyed(next(iter(on_disk().on_table)), "harm"))
    driver.click("Menu")
    driver.click("Withdraw")
    assert "if you stay and lose" in driver.text.lower()
    assert "defeat 1 of 3" in driver.text and on_disk().stage == "battle"
    driver.click("Withdraw")
    assert on_disk().reports[0].outcome == "withdrew"
    driver.until(lambda: battle.board.skip() or "The aftermath" in driver.ui.named)
    driver.click("The aftermath")
    assert "Withdrawal at" in driver.text and len(on_disk().reports) == 1


def test_the_history_names_the_living_and_the_lost_and_is_not_continued(driver):
    run = play(driver, after("lost", "lost", "lost")).run
    driver.click("The company’s history")
    assert run.fallen and all(member.name in driver.ui.texts for member in (*run.members, *run.fallen))
    driver.press("back")
    assert "Continue" not in driver.ui.named


def test_a_won_run_says_so_and_its_last_site_is_labelled_once(driver):
    run = play(driver, after(*["won"] * 8)).run
    assert "The campaign is won." in driver.text
    assert list(driver.ui.texts).count(run.campaign.set_piece.name) == 1


def test_a_faulty_campaign_says_why_and_is_read_again(driver, monkeypatch):
    folder = shutil.copytree(VALLEY, player_folder("campaigns") / "mine")
    sound = (file := folder / "campaign.toml").read_text(encoding="utf-8")
    file.write_text(sound.replace('faction = "league"', 'faction = "leage"', 1), encoding="utf-8")
    monkeypatch.setattr(lists, "campaign_folders", lambda: {"mine": folder})
    driver.click("Campaigns")
    assert "campaign.toml" in driver.text and "leage" in driver.text and "Begin" not in driver.ui.named
    file.write_text(sound, encoding="utf-8")
    driver.click("Read it again")
    assert "Begin" in driver.ui.named


def test_a_damaged_run_is_listed_and_can_be_deleted(driver):
    player_folder("runs").mkdir(parents=True)
    (player_folder("runs") / "torn.json").write_text('{"format": "base-contact run", "ru', encoding="utf-8")
    driver.click("Campaigns")
    assert "cut short" in driver.text
    driver.click("Delete")
    driver.click("Delete")
    assert kept_runs() == [] and "Begin" in driver.ui.named


def test_a_run_that_cannot_be_saved_says_so_and_plays_on(driver, monkeypatch):
    def full(path, _):
        raise BadInput(path, "", "the disk is full")

    kept = play(driver, after())
    monkeypatch.setattr(keeping, "write_atomically", full)
    driver.click("Choose a battle")
    assert kept.run.stage == "camp" and "the disk is full" in driver.toast and "not being saved" in driver.text


def test_a_site_that_is_offered_again_shows_that_battles_ground_and_the_earlier_is_let_go(driver, monkeypatch):
    shown = []
    monkeypatch.setattr(Thumbnails, "draw", lambda self, ui, box, world: shown.append(world.battlefield))
    kept = play(driver, run := in_camp())
    earlier = weakref.ref(driver.scene._offers._grounds)
    kept.run = replace(in_camp("won"), offers=(again := replace(run.offers[0], ground=5),) * 3)
    driver.frame()
    assert shown[-1] == battlefield_of(kept.run, again) != shown[0]
    gc.collect()
    assert earlier() is None
