"""Backdrops, walls, explosions and beams, after the shooter's own."""

import landscape
import numpy as np
import shapes
import solids
from canvas import FINE, Field, gradient, grid, light, over, smoothstep, transparent

GAS = (("#000000", "#03032c", "#141466", "#4a2090", "#a83ca8", "#f0a0c8"),
       ("#000000", "#001a1c", "#00424a", "#1a6e6c", "#48a88c", "#c8f0b0"))
MOONS = (("#3a1466", "#8a3aa0", "#d878b0", "#f8d0c0"), ("#0c3c48", "#2a8080", "#78c0a0", "#e8f0c8"))
STONE = (("#020808", "#16383a", "#2e7258", "#72b478", "#d4ecc8"),
         ("#080202", "#3c1e1c", "#7e5638", "#c29c60", "#f0e4c0"))


def noise(x: Field, y: Field, period_x: int, period_y: int, seed: int) -> Field:
    """`shapes.noise`, for arrays."""
    lattice = np.array([[shapes.noise(i, j, period_x, period_y, seed) for i in range(period_x)]
                        for j in range(period_y)])
    i, j = np.floor(x).astype(int), np.floor(y).astype(int)
    corners = [lattice[(j + k // 2) % period_y, (i + k % 2) % period_x] for k in range(4)]
    return np.asarray(shapes.blend(corners, smoothstep(0, 1, x - i), smoothstep(0, 1, y - j)))


def backdrop(level: int) -> Field:
    x, y = grid(320, 192)

    def clouds(x: Field, y: Field, octaves: tuple[int, ...], seed: int) -> Field:
        layers = [noise(x * n / 64, y * n / 64, 5 * n, 3 * n, seed + n) / n for n in octaves]
        return np.asarray(sum(layers) / sum(1 / n for n in octaves))

    swirl_x, swirl_y = (22 * (clouds(x, y, (2, 4, 8), seed) - 0.5) for seed in (20, 40))
    gas = clouds(x + swirl_x, y + swirl_y, (1, 2, 4, 8, 16), level)
    wisps = 1 - np.abs(2 * clouds(x + 2 * swirl_x, y - 2 * swirl_y, (3, 6, 12), 60) - 1)
    glow = np.maximum(gas - 0.36, 0) * (1.15 + 0.6 * wisps ** 4)
    picture = over(transparent(x.shape), gradient(GAS[level], glow), np.ones(x.shape))

    centre_x, centre_y = landscape.MOONS[level]
    u, v = (x - centre_x) / 26, (y - centre_y) / 26
    distance = np.hypot(u, v)
    up = np.sqrt(np.maximum(1 - distance ** 2, 0))
    day = smoothstep(-0.25, 0.9, 0.45 * up - 0.62 * u - 0.5 * v)
    latitude = v - 0.3 * u - 0.25 * up + 0.16 * clouds(5 * x, 9 * y, (1, 2, 4), 80)
    bands = noise(9 * latitude, 0 * u, 32, 1, 3) + 0.4 * noise(31 * latitude, 0 * u, 64, 1, 4)
    air = gradient(MOONS[level], np.full(x.shape, 0.75))
    sunward = np.clip(0.45 - 0.4 * (u + v) / np.maximum(distance, 0.1), 0.05, 1)
    picture = over(picture, air, 0.55 * sunward * np.exp(-np.maximum(distance - 1, 0) * 13))
    ground = gradient(MOONS[level], bands / 1.4) * (0.07 + 0.8 * day)[..., None]
    ground += air * (0.55 * sunward * (1 - up) ** 3)[..., None]
    return over(picture, ground, smoothstep(1.006, 0.994, distance))


def wall(level: int, corners: int) -> Field:
    x, y = grid(landscape.TILE, landscape.TILE, margin=1)
    relief = np.vectorize(landscape.relief)(level, x, y)
    depth = np.vectorize(landscape.wall_depth)(level, corners, x, y)
    grain = sum(noise(x * n / 16, y * n / 16, n, n, 9) * 4 / n for n in (6, 12, 24, 48)) - 0.6
    edge = np.sqrt(1 - (1 - np.clip(depth / 0.22, 0, 1)) ** 2)
    diffuse, gloss = light((2.3, 1.1)[level] * relief + 0.55 * grain + 3 * edge)
    hollow = smoothstep(-0.15, 0.8, relief)
    rim = 0.3 * np.maximum(1 - depth / 0.45, 0)
    color = gradient(STONE[level], (0.1 + 0.48 * diffuse ** 1.5 + 0.1 * grain + rim * diffuse)
                     * (0.25 + 0.75 * hollow))
    picture = over(transparent(x.shape), color + (0.16 * gloss * hollow)[..., None], depth > 0)
    return picture[FINE:-FINE, FINE:-FINE]


def beacon(level: int, phase: int) -> Field:
    radius = landscape.BEACON_RADII[phase]
    lamp = solids.solid(16, 16, [
        solids.dome(0, 0, 6.6, 6.6, shapes.STEEL), solids.dome(0, 0, 4.6, 4.6, (11,)),
        solids.dome(0, 0, radius, radius, shapes.FIRE, glow=True)])
    return wall(level, landscape.ALL_CORNERS) * (1 - lamp[..., 3:]) + lamp


def burst(age: int) -> Field:
    x, y = grid(32, 30)
    billow = sum(noise(x * n / 4, y * n / 4, 32, 32, n) / n for n in (1, 2, 4)) / 1.75
    distance = np.hypot(x - 16, y - 15) / (7 + 1.5 * age) + 0.5 * billow - 0.25
    heat = 1.3 - 0.12 * age - 0.8 * np.abs(distance - 0.17 * age) * (1 + age / 2)
    heat = (heat + 0.6 * (0.5 - billow)) * smoothstep(1.15, 0.75, distance)
    alpha = smoothstep(0, 0.55, heat) * smoothstep(15, 13, np.hypot(x - 16, y - 15))
    return over(transparent(x.shape), gradient(solids.MATERIALS[11, 12], heat - 0.15), alpha)


def beam(power: int, tip: bool) -> Field:
    x, y = grid(16, 6 if tip else 16)
    half = 3 + 2 * power
    width = half * np.sqrt(1 - (1 - y / 6) ** 2) if tip else half
    heat = np.maximum(1 - np.abs(x - half) / width, 0)
    colors = solids.MATERIALS[(1, 3) if power == 1 else (11, 12)]
    return over(transparent(x.shape), gradient(colors, 0.25 + 0.95 * heat),
                smoothstep(0, 0.45, heat))
