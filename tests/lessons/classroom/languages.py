"""Marks for the tests that need node or a JDK."""

import os
import shutil

import pytest


def needs(tool):
    is_missing = not shutil.which(tool) and not os.environ.get("TROEF_REQUIRE_LANGUAGES")
    return pytest.mark.skipif(is_missing, reason=f"{tool} is not installed")


LESSONS = [
    "holdem",
    pytest.param("kaarten", marks=needs("node")),
    *(pytest.param(lesson, marks=needs("javac")) for lesson in ("blackjack", "kaartspel")),
]
