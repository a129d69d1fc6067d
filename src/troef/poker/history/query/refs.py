"""Names a hand so that it can be found again, wherever its file has gone."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import closing

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.history.errors import HandError
from troef.poker.history.parse.sources import Chunk, Paths, Source, chunks, find_sources, hands_in
from troef.poker.history.query.filters import Selection
from troef.poker.history.query.scan import segments_from
from troef.poker.history.query.segments import Workers
from troef.poker.history.record import Record, facts_of, money_of

# An id that any shell passes on as it is.
_PLAIN_ID = re.compile(r"[A-Za-z0-9][\w-]{0,23}", re.ASCII)
_REF = re.compile(rf"({_PLAIN_ID.pattern})-[0-9a-f]{{10}}|hand-[0-9a-f]{{14}}", re.ASCII)


def ref_of(hand_id: str | None, key: int) -> str:
    """The id, which lets a search pass over most text, and enough of the key to tell namesakes apart."""
    digits = f"{key:022x}"
    return f"{hand_id}-{digits[:10]}" if hand_id and _PLAIN_ID.fullmatch(hand_id) else f"hand-{digits[:14]}"


def find_hand(
    paths: Paths, ref: str, *, index: str | os.PathLike[str] | None = None, encoding: str | None = None
) -> Record:
    """The hand with this `ref`, as `hands` and a review's graphs give it. An `index` says where to look."""
    if record := record_with(ref, find_sources(paths, encoding), index):
        return record
    raise NotationError(f"no hand here has the ref {quote(ref)}")


def record_with(ref: str, sources: list[Source], index: str | os.PathLike[str] | None) -> Record | None:
    """Of several copies it is the first with results, which is the one that counts."""
    if not (isinstance(ref, str) and (parts := _REF.fullmatch(ref))):
        return None
    hand_id = parts[1] or ""
    if index is not None:
        sources = _sources_with(ref, sources, index)

    def texts(has_id: bool) -> Iterator[Chunk]:
        for chunk, _ in chunks(sources):
            if isinstance(chunk, Chunk) and (hand_id in chunk.passage.text) == has_id:
                yield chunk

    # A format may make up its ids, and then they are not in the text.
    return _first_with(ref, texts(has_id=True)) or _first_with(ref, texts(has_id=False))


def _sources_with(ref: str, sources: list[Source], index: str | os.PathLike[str]) -> list[Source]:
    with closing(segments_from(sources, index, Selection(), Workers())) as segments:
        for place, segment in segments:
            if any(
                each.key and not each.fault and ref_of(each.id, each.key) == ref for each in segment.entries
            ):
                return [sources[place]]
    return []


def _first_with(ref: str, texts: Iterable[Chunk]) -> Record | None:
    for chunk in texts:
        for hand in hands_in(chunk):
            if isinstance(hand, Record) and ref_of(hand.id, facts_of(hand).key) == ref:
                try:
                    money_of(hand)
                except HandError:
                    continue
                return hand
    return None
