"""A mission whose files lie all over its author's disk, and ways to take a pack apart and zip it again."""

import io
import struct
import zipfile

import pygame

from game.formats.folders import player_folder
from game.packs.installing import make_pack

GREEN, PURPLE = (20, 200, 40), (140, 20, 220)
MISSION = """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="24" height="16" tilewidth="8" tileheight="8">
 <properties>
  <property name="mission" type="bool" value="true"/>
  <property name="blue_army" value="garrison"/>
  <property name="ruleset" type="file" value="../short.toml"/>
  <property name="theme" value="Marsh"/>
 </properties>
 <tileset firstgid="1" source="../art/reeds.tsx"/>
 <objectgroup name="Mission">
  <object id="1" gid="1" x="80" y="80" width="24" height="24"/>
  <object id="2" template="../common/raiders.tx" name="Raiders" x="24" y="64"/>
  <object id="3" type="deployment" x="144" y="0" width="48" height="128">
   <properties><property name="side" value="blue"/></properties>
  </object>
  <object id="4" type="objective" x="96" y="40"/>
 </objectgroup>
</map>
"""
TILESET = """<tileset name="reeds" tilewidth="8" tileheight="8">
 <image source="Été.png" width="8" height="8"/>
 <tile id="0" type="woods"/>
</tileset>
"""
TEMPLATE = """<template><object type="unit"><properties>
 <property name="side" value="red"/>
 <property name="faction" type="file" value="cards/salt.toml"/>
 <property name="card" value="raiders"/>
</properties><point/></object></template>
"""
FACTION = """# Mine.
name = "Salt Raiders"

[raiders]
name = "Raiders"
picture = "photos/Рейдер.jpg"
points = 12
movement = "hover"
base = 2.0
aim = 4
armor = 6
stamina = 11
sr = 2
weapon = { range = 16, dice = 4, power = 2 }
"""


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def picture(size=(60, 40), suffix="png", orientation=None):
    """Green on the left and purple on the right, as it is stored."""
    surface, file = pygame.Surface(size), io.BytesIO()
    surface.fill(PURPLE)
    surface.fill(GREEN, (0, 0, size[0] // 2, size[1]))
    pygame.image.save(surface, file, suffix)
    if not orientation:
        return file.getvalue()
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    return b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + file.getvalue()[2:]


def claiming(width, height):
    """A few bytes that say they are a large PNG."""
    return (data := picture())[:16] + struct.pack(">II", width, height) + data[24:]


def faction(folder, orientation=None):
    write(folder / "photos/Рейдер.jpg", picture(suffix="jpg", orientation=orientation))
    return write(folder / "salt.toml", FACTION)


def mission(folder):
    """Its army and its theme are in the player's folder, and the army names its cards by a full path."""
    cards = faction(folder / "common/cards")
    write(folder / "common/raiders.tx", TEMPLATE)
    write(folder / "art/reeds.tsx", TILESET)
    write(folder / "art/Été.png", picture((8, 8)))
    write(folder / "short.toml", 'like = "standard"\nregroup = 3\n')
    write(player_folder("armies") / "garrison.toml", f'cards = "{cards.as_posix()}"\n[[units]]\ncard = "raiders"\n')
    write(player_folder("themes") / "marsh.toml", 'like = "temperate"\n')
    return write(folder / "maps/Café raid.tmx", MISSION)


def packed(folder):
    make_pack(mission(folder / "source"), file := folder / "raid.zip")
    return file


def files_in(pack):
    with zipfile.ZipFile(pack) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class Legacy(zipfile.ZipInfo):
    """An entry whose name is in the bytes given, with no flag to say that they are UTF-8."""

    def __init__(self, name):
        super().__init__(name.decode("cp437"))
        self.raw = name

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits


def zip_of(path, files):
    """Each key is a name, a name's bytes or a `ZipInfo`."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(Legacy(name) if isinstance(name, bytes) else name, data)
    return path
