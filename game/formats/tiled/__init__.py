"""Tiled maps, in three steps.

`normalise` checks a map and rewrites it as the plain TMX that pytmx reads rightly. `reader` has pytmx read that into a
frozen `Drawing`. `meaning` turns the drawing into a battlefield, `missions` its marks into a mission, and `art` into
what is shown.
"""
