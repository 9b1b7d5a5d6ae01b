"""A run in words, for the window to show. They are plain text, much of which is from a player's file."""

from game.campaign.words.camp import headline, mission_title, offer, opening, reward, rival, set_piece, standing, task
from game.campaign.words.manual import rules
from game.campaign.words.passages import Passage
from game.campaign.words.reports import deeds, epitaph, fate, history, last_chance, report, withdrawal
from game.campaign.words.squads import member, service

__all__ = [
    "Passage",
    "deeds",
    "epitaph",
    "fate",
    "headline",
    "history",
    "last_chance",
    "member",
    "mission_title",
    "offer",
    "opening",
    "report",
    "reward",
    "rival",
    "rules",
    "service",
    "set_piece",
    "standing",
    "task",
    "withdrawal",
]
