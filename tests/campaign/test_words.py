from msgspec.structs import replace

from game.campaign import words
from game.campaign.aftermath import Deeds, concluded
from game.campaign.battles import match_of
from game.campaign.campaigns import Change
from game.campaign.choices import March, choose
from game.model.events import Destroyed
from game.model.mission import Mission, Trigger
from game.model.reducer import reduce
from game.model.sides import BySide
from game.model.world import World
from tests.ui.campaign.samples import after, in_camp


def test_an_advantage_says_where_it_is_won_and_what_it_does_until_it_is_won_or_missed():
    run = in_camp()
    site, last = replace(run.offers[0].site, advantage="Water", battles=(1,)), run.campaign.set_piece
    last = replace(last, changes=(Change(with_="Water", text="Riders join you."),))
    others = (each for each in run.campaign.sites if each.name not in (site.name, last.name))
    campaign = replace(run.campaign, sites=(site, *others, last))
    run = replace(run, campaign=campaign, offers=(replace(run.offers[0], site=site),))
    assert words.advantages(run) == [("Water", "open", f"Win at {site.name}, in battle 1", "Riders join you.")]
    run, deeds = choose(run, March(0)), dict.fromkeys(run.lineup, Deeds(alive=True))
    assert words.advantages(concluded(run, "won", deeds)) == [
        ("Water", "won", f"Won at {site.name}", "Riders join you.")
    ]
    assert words.advantages(concluded(run, "lost", deeds)) == [("Water", "missed", "Missed", "")]


def test_the_aftermath_names_the_gear_that_went_with_a_lost_squad():
    run = after("lost", "lost")
    service = next(each for report in run.reports for each in report.services if each.fate == "lost")
    gear = next(each for each in run.campaign.upgrades if each.kind == "gear")
    run = replace(run, fallen=tuple(replace(each, gear=gear) for each in run.fallen))
    assert words.fate(run, service).endswith(f"Gear lost with it: {gear.name}.")


def test_a_squad_that_fights_with_a_wound_is_said_to_have_it_still():
    run = choose(in_camp(), March(0))
    run = run.with_member(replace(hurt := run.fielded[0], wounded=True))
    run = concluded(run, "won", dict.fromkeys(run.lineup, Deeds(alive=True)))
    told = [each.member for each in run.reports[-1].services if "still wounded" in words.fate(run, each)]
    assert told == [hurt.id]


def test_a_higher_score_silences_the_reminder_to_withdraw_unless_the_enemy_wins_by_lasting():
    run = choose(in_camp(), March(0))

    def reminder(*triggers):
        world = World(replace(match_of(run).battle.scenario, mission=Mission(triggers=triggers)))
        world.put("", replace(world.clock, turn=world.clock.turns - 1))
        world.put("", replace(world.tally, score=BySide(1, 0)))
        reduce(world, Destroyed(next(iter(run.on_table)), "harm"))
        return words.last_chance(run, world)

    assert reminder() == ""
    assert "last turn" in reminder(Trigger(when="turn", check="match end", side="blue", wins=True))
