"""A mission on the screen: its goals, its briefing and its ending."""
