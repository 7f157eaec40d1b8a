"""Painting with arrays. A picture has FINE samples to a pixel of the game, and its channels run
from 0 to 1, with the colours multiplied by alpha."""

from typing import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

Field = NDArray[np.float64]

SCALE, FINE = 4, 8
LAMP = np.array([-0.45, -0.58, 0.68])


def grid(width: int, height: int, margin: int = 0) -> tuple[Field, Field]:
    """The x and y of every sample, in the game's pixels."""
    y, x = (np.mgrid[-margin * FINE:(height + margin) * FINE,
                     -margin * FINE:(width + margin) * FINE] + 0.5) / FINE
    return x, y


def transparent(shape: Sequence[int]) -> Field:
    return np.zeros((*shape, 4))


def smoothstep(low: float, high: float, value: Field) -> Field:
    share = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def blur(field: Field, radius: float) -> Field:
    reach = int(2.5 * radius * FINE)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / (radius * FINE)) ** 2)
    for axis in (0, 1):
        field = np.apply_along_axis(
            lambda line: np.convolve(np.pad(line, reach), weights / weights.sum(), "valid"),
            axis, field)
    return field


def gradient(colors: Sequence[str], place: Field) -> Field:
    stops = np.array([ImageColor.getrgb(color) for color in colors]) / 255
    return np.dstack([np.interp(place, np.linspace(0, 1, len(stops)), channel)
                      for channel in stops.T])


def light(height: Field) -> tuple[Field, Field]:
    """The diffuse light and the highlight on a relief."""
    down, across = np.gradient(height * FINE)
    normal = np.dstack([-across, -down, np.ones(height.shape)])
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    halfway = (LAMP + (0, 0, 1)) / np.linalg.norm(LAMP + (0, 0, 1))
    return np.clip(normal @ LAMP, 0, 1), np.clip(normal @ halfway, 0, 1) ** 70


def over(picture: Field, color: Field, alpha: Field) -> Field:
    paint = np.dstack([np.clip(color, 0, 1), np.ones(alpha.shape)])
    return picture + (paint - picture) * alpha[..., None]


def to_image(picture: Field) -> Image.Image:
    step = FINE // SCALE
    rows, columns = picture.shape[0] // step, picture.shape[1] // step
    mean = picture.reshape(rows, step, columns, step, 4).mean(axis=(1, 3))
    mean[..., :3] /= np.maximum(mean[..., 3:], 1e-6)
    levels = np.round(np.clip(mean, 0, 1) * 255).astype(np.uint8)
    levels[levels[..., 3] == 0] = 0
    return Image.fromarray(levels[..., :3] if levels[..., 3].min() == 255 else levels)
