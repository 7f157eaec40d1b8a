"""The checks can fail: faults are painted into a true recording, and each must be noticed."""

import copy
from dataclasses import replace

import pytest
from conformance.performance import Performance
from conformance.script import Script
from conformance.targets.c64 import DESCRIPTION
from support.model import render

FIRST_ROW, SECOND_ROW = 100, 160


@pytest.fixture(scope="module")
def true_performance(tmp_path_factory):
    script = Script(DESCRIPTION)
    script.begin_in_colors(2, shapes=True)
    for x in (60, 61):
        script.place(0, x, FIRST_ROW)
        script.place(1, x, SECOND_ROW)
        script.show()
    return Performance(script, "pal", tmp_path_factory.mktemp("model"))


def torn(picture, plans):
    picture[FIRST_ROW] = 0


def stray_pixel(picture, plans):
    picture[60, 300] = 1


def wrong_color(picture, plans):
    picture[picture == 2] = 1


def mixed(picture, plans):
    picture[SECOND_ROW:] = 0
    picture[:280, :376] |= render(replace(plans[1], sprites={1: plans[1].sprites[1]}))


def silently_dropped(picture, plans):
    picture[SECOND_ROW:] = 0


def stale(picture, plans):
    picture[:280, :376] = render(plans[1])


def test_the_true_recording_passes(true_performance):
    assert true_performance.check()[-1][1].seen == {0, 1}


@pytest.mark.parametrize("fault", [torn, stray_pixel, wrong_color, mixed, silently_dropped, stale])
def test_a_faulty_picture_fails(true_performance, fault):
    performance = copy.copy(true_performance)
    performance.pictures = [picture.copy() for picture in performance.pictures]
    fault(performance.pictures[-1], performance.plans)
    with pytest.raises(AssertionError, match="fits no plan"):
        performance.check()


@pytest.mark.parametrize("counts", [(1, 1), (1, 0), (3, 0)])
def test_a_false_count_fails(true_performance, counts):
    performance = copy.copy(true_performance)
    performance.counts = lambda number: counts if number else (0, 0)
    with pytest.raises(AssertionError, match="reported"):
        performance.check()
