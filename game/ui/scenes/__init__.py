"""The screens that the window shows, apart from the battle."""
