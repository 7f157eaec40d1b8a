"""Runs a script on its target, and holds every frame against the model."""

import struct
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from PIL import Image
from support import model, model_lines
from support.program import build

HERE = Path(__file__).parent
SPARE_FRAMES = 16
# An update may just miss a frame's hand-over, and then shows a frame later.
LATENCY = 2


@dataclass(frozen=True)
class Progress:
    ready: int
    begun: int
    done: int
    ended: int


def _with_top(plan, top):
    """A border is opened from the bottom of one picture into the top of the next, so the top
    follows a change of sprites_extend one frame late."""
    return replace(plan, window=replace(plan.window, top=top, height=plan.window.bottom - top))


class Performance:
    def __init__(self, script, standard, folder):
        self.target, self.plans, self._folder = script.target, script.plans, folder
        assert len(script.plans) < 256
        (folder / "script.c").write_text(script.source())
        sources = [HERE / "puppet.c", HERE / "shapes.c", folder / "script.c"]
        program = build(self.target.name, sources, folder, "-I", HERE, *self.target.options)
        if self.target.absent:
            pytest.skip(self.target.absent)
        watch = {
            "_progress": 4, "_results": 2 * len(self.plans), "_edges": 8,
            "_constants": 2 * len(self.target.constants),
        }
        frames = self.target.record(program, standard, int(script.frames) + SPARE_FRAMES, watch)
        progress = [Progress(*frame.memory["_progress"]) for frame in frames]
        # Until the start-up code has cleared it, memory holds anything.
        start = 1 + max(i for i, each in enumerate(progress) if each == Progress(0, 0, 0, 0))
        assert progress[-1 - LATENCY].ended == 1, f"the script stopped at {progress[-1]}"
        end = 1 + LATENCY + next(i for i in range(start, len(frames)) if progress[i].ended)
        self.pictures = [frame.pixels for frame in frames[start:end]]
        self.progress = progress[start:end]
        self._memory = frames[-1].memory

    def words(self, label):
        return [word for word, in struct.iter_unpack("<H", self._memory[label])]

    def counts(self, number):
        """How many sprites update `number` reported as drawn whole, and as dropped."""
        if not number:
            return 0, 0
        drawn, dropped = self._memory["_results"][2 * number - 2 : 2 * number]
        return drawn - dropped * self.target.drops_lines, dropped

    def check(self, after=0):
        """Returns, for each frame after the set-up, its plan's number and what showed of it.

        It leaves out frames until update `after` has begun, and those that catch a layer drawing.
        """
        number, sightings = 0, []
        for i in range(1, len(self.pictures)):
            if self.progress[i].begun < after:
                continue
            oldest = max(number, self.progress[i - LATENCY].done if i >= LATENCY else 0)
            faults, window_before = {}, self.plans[number].window
            for number in range(oldest, self.progress[i].begun + 1):
                plan = self.plans[number]
                sighting = self._explain(self.pictures[i], plan)
                if sighting is None and plan.window != window_before:
                    sighting = self._explain(self.pictures[i], _with_top(plan, window_before.top))
                faults[number] = self._fault(number, sighting)
                if not faults[number]:
                    break
            else:
                if self._is_being_drawn(i, oldest):
                    number = oldest
                    continue
                raise AssertionError(f"frame {i} fits no plan: {faults}. {self._keep(i, number)}")
            sightings.append((number, sighting))
        return sightings

    def _explain(self, picture, plan):
        if self.target.drops_lines:
            return model_lines.explain(picture, plan, self.target.constants["SPRITES_PER_LINE"])
        return model.explain(picture, plan)

    def _is_being_drawn(self, frame, oldest):
        """Only a picture during which an update ran may mix plans, and it may show nothing else."""
        begun = self.progress[frame].begun
        if not self.target.in_place or self.progress[frame - 1].done == begun:
            return False
        return model.is_mixture(self.pictures[frame], self.plans[oldest : begun + 1])

    def _fault(self, number, sighting):
        if sighting is None:
            return "it is not made of this plan's whole sprites"
        plan, (shown, dropped) = self.plans[number], self.counts(number)
        per_line = self.target.constants["SPRITES_PER_LINE"]
        crowded = model.oversubscribed(plan, per_line, self.target.reuse_lines)
        if sighting.missing - crowded:
            return f"sprites {sorted(sighting.missing - crowded)} had room but are missing"
        suspects = crowded if self.target.generous_emulator else crowded - sighting.seen
        if not len(sighting.missing) <= dropped <= len(suspects):
            return f"{dropped} reported dropped, but {sorted(sighting.missing)} are missing"
        in_view = [s for s in plan.sprites.values() if len(model.covered(s, plan.window)[0])]
        if not len(in_view) <= shown + dropped <= len(plan.sprites):
            return f"{shown} reported drawn and {dropped} dropped, of {len(in_view)} in view"
        return None

    def _keep(self, frame, number):
        pictures = {"seen": self.pictures[frame], "model": model.render(self.plans[number])}
        for name, pixels in pictures.items():
            Image.fromarray(pixels * 31).save(self._folder / f"{name}.png")
        return f"See seen.png and model.png in {self._folder}"
