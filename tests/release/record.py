"""Freezes the baseline of a release: `make baseline`, once, on the commit that is released."""

import hashlib
import json
import sys
from importlib.metadata import version
from pathlib import Path

from release.facts import SECTIONS

BASELINES = Path(__file__).with_name("baselines")


def digest(path):
    return hashlib.sha256(path.read_text(encoding="utf-8").encode()).hexdigest()[:16]


def record(path):
    """Writes a subject to a line. An existing baseline is never replaced."""
    if path.exists():
        sys.exit(f"{path.name} is frozen: a new release needs a new version")
    sections = []
    for section, take in SECTIONS.items():
        lines = (f"  {json.dumps(subject)}: {json.dumps(fact)}" for subject, fact in take().items())
        sections.append(f'"{section}": {{\n' + ",\n".join(lines) + "\n}")
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write("{\n" + ",\n".join(sections) + "\n}\n")


if __name__ == "__main__":
    baseline = BASELINES / f"{version('troef')}.json"
    record(baseline)
    print(f'Add "{baseline.stem}": "{digest(baseline)}" to FROZEN in tests/release/test_release.py.')
