"""A short, seeded run of each target of fuzz.py, which needs no atheris."""

import re
from random import Random

import fuzz
import pytest

RUNS = 25
NUMBERS = "0 1 2 -1 0.0 0.000001 0.0000000001 999999 1e308 1e999 1e-999 NaN Infinity ٣ ²"
NAMES = "null true [] {} İ e 9e x % bb all-in none fold check call bet raise BB As Ks , ; : = | / .. \0"
WORDS = [*NUMBERS.split(), *NAMES.split(), "", " ", "\n", "9" * 20, "9" * 308, "9" * 5000, "[" * 5000]


def damaged(example, chance):
    """With some words replaced, or with bytes changed, cut off or repeated."""
    data = example
    for _ in range(chance.choice([1, 1, 2, 3])):
        at, kind = chance.randrange(len(data) + 1), chance.random()
        is_text = b"\0\0" not in example
        if is_text and kind < 0.8 and (words := [*re.finditer(rb"[0-9.]+|[A-Za-z]+", data)]):
            word = chance.choice(words)
            other = chance.choice([chance.choice(WORDS).encode(), chance.choice(words)[0]])
            data = data[: word.start()] + other + data[word.end() :]
        elif kind < 0.9 and (filled := [place for place, byte in enumerate(data) if byte]):
            at = chance.choice(filled)
            data = data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :]
        else:
            data = data[:at] + chance.choice([b"", data[chance.randrange(at + 1) :]])
    return data


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_any_input_gives_a_result_or_a_troef_error(name, tmp_path, monkeypatch):
    monkeypatch.setattr(fuzz, "SCRATCH", tmp_path)
    examples, chance = fuzz.examples_of(name), Random(name)
    assert fuzz.try_one(name, examples[0])
    for _ in range(RUNS):
        fuzz.try_one(name, damaged(chance.choice(examples), chance))
