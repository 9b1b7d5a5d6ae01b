"""The standard missions: recipes in `assets/missions/`, and their fitting to a map and two armies."""
