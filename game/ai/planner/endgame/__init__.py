"""The last turn's sure wins: those that need no luck, and no more than two more units' actions."""
