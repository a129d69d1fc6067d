"""Fills a library. Another process must be able to import it."""

from troef.poker.study.library import Label, key_of


def fill(library, first, count=15):
    for number in range(first, first + count):
        library.write(key_of(number), bytes(100), Label("postflop", str(number)))
