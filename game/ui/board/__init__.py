"""The table as it is shown: camera, squads, overlays and the animation of events. It has no controls of its own."""
