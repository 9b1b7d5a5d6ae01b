"""Paints the ground and each class of terrain into a relief."""
