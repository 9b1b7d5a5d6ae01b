"""The window: its loop, scenes, board, panels, widgets and sound."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
