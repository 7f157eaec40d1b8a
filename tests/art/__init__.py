"""Tests of converted art."""
