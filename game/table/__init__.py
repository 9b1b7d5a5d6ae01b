"""The table: terrain, collisions, contact, sight and routes. It knows shapes, not squads."""
