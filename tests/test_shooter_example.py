"""examples/shooter, as it is shipped, played by a script on every machine."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, groupby

import numpy as np
import pytest
from conformance.conftest import MODULES
from conformance.targets import vic20
from support import vice
from support.program import build
from support.recording import Button
from support.tool import ROOT

TARGETS = {module.DESCRIPTION.name: module.DESCRIPTION for module in MODULES}
TARGETS["vic20"] = replace(
    vic20.DESCRIPTION, record=partial(vic20.record, machine=vice.vic20("16k"))
)
FEWER_OBJECTS = ("atari8", "pet", "vic20")
# The first wave is ten moths at ten points. One that gets past comes again, and one that rams the
# ship survives. So however it is played, these are its scores, and then comes its bonus.
MOTH_SCORES, BONUS = list(range(0, 101, 10)), 100
START = 60  # the frame in which fire is first pressed
CEASEFIRE = 320  # the first shot waits until the wave has filled the screen
FRAMES = 900
SET_UP = 25  # frames that the screen may take to change


@dataclass(frozen=True)
class Moment:
    field: np.ndarray  # true where a pixel of the playfield is lit
    ticks: int
    wave: int
    ships: int
    score: int


def play(target, folder, count, inputs):
    """At 60 frames a second, which leaves the least time for each. Starts after the set-up."""
    program = build(target.name, sorted(ROOT.glob("examples/shooter/*")), folder)
    if target.absent:
        pytest.skip(target.absent)
    watch = {"_ticks": 1, "_wave": 1, "_ships": 1, "_score": 6}
    return {
        number: Moment(
            frame.pixels[target.playfield.slices] != target.colors["BLACK"],
            *(frame.memory[name][0] for name in ("_ticks", "_wave", "_ships")),
            int(frame.memory["_score"]),
        )
        for number, frame in enumerate(target.record(program, "ntsc", count, watch, inputs))
        if number >= START - 10
    }


def shows(target, moment, text, column, row):
    expected = np.hstack([target.glyph(character) for character in text])
    return np.array_equal(moment.field[row * 8 :, column * 8 :][:8, : len(text) * 8], expected)


def shows_score(target, moment, score):
    margin = max(0, target.constants["TEXT_COLUMNS"] - 32) // 2
    return shows(target, moment, f"{score:06}", margin, 0)


def missed_frames(film):
    """From the set-up to the title's return. Steps are added up, because a held key delays the
    PET's tick past the moment at which it is read, and then one shows as 0 and a later one as 2."""
    first = START + SET_UP
    last = min(max(film), next((n + 175 for n in film if n > first and not film[n].ships), 9999))
    return sum(1 - (film[n + 1].ticks - film[n].ticks) % 256 for n in range(first, last))


def objects_in(target, moment):
    """At least so many show: it picks lit pixels of which no two fit in one 16 x 16 object."""
    stars = np.tile(target.glyph("."), np.array(moment.field.shape) // 8)
    field, count = (moment.field & ~stars)[8:], 0
    while field.any():
        y, x = np.unravel_index(field.argmax(), field.shape)
        field[y : y + 16, max(0, x - 15) : x + 16] = False
        count += 1
    return count


def sweep(first, last):
    """Fires, while it flies from side to side."""
    sides = cycle((Button.LEFT, Button.RIGHT, Button.RIGHT, Button.LEFT))
    moves = {frame: Button.FIRE | next(sides) for frame in range(first, last, 30)}
    return {**moves, last: Button.NONE}


@pytest.mark.parametrize("name", TARGETS)
def test_the_first_wave_is_played_at_full_speed_for_its_score(name, tmp_path):
    target = TARGETS[name]
    inputs = {START: Button.FIRE, START + 5: Button.NONE, **sweep(CEASEFIRE, FRAMES - 10)}
    film = play(target, tmp_path, FRAMES, inputs)
    assert film[START - 1].wave == 0
    assert missed_frames(film) == 0
    assert film[CEASEFIRE].score == 0
    # The script flies blind, so how far it gets depends on the compiler's random numbers.
    scores = [score for score, _ in groupby(m.score for m in film.values() if m.wave == 1)]
    assert scores == MOTH_SCORES[: len(scores)] and len(scores) > 3
    scored = next(number for number, moment in film.items() if moment.score == 30)
    assert any(shows_score(target, m, m.score) for m in (film[scored + 3], film[scored + 8]))
    second_wave = [number for number, moment in film.items() if moment.wave == 2]
    assert second_wave or name != "web", "the web's numbers are our own, and let it finish"
    if second_wave:
        assert film[second_wave[0]].score == MOTH_SCORES[-1] + BONUS
    # Not the very highest count, which on the PET may be of an object caught in two places.
    counts = [objects_in(target, film[n]) for n in range(START + SET_UP, CEASEFIRE + 100)]
    assert sorted(counts)[-10] >= (8 if name in FEWER_OBJECTS else 12)


def test_with_no_input_the_title_stays(tmp_path):
    target = TARGETS["nes"]
    last = play(target, tmp_path, FRAMES, {})[FRAMES - 1]
    assert (last.wave, last.score) == (0, 0)
    assert shows(target, last, "PRESS FIRE", 11, 21)


@pytest.mark.parametrize("name", ["c64", "vic20"])
def test_a_ship_that_never_fires_scores_nothing_and_the_game_ends(name, tmp_path):
    target = TARGETS[name]
    film = play(target, tmp_path, 1900, {START: Button.FIRE, START + 5: Button.NONE})
    game = {number: moment for number, moment in film.items() if number > START + SET_UP}
    assert [ships for ships, _ in groupby(moment.ships for moment in game.values())] == [3, 2, 1, 0]
    assert {(moment.wave, moment.score) for moment in game.values()} == {(1, 0)}
    over = next(number for number, moment in game.items() if not moment.ships)
    assert missed_frames(film) == 0
    column, row = (target.constants[size] // 2 for size in ("TEXT_COLUMNS", "TEXT_ROWS"))
    assert any(shows(target, film[over + n], "GAME OVER", column - 5, row) for n in range(180))
    assert shows(target, film[over + 220], "PRESS FIRE", column - 5, row + 7)
