"""Names for places, such as Aldercombe."""

from game.formats.generator.lots import Lots

_BEGINNINGS = """
Alder Amber Ash Barrow Birch Black Bram Briar Cald Cinder Cold Copper Crow Dun Elder Ember Fallow Far Fern Flint Fox
Gale Glim Gorse Grey Hallow Harrow Hart Hawk Hazel Heron High Holly Iron Kestrel Lark Linden Long Marl Mist Nether Oak
Otter Pike Raven Red Rook Rush Sallow Salt Sedge Slate Sorrel Star Stone Tarn Teasel Thorn Wend Whin Winter Withy Wren
"""
_ENDINGS = "bury by combe cote dale den field gate ham holt hope hurst ley low mere stead stow thorpe ton well wick"


def place_name(lots: Lots) -> str:
    first = lots.pick(_BEGINNINGS.split())
    return first + lots.pick([last for last in _ENDINGS.split() if last[0] != first[-1] and last[-2:] != first[-2:]])
