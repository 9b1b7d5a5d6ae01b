"""A run's rules, with most of its battles unplayed."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.campaign import options, terms, words
from game.campaign.aftermath import Deeds, concluded, settle
from game.campaign.battles import match_of, scenario_of
from game.campaign.choices import (
    Equip,
    Field,
    FieldBest,
    March,
    Mend,
    Promote,
    Read,
    Recruit,
    Refused,
    Rename,
    Treat,
    choose,
    refusal,
)
from game.campaign.company import fates
from game.campaign.enemies import enemy_points
from game.campaign.offers import offer_at
from game.campaign.outset import begin
from game.campaign.roster import with_volunteers
from game.campaign.run import Ware
from game.campaign.steward import marched
from game.model.events import Attacked, Destroyed
from game.model.reducer import reduce
from game.rules.battle import Step
from tests.campaign.samples import after, campaign, in_camp


def test_the_third_defeat_ends_a_run_and_the_last_battle_decides_it():
    def played(*outcomes):
        run = in_camp()
        for outcome in outcomes:
            assert run.stage == "camp"
            assert 2 <= len(run.offers) <= 3 or run.number == 8
            run = after(run, outcome)
        return run.stage, run.won

    assert played("lost", "won", "withdrew", "lost") == ("over", False)
    assert played("lost", "lost", *["won"] * 6) == ("over", True)
    assert played(*["won"] * 7, "lost") == ("over", False)


def test_a_seed_decides_the_offers_and_choices_in_camp_do_not():
    run = in_camp(supplies=20)
    assert run.offers == in_camp().offers != in_camp(2).offers
    shopped = choose(choose(run, Recruit(0)), Rename(1, "Yew"))
    assert shopped.offers == run.offers
    assert [each.site for each in after(shopped).offers] == [each.site for each in after(run).offers]


def test_the_rival_returns_with_a_doctrine_and_a_line_for_each_meeting():
    run, said = in_camp(), []
    while not run.ended:
        assert {offer.rival for offer in run.offers} == {run.number in (3, 6, 8)}
        if (offer := run.offers[0]).rival:
            scenario = scenario_of(run, offer)
            crow = next(unit for unit in scenario.forces if unit.name == "Crow")
            assert [each.key for each in crow.card.upgrades] == ["shock_troops"]
            assert offer.army.units[1].card.name == run.member(1).card.name
            said += [trigger.say for trigger in scenario.mission.triggers]
        run = after(run)
    assert said == ["First.", "Again.", "Last."]


def test_difficulty_and_danger_change_the_enemys_level_and_points():
    rich = replace(campaign(), limit=(150, 150))
    offers = [offer_at(begin(rich, 1, name), rich.sites[0], "even") for name in terms.DIFFICULTIES]
    assert [offer.level for offer in offers] == ["recruit", "veteran", "elite"]
    assert offers[0].army.points < offers[2].army.points
    light, hard = (offer_at(begin(rich, 1), rich.sites[0], danger) for danger in ("light", "hard"))
    assert light.army.points < hard.army.points and light.pay < hard.pay
    crowd = begin(replace(rich, limit=(900, 900)), 1)
    assert [offer_at(crowd, rich.sites[0], danger).army.squads for danger in ("light", "hard")] == [7, 11]


def test_a_campaigns_strength_and_a_sites_multiply():
    run = begin(replace(campaign(), limit=(200, 200), strength=50), 1)
    site = replace(run.campaign.sites[0], strength=300)
    assert enemy_points(run, site, "even") == 3 * terms.ENEMY_SHARES[0]


def test_the_limit_is_kept_when_the_company_marches():
    run = in_camp()
    for member in run.members:
        run = choose(run, Field(member.id, True))
    with pytest.raises(Refused, match=f"{run.fielded_points - 45} points over the limit of 45"):
        choose(run, March(0))
    assert "from 2 to 8 squads" in refusal(replace(run, lineup=(1,)), March(0))


def test_a_company_that_has_outgrown_the_limit_can_still_march():
    dear = replace(campaign().upgrade("stubborn"), points=100)
    run = in_camp(members=tuple(replace(member, drills=(dear,)) for member in in_camp().members))
    assert refusal(run, March(0)) and refusal(choose(run, FieldBest()), March(0)) is None


def test_survivors_gain_ranks_and_must_choose_a_drill():
    run = in_camp(lineup=(1, 2))
    run = choose(
        concluded(replace(run, marched=run.offers[0]), "won", {1: Deeds(True, ("a",) * 5), 2: Deeds(True)}), Read()
    )
    ash = run.member(1)
    assert (ash.experience, ash.kills, ash.rank, len(ash.promotion)) == (4, 5, 1, 3)
    assert refusal(run, March(0)) == "Choose a drill for Ash first"
    drilled = choose(run, Promote(1, 2)).member(1)
    assert drilled.card.upgrades == (ash.promotion[2],) and not drilled.promotion
    assert drilled.points == ash.points + ash.promotion[2].points


def test_no_squad_has_more_than_three_drills():
    run = in_camp()
    run = after(after(run.with_member(replace(run.member(1), experience=99))))
    assert (len(run.member(1).drills), run.member(1).promotion) == (3, ())


def test_the_odds_of_the_fallen():
    fit = in_camp().member(1)
    assert Counter(fates(fit, "won")) == Counter(fates(fit, "withdrew")) == {"lost": 1, "scarred": 2, "wounded": 5}
    assert Counter(fates(fit, "lost")) == {"lost": 4, "scarred": 2, "wounded": 2}
    assert Counter(fates(replace(fit, wounded=True), "lost")) == {"lost": 6, "scarred": 2}


def test_each_fate_befalls_the_squad():
    seen = set()
    for seed in range(6):
        run = after(in_camp(seed, lineup=(1, 2, 3)), "lost", fallen=(1, 2, 3))
        for service in run.reports[0].services:
            member = run.member(service.member)
            assert (member in run.fallen, len(member.scars)) == (service.fate == "lost", service.fate == "scarred")
            assert member.wounded and not member.experience
            seen.add(service.fate)
    assert seen == {"lost", "scarred", "wounded"}


def test_a_wound_is_carried_into_battle_and_heals_with_rest():
    run = in_camp(lineup=(1, 2))
    run = run.with_member(replace(run.member(1), wounded=True))
    world = match_of(choose(run, March(0))).world
    assert {squad.name: squad.markers for squad in world.squads("red")} == {"Ash": 3, "Birch": 0}
    assert after(replace(run, lineup=(2, 3)), "lost").member(1).wounded is False
    assert after(run, "lost").member(1).wounded is True


def test_a_beaten_company_is_helped_to_recover():
    run = in_camp()
    run = after(replace(run, members=run.members[:2], fallen=run.members[2:], lineup=(1, 2)), "lost", fallen=(1, 2))
    assert sum(member.points for member in run.members) >= terms.THIN * run.limit
    assert "light" in [offer.danger for offer in run.offers]
    assert run.supplies == terms.FIRST_SUPPLIES + terms.DEFEAT_PAY
    assert refusal(run, March(0)) is None


def test_volunteers_are_of_several_kinds():
    run = with_volunteers(in_camp(members=()))
    assert [member.plain.name for member in run.members[:2]] == ["Rifles", "Gunners"]


def test_a_generated_battle_has_its_sites_briefing():
    run = in_camp()
    offer = offer_at(run, replace(run.offers[0].site, text="They come at dawn."), "even")
    assert scenario_of(run, offer).battlefield.briefing == "They come at dawn."


@pytest.mark.parametrize(("turn", "outcome", "words_say"), [(4, "withdrew", "carried off"), (5, "lost", "too late")])
def test_conceding_is_a_withdrawal_until_the_last_turn_and_says_so_beforehand(turn, outcome, words_say):
    run = choose(in_camp(lineup=(1, 2)), March(0))
    match = match_of(run)
    while match.world.decision.side != "red":
        match.apply(match.candidates()[0])
    match.world.put("", replace(match.world.clock, turn=turn, turns=5))
    lost = Attacked("r1.1", "b1.1", "shoot", "", 1, 4), Destroyed("b1.1", "harm"), Destroyed("r2.1", "mishap")
    for event in lost:
        from_history(match, event)
    assert words_say in " ".join(words.withdrawal(run, match.world).lines)
    (risk,) = words.risks(run, match.world)
    assert [faces.count("lost") for faces in risk.dice.values()] == {"withdrew": [1, 4], "lost": [4]}[outcome]
    assert settle(run, match.battle) == run
    match.apply("concede")
    settled = settle(run, match.battle)
    ash, birch = settled.reports[0].services
    assert (settled.reports[0].outcome, len(ash.kills), ash.fate) == (outcome, 1, None)
    assert birch.odds.count("lost") == (1 if outcome == "withdrew" else 4)
    assert settle(settled, match.battle) == settled


def from_history(match, event):
    reduce(match.world, event)
    match.battle.history.append(Step(None, (event,)))


def test_supplies_are_spent_once_and_never_overspent():
    lamed, plate = campaign().upgrade("lamed"), campaign().upgrade("heavy_plate")
    run = in_camp(supplies=9, wares=(Ware(plate, 4),))
    run = run.with_member(replace(run.member(1), wounded=True, scars=(lamed,)))
    assert [each.price for each in options.care(run, run.member(1))] == [2, 3]
    for choice in (Mend(1), Treat(1, 0), Equip(1, 0)):
        run = choose(run, choice)
        assert refusal(run, choice)
    assert (run.supplies, run.member(1).card.upgrades, run.member(1).wounded) == (0, (plate,), False)
    assert "the company has 0" in refusal(run, Recruit(0))
    handed_on = choose(choose(run, Equip(1, None)), Equip(2, 0))
    assert (handed_on.member(1).gear, handed_on.member(2).gear, handed_on.wares) == (None, plate, ())


def test_names():
    run = in_camp(supplies=20)
    assert choose(run, Rename(1, "  The\tFirst\x00 ")).member(1).name == "The First"
    assert all(refusal(run, Rename(1, name)) for name in (" ", "birch", "x" * 25))
    names = [member.name for member in choose(choose(run, Recruit(0)), Recruit(0)).members]
    assert len(set(names)) == 7 and {"Oak", "Pine"} < set(names)


def test_the_steward_leaves_camp_within_the_rules():
    run = marched(after(after(in_camp(), fallen=(1, 2))))
    assert run.stage == "battle" and run.supplies >= 0 and run.fielded_points <= run.limit
    assert not any(member.promotion for member in run.members)


def test_the_history_names_every_battle_and_where_each_squad_was_lost():
    run = in_camp()
    while not run.ended:
        assert all(words.offer(run, offer) for offer in run.offers)
        run = after(run, "lost", fallen=run.lineup)
    told = " ".join(line for passage in words.history(run) for line in passage.lines)
    assert run.fallen and all(report.site in told for report in run.reports)
    assert all("Lost at Site" in words.epitaph(run, member) for member in run.fallen)
