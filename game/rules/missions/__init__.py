"""Section N: what a mission adds to the rules."""
