"""Finds one hand again by its ref or its id, wherever its file has gone."""

import os
import re
from collections.abc import Iterator
from contextlib import closing

from troef._support.checks import listed, quote, whole_number
from troef.errors import NotationError
from troef.poker.history.errors import HandError
from troef.poker.history.keys import PLAIN_ID, ref_of
from troef.poker.history.parse.sources import Chunk, Paths, Source, chunks, find_sources, hands_in
from troef.poker.history.query.scan import segments_from
from troef.poker.history.query.segments import Workers
from troef.poker.history.query.selection import Selection
from troef.poker.history.record import Record, has_results, with_holes

_REF = re.compile(rf"({PLAIN_ID.pattern})-[0-9a-f]{{10}}|hand-[0-9a-f]{{14}}", re.ASCII)
_MOST_LISTED = 5


def find_hand(
    paths: Paths,
    ref: str,
    *,
    number: int | None = None,
    index: str | os.PathLike[str] | None = None,
    encoding: str | None = None,
) -> Record:
    """The hand with this `ref`, as `hands` and a review's graphs give it, or with this id.

    Where several hands have the id, `number` chooses one, from 1. An `index` says where to look for a ref.
    """
    if not isinstance(ref, str) or not ref.strip("# "):
        raise NotationError(f"ref must be a hand's ref or id, not {quote(ref)}")
    ref, sources = ref.strip().lstrip("#"), find_sources(paths, encoding)
    place = 0 if number is None else whole_number("number", number, 1) - 1
    parts = _REF.fullmatch(ref)
    if parts and index is not None:
        sources = _sources_with(ref, sources, index)
    copies, faults = _copies(ref, (parts[1] or "") if parts else ref, sources)
    if len(copies) > 1 and number is None:
        refs = listed([*list(copies)[:_MOST_LISTED], *["another"] * (len(copies) > _MOST_LISTED)])
        raise NotationError(f"{len(copies):,} hands have the id {quote(ref)}: give {refs}, or --number")
    if place < len(copies):
        return _merged(list(copies.values())[place])
    if own := next((fault for fault in faults if fault.hand), None):
        raise own
    lack = f"only {len(copies):,} have" if copies else "no hand here has"
    raise NotationError("; ".join([f"{lack} the ref or id {quote(ref)}", *map(str, faults[:1])]))


def _sources_with(ref: str, sources: list[Source], index: str | os.PathLike[str]) -> list[Source]:
    with closing(segments_from(sources, index, Selection(), Workers())) as segments:
        places = {
            place
            for place, segment in segments
            for entry in segment.entries
            if entry.key and (ref.startswith(("hand-", str(entry.id)))) and ref_of(entry.id, entry.key) == ref
        }
    return [sources[place] for place in sorted(places)]


def _copies(ref: str, hand_id: str, sources: list[Source]) -> tuple[dict[str, list[Record]], list[HandError]]:
    """The copies of each hand that fits, by its ref; and the errors that may be about it."""
    copies: dict[str, list[Record]] = {}
    faults: dict[str | None, HandError] = {}
    for hand in _candidates(hand_id, sources, copies):
        if isinstance(hand, HandError):
            if hand.hand in (None, hand_id):
                faults.setdefault(hand.hand, hand)
        elif ref in (hand.id, hand.ref):
            copies.setdefault(hand.ref, []).append(hand)
    return copies, list(faults.values())


def _candidates(
    hand_id: str, sources: list[Source], found: dict[str, list[Record]]
) -> Iterator[Record | HandError]:
    """The hands of the text that has the id. A format may make up its ids, so then those of the rest."""
    for has_id in True, False:
        for chunk, _ in chunks(sources):
            if not isinstance(chunk, Chunk) or (hand_id in chunk.passage.text) == has_id:
                yield from hands_in(chunk)
        if found:
            return


def _merged(copies: list[Record]) -> Record:
    """The first with results, which is the one that counts, with the cards of all."""
    record = next(filter(has_results, copies), copies[0])
    for copy in copies:
        if len(copy.players) == len(record.players):
            record = with_holes(record, dict(enumerate(copy.holes)))
    return record
