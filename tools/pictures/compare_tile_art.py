"""Compare our drawing of maps' tile art with `tmxrasterizer`'s, which comes with Tiled.

usage: python -m tools.pictures.compare_tile_art [MAP...]
(default: a map of every way to place a tile)

Prints the share of pixels that differ by more than 24 in 255. The rasterizer also draws bare shapes, which are
taken out first. It ignores templates and crops an infinite map to its chunks, so leave such maps out,
and those with `sketch` tiles, which we paint in their place.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import numpy as np
import pygame

from game.art.tile_art import TileArt
from game.formats.folders import MAPS
from game.formats.maps import load_map


def sampler(folder: Path) -> Path:
    sheet = MAPS / "tiles" / "terrain.png"
    flips = [turn << 29 for turn in range(8)]
    small = ",".join(str((161 + row * 3) | flip) for row in range(4) for flip in flips * 2)
    tall = ",".join(
        str(1061 | flips[cell // 2] if row == 2 and cell % 2 == 0 else 0) for row in range(4) for cell in range(16)
    )
    placed = "".join(
        f'<object gid="{gid | flips[n % 4 * 2]}" x="{50 + 60 * n}" y="{y}" width="48" height="32" rotation="{n * 45}"/>'
        for gid, y in ((183, 340), (1061, 440))
        for n in range(8)
    )
    path = folder / "sampler.tmx"
    path.write_text(
        f"""<map orientation="orthogonal" renderorder="left-up" width="16" height="16" tilewidth="32" tileheight="32">
        <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="{sheet}"/></tileset>
        <tileset firstgid="1001" tilewidth="40" tileheight="64" margin="3" spacing="2" objectalignment="center">
         <tileoffset x="4" y="-6"/><image source="{sheet}" trans="cbc4b0"/></tileset>
        <imagelayer opacity="0.3" repeatx="1" repeaty="1"><image source="{sheet}"/></imagelayer>
        <layer width="16" height="4"><data encoding="csv">{small}</data></layer>
        <group tintcolor="#ffc080"><layer width="16" height="4" y="4"><data encoding="csv">{tall}</data></layer></group>
        <objectgroup>{placed}</objectgroup></map>""",
        encoding="utf-8",
    )
    return path


def reference(path: Path, folder: Path) -> pygame.Surface:
    tree = ElementTree.parse(path)
    for layer in tree.iter("objectgroup"):
        layer[:] = [each for each in layer if each.tag != "object" or each.get("gid")]
    for each in tree.iterfind(".//*[@source]"):
        each.set("source", str(path.parent / each.get("source")))
    tree.write(folder / "art.tmx")
    command = ["tmxrasterizer", "--no-smoothing", folder / "art.tmx", folder / "art.png"]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    return pygame.image.load(folder / "art.png")


def difference(path: Path, folder: Path) -> float:
    scenery, drawn = load_map(path).scenery, reference(path, folder)
    ours, theirs = pygame.Surface(drawn.size), pygame.Surface(drawn.size)
    theirs.blit(drawn)
    TileArt(scenery).draw(ours, (0, 0), scenery.art.pixels_per_inch[0] if scenery.art else 1)
    apart = np.abs(pygame.surfarray.array3d(ours).astype(int) - pygame.surfarray.array3d(theirs)).max(axis=2)
    return (apart > 24).mean()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for each in [Path(name).resolve() for name in sys.argv[1:]] or [sampler(Path(scratch))]:
            print(f"{difference(each, Path(scratch)):7.2%}  {each.name}")
