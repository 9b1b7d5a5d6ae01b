"""The main menu, and the small screens that it opens: Quick Battle, the rulebook and the settings."""
