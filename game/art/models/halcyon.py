"""The Halcyon Guard: smooth white armor, broad pauldrons, gold trim and glowing cores."""

from game.art.models.parts import BRASS, GLASS, GUNMETAL, IRON, STEEL, WHITE, Livery, arm, canopy, exhaust, fan, lamp
from game.art.sculptor import Sculptor


def _body(s: Sculptor, paint: Livery, pauldron: float = 26) -> None:
    s.ball(-22, -14, 13, 14, GUNMETAL, 1.7)
    s.ball(24, 44, 13, 14, GUNMETAL, 1.6)
    s.rod((-22, 16), (22, 16), 25, 54, paint.shade)
    for side in s.both():
        side.ball(41, 16, pauldron, 62, WHITE, 1.15)
        side.ball(43, 16, pauldron * 0.82, 68, paint.main, 1.15)


def _helm(s: Sculptor, paint: Livery) -> None:
    s.ball(0, 8, 21, 88, WHITE, 1.2)
    for side in s.both():
        side.rod((0, -10), (13, -3), 4.5, None, GLASS)
    s.box(0, 17, (7, 30), None, paint.main)


def _power_pack(s: Sculptor, paint: Livery) -> None:
    s.hull(((27, 34), (22, 64), (0, 73)), 58, WHITE * 0.92, 8)
    lamp(s, 0, 52, 7, 66, paint)


def _arms(s: Sculptor, paint: Livery) -> None:
    arm(s, (-40, 4), (-30, -28), (14, -46), paint.main, WHITE)
    arm(s, (42, 8), (48, -12), (28, -20), paint.main, WHITE)


def _pulse_gun(s: Sculptor, paint: Livery, muzzle: float) -> None:
    s.hull(((5, muzzle), (10, muzzle + 26), (10, -8)), 66, STEEL, 4)
    s.rod((0, muzzle + 18), (0, -28), 3, 69, paint.glow)


def warden(s: Sculptor, paint: Livery) -> None:
    _power_pack(s, paint)
    _body(s, paint)
    _arms(s, paint)
    _pulse_gun(s.at(23, 0), paint, -96)
    _helm(s, paint)


def jumper(s: Sculptor, paint: Livery) -> None:
    s = s.at(0, -6)
    for side in s.both():
        side.plate(((20, 34), (88, 50), (80, 70), (20, 62)), 44, WHITE, 6)
        side.plate(((68, 46), (88, 50), (80, 70), (64, 68)), None, paint.main)
        exhaust(side, 22, 76, 12, 56, paint)
        side.rod((22, 48), (22, 62), 15, 66, paint.main)
    _body(s, paint, 22)
    _arms(s, paint)
    _pulse_gun(s.at(23, 0), paint, -78)
    _helm(s, paint)


def breacher(s: Sculptor, paint: Livery) -> None:
    _power_pack(s, paint)
    _body(s, paint, 28)
    arm(s, (-40, 4), (-48, -20), (-36, -36), paint.main, WHITE)
    arm(s, (42, 8), (54, -10), (42, -24), paint.main, WHITE)
    shield = s.at(-32, -46, -22)
    shield.hull(((26, -22), (48, -8), (48, 8), (26, 12)), 72, WHITE, 9)
    shield.hull(((0, -20), (18, -6), (0, 10)), None, paint.main)
    for x in (32, 48):
        s.rod((x, -40), (x, -72), 8, 66, STEEL)
        s.box(x, -78, (15, 9), 68, IRON * 1.3, 2)
    s.box(40, -32, (30, 32), 70, GUNMETAL, 6, 5)
    s.box(40, -34, (16, 6), None, paint.glow)
    _helm(s, paint)


def longshot(s: Sculptor, paint: Livery) -> None:
    s = s.at(-6, 14, scale=0.9)
    s.hull(((40, 6), (50, 50), (24, 82), (0, 92)), 36, paint.shade, 18)
    s.hull(((0, 56), (12, 68), (0, 84)), None, WHITE)
    _body(s, paint, 19)
    _arms(s, paint)
    for x in (18, 28):
        s.rod((x, -50), (x, -128), 3.4, 64, STEEL * 1.1)
    for y in (-72, -88, -104):
        s.box(23, y, (19, 6), 66, paint.glow, 1)
    s.box(23, -32, (17, 56), 67, WHITE, 5, 4)
    s.rod((23, -22), (23, -46), 5, 76, IRON)
    s.ball(0, 12, 25, 84, paint.main, 1.25)
    s.ball(0, -4, 15, 88, WHITE)
    s.rod((-7, -11), (7, -11), 4, None, GLASS)


def seeker(s: Sculptor, paint: Livery) -> None:
    for side in s.both():
        side.plate(((20, 40), (46, 74), (40, 88), (16, 76)), 10, paint.main, 4)
    exhaust(s, 0, 80, 11, 14, paint)
    s.hull(((0, -102), (22, -70), (31, -20), (29, 40), (18, 78)), 14, WHITE, 7)
    s.hull(((0, -94), (14, -66), (0, -44)), None, paint.main)
    s.hull(((14, 50), (10, 72)), None, paint.main)
    rider = s.at(0, 4, 28, 0.72, 16)
    _body(rider, paint, 22)
    arm(rider, (-42, 4), (-56, -20), (-62, -44), paint.main, WHITE)
    arm(rider, (42, 12), (62, 4), (62, -22), paint.main, WHITE)
    _pulse_gun(rider.at(66, -8, -28), paint, -66)
    _helm(rider.at(0, 0, -28), paint)


def preceptor(s: Sculptor, paint: Livery) -> None:
    s.hull(((40, 8), (62, 62), (32, 80), (0, 86)), 30, WHITE, 14)
    s.hull(((14, 30), (20, 80), (0, 86)), None, paint.main)
    for ray in range(-2, 3):
        s.at(0, 16, 180 + ray * 27).hull(((0, -56), (6, -28)), 72, BRASS * 1.15, 3)
    s.ring(0, 16, 35, 6, 74, BRASS * 1.15, 2)
    _body(s, paint, 27)
    arm(s, (42, 4), (48, -18), (40, -38), paint.main, BRASS)
    _pulse_gun(s.at(40, -26, scale=0.8), paint, -62)
    arm(s, (-42, 4), (-56, -12), (-48, -30), paint.main, BRASS)
    sword = s.at(-48, -30, 16)
    sword.hull(((0, -72), (7, -58), (6, -10)), 58, paint.glow * 0.9, 5)
    sword.rod((-14, -10), (14, -10), 4, 62, BRASS)
    _helm(s, paint)
    s.rod((0, 2), (0, 32), 4.5, 94, BRASS * 1.15)


def veil(s: Sculptor, paint: Livery) -> None:
    s.ring(0, 6, 88, 5, 20, paint.glow * 0.9, 2)
    for vane in s.at(0, 6).ring_of(6, 30):
        vane.hull(((0, -102), (15, -84), (9, -68), (0, -62)), 34, WHITE, 7)
        vane.hull(((0, -93), (7, -83), (0, -71)), None, paint.main)
    bearer = s.at(0, 6, scale=0.78, lift=8)
    bearer.hull(((36, 8), (46, 56), (0, 76)), 30, paint.shade, 14)
    _power_pack(bearer, paint)
    _body(bearer, paint, 23)
    for side in bearer.both():
        arm(side, (41, 6), (46, -26), (20, -52), paint.main, WHITE)
    bearer.ring(0, -58, 22, 6, 64, BRASS * 1.15, 2)
    bearer.ball(0, -58, 14, 76, paint.glow)
    _helm(bearer, paint)


def bastion(s: Sculptor, paint: Livery) -> None:
    s = s.at(0, 10, scale=0.94)
    for side in s.both():
        side.rod((22, 44), (56, 74), 7, 30, STEEL, rise=-14)
        side.at(60, 77, -48).hull(((8, -12), (16, 4), (10, 14)), 22, paint.main, 4)
    _power_pack(s, paint)
    _body(s, paint, 30)
    for side in s.both():
        arm(side, (44, 2), (44, -26), (22, -34), paint.main, WHITE)
        side.plate(((12, -76), (54, -64), (72, -40), (12, -54)), 62, WHITE, 7)
        side.plate(((30, -71), (44, -67), (50, -45), (32, -49)), None, paint.main)
    s.rod((0, -60), (0, -112), 7, 68, STEEL)
    for y in (-86, -98):
        s.box(0, y, (22, 6), 70, paint.glow, 1)
    s.hull(((9, -76), (16, -58), (16, -22)), 74, GUNMETAL, 5)
    s.rod((0, -62), (0, -34), 4, 77, paint.glow)
    _helm(s, paint)


def dropship(s: Sculptor, paint: Livery) -> None:
    for side in s.both():
        side.plate(((20, -30), (72, -18), (72, 16), (20, 32)), 28, paint.main, 7)
        side.plate(((36, -26), (43, -25), (43, 25), (36, 27)), None, WHITE)
        fan(side, 74, -2, 29, 36, WHITE)
        side.plate(((10, 62), (50, 82), (50, 98), (10, 88)), 30, paint.main, 5)
        side.rod((50, 76), (50, 98), 3.5, 42, WHITE)
        side.rod((30, -36), (30, -68), 3, 22, STEEL)
    s.hull(((8, -100), (22, -78), (31, -30), (31, 38), (12, 94)), 48, WHITE, 17)
    s.hull(((8, -100), (16, -87)), None, paint.main)
    canopy(s, -62, 13, 1.6, 55)
    s.hull(((8, -30), (13, -16), (13, 36), (5, 74)), 54, paint.main, 5)
    lamp(s, 0, 2, 6, 61, paint)
    s.ribs(0, 28, (14, 20), 55, STEEL, 6)
    for side in s.both():
        exhaust(side, 25, 56, 8, 46, paint)
        side.rod((25, 24), (25, 46), 9, 52, paint.shade)


def pod(s: Sculptor, paint: Livery) -> None:
    for petal in s.ring_of(5, 36):
        petal.hull(((10, -88), (29, -62), (19, -30)), 14, WHITE, 7)
        petal.hull(((6, -81), (18, -62), (0, -50)), None, paint.main)
    s.disc(0, 0, 48, 24, IRON * 1.3, 6)
    s.ring(0, 0, 43, 4, None, paint.glow)
    for side in s.both():
        side.rod((14, -20), (14, -90), 5.5, 44, STEEL)
        for y in (-56, -67, -78):
            side.box(14, y, (15, 5), 46, paint.glow, 1)
        side.box(31, 2, (18, 42), 48, WHITE, 6, 7)
    s.ball(0, 0, 31, 64, paint.main, 1.15)
    s.box(0, 14, (9, 42), None, WHITE)
    lamp(s, 0, -12, 7, 70, paint)
