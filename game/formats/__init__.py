"""Files: maps, cards, armies, positions and saves."""
