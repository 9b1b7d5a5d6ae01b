"""What players and the screen ask of the rules. Nothing here changes a match, and the rules import none of it."""
