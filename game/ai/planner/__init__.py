"""`recruit`, `veteran` and `elite`: plans for a whole unit, valued in victory points. See docs/opponents.md."""
