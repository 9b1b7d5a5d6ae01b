"""A run in words, for the window to show. They are plain text, much of which is from a player's file."""

from game.campaign.words.aftermath import fate, report, welcome
from game.campaign.words.history import deeds, epitaph, history
from game.campaign.words.manual import rules
from game.campaign.words.offers import danger, headline, mission_title, offer, reward, reward_in_full
from game.campaign.words.passages import Passage
from game.campaign.words.squads import energy, experience, kind_of, member, upgrades
from game.campaign.words.story import Advantage, advantages, opening, rival, standing
from game.campaign.words.withdrawal import Risk, last_chance, risks, withdrawal

__all__ = [
    "Advantage",
    "Passage",
    "Risk",
    "advantages",
    "danger",
    "deeds",
    "energy",
    "epitaph",
    "experience",
    "fate",
    "headline",
    "history",
    "kind_of",
    "last_chance",
    "member",
    "mission_title",
    "offer",
    "opening",
    "report",
    "reward",
    "reward_in_full",
    "risks",
    "rival",
    "rules",
    "standing",
    "upgrades",
    "welcome",
    "withdrawal",
]
