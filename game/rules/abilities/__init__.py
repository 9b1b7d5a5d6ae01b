"""Abilities. Each is one entry, in `tabletop.py` or `ours.py`, and the systems reach them all through `hooks.py`."""
