"""The rules in plain sentences: the battle log, a card's traits, and a mission's goals."""
