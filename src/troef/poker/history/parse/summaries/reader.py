"""Finds the summaries in files that may hold hands too, and reads each."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from email import message_from_string, policy
from itertools import pairwise
from typing import IO, NamedTuple

from troef._support.files import read_blocks
from troef._support.parallel import Progress
from troef.errors import NotationError, TroefError
from troef.poker.history.errors import HandError
from troef.poker.history.parse.formats import format_of
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.sources import LONGEST_SESSION, Source, spaced, texts_of
from troef.poker.history.parse.summaries.base import NoOwnerError, Summary, SummaryFormat
from troef.poker.history.parse.summaries.ggpoker import GGPoker
from troef.poker.history.parse.summaries.ipoker import IPoker
from troef.poker.history.parse.summaries.ots import OpenTournamentSummary
from troef.poker.history.parse.summaries.pacific import Pacific
from troef.poker.history.parse.summaries.pokerstars import PokerStars
from troef.poker.history.parse.summaries.winamax import Winamax
from troef.poker.history.record import Record

FORMATS = (PokerStars(), GGPoker(), Winamax(), Pacific(), IPoker(), OpenTournamentSummary())
_SITES = "PokerStars, GGPoker, Winamax, 888poker, iPoker or the Winning network"
_LONGEST_OPENING = 1 << 16
_QUOTING = re.compile(r"^[> \t]+|(?<![ \t])[ \t]++$", re.MULTILINE)
_BUY_IN = re.compile(r"^Buy-[Ii]n ?:", re.MULTILINE)
_MAIL = re.compile(r"^Content-Transfer-Encoding: quoted-printable", re.MULTILINE | re.IGNORECASE)


class _Text(NamedTuple):
    format: SummaryFormat
    passage: Passage


def read_summaries(
    sources: list[Source], names: Collection[str], progress: Progress | None
) -> tuple[list[Summary], list[HandError]]:
    """Those that do not say whose they are go by the names, or else by the owners of the other files."""
    summaries, skipped, owners = list[Summary](), list[HandError](), set[str]()
    ownerless: list[_Text] = []
    in_all: frozenset[str] | None = None

    def read(text: _Text, names: Collection[str]) -> NoOwnerError | None:
        file, line, *_ = text.passage
        try:
            if len(_BUY_IN.findall(text.passage.text)) > 1:
                raise NotationError("it runs into another: a summary's first line is missing")
            if summary := text.format.parse(text.passage, names):
                summaries.append(
                    summary._replace(tournament=replace(summary.tournament, file=file, line=line))
                )
        except NoOwnerError as error:
            return error
        except TroefError as error:
            skipped.append(HandError(file, line, str(error)))
        return None

    for found, fraction in texts_of(sources, _texts):
        if isinstance(found, HandError):
            skipped.append(found)
        elif isinstance(found, str):
            owners.add(found)
        elif (error := read(found, names)) and not names:
            ownerless.append(found)
            in_all = error.names if in_all is None else in_all & error.names
        if progress:
            progress(fraction)
    owners.update(summary.tournament.player or "" for summary in summaries)
    likely = [*sorted(owners), *(in_all if in_all and len(in_all) == 1 else ())]
    for text in ownerless:
        if error := read(text, likely):
            skipped.append(HandError(text.passage.file, text.passage.line, str(error)))
    return summaries, skipped


def _texts(
    stream: IO[bytes], name: str, is_named: bool, encoding: str | None
) -> Iterator[_Text | str | HandError]:
    """The summaries of a file; or of a file of hands, its owner."""
    blocks, text = map(spaced, read_blocks(stream, name, encoding=encoding)), ""
    is_expected = is_named or name.lower().endswith((".txt", ".ots"))
    try:
        while len(text) < _LONGEST_OPENING and (block := next(blocks, "")):
            text += block
        is_summary = any(format.title.search(_QUOTING.sub("", text)) for format in FORMATS)
        for block in blocks if is_summary else ():
            if len(text := text + block) > LONGEST_SESSION:
                yield HandError(
                    name, 1, f"a file of summaries may have {LONGEST_SESSION:,} characters at most"
                )
                return
    except TroefError as error:
        yield from [HandError(name, 1, str(error))] if is_expected else []
        return
    if is_summary:
        yield from _split(name, _QUOTING.sub("", _without_mail_encoding(text)))
    elif hands := format_of(text):
        first = next(hands.read(Passage(name, 1, text)), None)
        yield from [first.hero] if isinstance(first, Record) and first.hero else []
    elif is_expected:
        yield HandError(name, 1, f"this is no tournament summary from {_SITES}")


def _without_mail_encoding(text: str) -> str:
    if not _MAIL.search(text):
        return text
    body = message_from_string(text, policy=policy.default).get_body(("plain",))
    try:
        return str(body.get_content()) if body else text
    except LookupError:  # The character set is not known.
        return text


def _split(name: str, text: str) -> Iterator[_Text]:
    """The head of each is what comes before the first, such as a mail's greeting."""
    starts = {found.start(): format for format in FORMATS for found in format.title.finditer(text)}
    head = text[: min(starts, default=0)]
    line = 1 + head.count("\n")
    for start, end in pairwise([*sorted(starts), len(text)]):
        yield _Text(starts[start], Passage(name, line, text[start:end], head[-_LONGEST_OPENING:]))
        line += text.count("\n", start, end)
