"""Battlefields made from a seed.

A `Request` picks one of the `layouts`, which draws its place on a `Plan`. `finishing` makes that fit to fight over, and
`tmx` writes it as a Tiled map, which is then read as any other is.

A seed must give the same map on any machine. So chance comes from the game's own dice, arithmetic keeps to what
IEEE 754 fixes, every corner is on a whole pixel, and shapely only measures: no corner comes from it.
"""
