"""The rules in plain sentences: the battle log, and what a card's traits mean."""
