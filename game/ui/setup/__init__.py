"""Match set-up: a draft of the match, the screen and its panels, and house rules."""
