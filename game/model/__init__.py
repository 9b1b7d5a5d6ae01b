"""The data of a match: cards, components, the world, commands, events and dice."""
