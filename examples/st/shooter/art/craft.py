"""The ship, its shots and its enemies."""

import math

from shapes import (FIRE, RUST, STEEL, VIOLET, Picture, Pixel, Ramp, Shape, dome, noise, paint,
                    pair, plate, shade, solid)


def ship(bank: int) -> Picture:
    def wing(side: int) -> list[Shape]:
        span = side * (1 - 0.22 * abs(bank) - 0.08 * side * bank)
        light = 0.52 - 0.16 * side * bank
        outline = [(2, -6), (14, 4), (14, 11), (8, 8), (2, 9)]
        stripe = [(7, 0), (10, 2.5), (10, 8), (7, 6.5)]
        return [
            plate([(x * span, y) for x, y in outline], STEEL, light),
            plate([(x * span, y) for x, y in stripe], FIRE, light - 0.15),
            dome(13 * span, 3, 1.8, 8, STEEL),
            dome(side * 4, 8, 2.6, 4.8, STEEL),
        ]
    return solid(32, 28, [*wing(-1), *wing(1), dome(0, -1, 4.4, 12.5, STEEL),
                          dome(bank, -3, 2.3, 4.6, FIRE)])


def flame(length: float) -> Picture:
    return solid(16, 10, pair(dome(4, -4, 2.2, length, FIRE, glow=True)), outline=False)


def burst(age: int) -> Picture:
    def pixel(x: float, y: float) -> Pixel:
        distance = math.hypot(x, y) / (7 + 1.6 * age) + noise(x / 3, y / 3, 16, 16) * 0.5 - 0.25
        heat = 1.25 - 0.13 * age - 0.8 * abs(distance - 0.18 * age) * (1 + age / 2)
        return shade(FIRE, heat - 0.2) if distance < 1 and heat > 0.25 else None
    return solid(32, 30, [pixel], outline=False)


def bullets() -> list[Picture]:
    ramp = (5, 6, 7)
    return [solid(6, 12, [dome(0, 0, 2.6, 6, ramp, glow=True)], outline=False),
            solid(6, 6, [dome(0, 0, 3, 3, ramp, glow=True)], outline=False)]


def beam_row(power: int) -> list[Pixel]:
    half = 3 + 2 * power
    return [shade(VIOLET[1:] if power == 1 else FIRE, 1.1 - abs(x + 0.5 - half) / half)
            if x < 2 * half else None for x in range(16)]


def beam_tip(power: int) -> Picture:
    row, half = beam_row(power), 3 + 2 * power
    return paint(16, 6, lambda x, y: row[x] if abs(x + 0.5 - half) < half * (y + 1) / 6 else None)


def drone(turn: int, ramp: Ramp) -> Picture:
    angles = [(turn / 4 + blade) * math.tau / 3 for blade in range(3)]
    blades = [dome(4.8 * math.cos(a), 4.8 * math.sin(a), 2.7, 2.7, STEEL) for a in angles]
    return solid(16, 16, [*blades, dome(0, 0, 4.6, 4.6, ramp), dome(0, 0, 1.6, 1.6, FIRE, True)])


def ray(beat: int, ramp: Ramp) -> Picture:
    wing = [(1, -6), (9, -8 + 3 * beat), (15, -3 + 7 * beat), (9, 2 + beat), (1, 7)]
    return solid(32, 22, [
        *pair(plate(wing, ramp)), *pair(dome(8, -2 + 2 * beat, 2, 3.5, STEEL)),
        dome(0, -6, 1.4, 4.5, ramp), dome(0, 2, 4.6, 8, ramp),
        *pair(dome(2, 6, 1.3, 1.6, FIRE, True)),
    ])


def serpent(ramp: Ramp) -> list[Picture]:
    head = [dome(0, 0, 7, 6.4, ramp), dome(-3, -2.5, 1.8, 1.8, FIRE, True),
            dome(-3, 2.5, 1.8, 1.8, FIRE, True)]
    return [solid(16, 16, head),
            solid(16, 16, [dome(0, 0, 2, 7.4, STEEL), dome(0, 0, 6.4, 5, ramp)])]


def warden(beat: int, ramp: Ramp) -> Picture:
    claw = [(14, -4), (23, -1), (22, 10), (13 + 3 * beat, 19), (16, 7)]
    return solid(48, 40, [
        *pair(plate(claw, STEEL)), *pair(plate([(3, -12), (15, -19), (13, -6)], STEEL, 0.45)),
        *pair(dome(14, -2, 7, 8, ramp)), *pair(dome(5, 11, 2.4, 6, STEEL)),
        dome(0, -2, 12, 14, ramp), dome(0, 0, 7.5, 7.5, STEEL),
        dome(0, 0, 5, 5 - beat, FIRE, True), dome(0, 0, 1.1, 3, (0,)),
        *pair(dome(15, -2, 2, 2, FIRE, True)),
    ])


def enemies(level: int) -> list[Picture]:
    """In the order of the level's header."""
    first, second = (RUST, VIOLET) if level == 0 else (VIOLET, RUST)
    return [*(drone(turn, first) for turn in range(4)), ray(0, second), ray(1, second),
            *serpent(second), warden(0, first), warden(1, first)]
