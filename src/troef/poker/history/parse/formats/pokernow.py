"""PokerNow's log: a CSV file of entries, from the newest to the oldest."""

import csv
import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from troef._support.checks import quote
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.history.errors import HandError
from troef.poker.history.keys import fingerprint
from troef.poker.history.money import CHIPS, read_amount
from troef.poker.history.parse.audit import CUT_SHORT
from troef.poker.history.parse.builder import RecordBuilder
from troef.poker.history.parse.events import Post
from troef.poker.history.parse.formats.base import NO_FIRST_LINE, OTHER_FORMAT, Format, Passage
from troef.poker.history.parse.formats.phrases import cards_in, game_type_of, stakes_in, time_in
from troef.poker.history.parse.players import NOTHING, Player

_START, _END, _STACKS = "-- starting hand #", "-- ending hand #", ("Player stacks:", "Players stacks:")
_LONGEST_ENTRY = 2000
_SIGN = re.compile(r"-- (?:start|end)ing hand #\d")
_DELIMITER = re.compile(r"""(?:-- ending hand #\d+ --|\) --)"?[ ]*([,;\t|])""")
# Excel opens the log as Windows-1252, and saves the suits as it then shows them.
_GARBLED_SUIT, _SUITS = re.compile("â™[¥¦£ ]?"), {"¥": "♥", "¦": "♦", "£": "♣"}
_TITLE = re.compile(r"-- starting hand #(\d+) *(?:\(id: (\w+)\))? *(?:\((?!dea)([^()]+)\))?(.*)")
_SEAT = re.compile(r'(?:#(\d{1,2}) )?"(.+)" \(([\d.]+)\)')
_BETWEEN_SEATS = re.compile(r'(?<=\d\)) \| (?=[#"])')
_STACKS_LINE = re.compile(r"^Players? stacks:(.*)", re.MULTILINE)
_LOGIN = re.compile(r'" changed the ID from (\S+) to (\S+) because')
_BLINDS = re.compile(r'" posts a (small|big) blind of ([\d.]+)$', re.MULTILINE)
_ACTION = re.compile(r'"(.+?)" ((?:fold|check|call|bet|raise|post|show|collect|gain|win|paid|choose).*)')
_OWN_CARDS = re.compile(r"\nYour hand is (.*)")
_SHOWN = re.compile(r'\n"(.{1,200})" shows a (\w\w?[^\w\s,.?]+)')
_BET = re.compile(r"(?:calls|bets|raises)(?: to| with)? ([\d.]+)")
_POST = re.compile(r"posts an? (.+?) of ([\d.]+)")
_WIN = re.compile(r"collected ([\d.]+) from pot|(?:gained|wins) ([\d.]+)")
_BOUNTY = re.compile(r'paid ([\d.]+) .*bounty to "(.+)"')
_UNCALLED = re.compile(r'Uncalled bet of ([\d.]+) returned to "(.+)"')
_STREET = re.compile(r"(?i)(flop|turn|river)(?: \((second run|second board)\))?:(.*)")
_POSTS: dict[str, Post] = {
    "small blind": "small blind",
    "big blind": "big blind",
    "missed big blind": "late blind",
    "missing small blind": "dead",
    "straddle": "straddle",
    "ante": "ante",
}


class _Row(NamedTuple):
    line: int
    entry: str
    time: str


class PokerNow(Format):
    is_read_whole = True

    def hand_starts(self, text: str) -> Iterator[int]:
        return (found.start() for found in _SIGN.finditer(text))

    def find_hands(self, passage: Passage) -> Iterator[Passage | HandError]:
        """From the oldest, as plain entries. The head has the time, stakes, owner and accounts."""
        try:
            rows = _oldest_first(list(_rows(passage)))
        except HandError as error:
            yield error
            return
        starts = [place for place, row in enumerate(rows) if row.entry.startswith(_START)]
        before = rows[: starts[0] if starts else None]
        if lost := next((row for row in before if _SIGN.search(row.entry)), None):
            yield HandError(passage.file, lost.line, NO_FIRST_LINE)
        if other := next((row for row in rows if row.entry.startswith(("** ", "*** ", "<game "))), None):
            yield HandError(passage.file, other.line, OTHER_FORMAT)
        texts = ["\n".join([row.entry for row in rows[a:b]]) for a, b in pairwise([*starts, len(rows)])]
        accounts = _accounts(rows)
        stakes, owner = "", next(filter(None, map(_owner_in, texts)), "")
        for start, text in zip(starts, texts, strict=True):
            owner = _owner_in(text) or owner
            blinds = dict(_BLINDS.findall(text))
            if len(blinds) == 2:
                stakes = f"{blinds['small']}/{blinds['big']}"
            # A bomb pot posts no blinds, and a small blind may be dead.
            known = stakes if stakes.endswith(f"/{blinds.get('big')}") or not blinds else ""
            labels = {owner, *[label for _, label, _ in _seats_in(text)]}
            head = json.dumps([rows[start].time, known, owner, {key: accounts.get(key) for key in labels}])
            yield Passage(passage.file, rows[start].line, text, head)

    def parse(self, hand: Passage, builder: RecordBuilder) -> None:
        _Hand(builder).read(hand)


def _rows(passage: Passage) -> Iterator[_Row]:
    """The `order` column is not used, because a spreadsheet rounds it."""
    found = _DELIMITER.search(passage.text)
    lines = _GARBLED_SUIT.sub(lambda suit: _SUITS.get(suit[0][-1], "♠"), passage.text).split("\n")
    reader = csv.reader(lines, delimiter=found[1] if found else ",", skipinitialspace=True)
    entry = time = None
    try:
        for cells in reader:
            if entry is None and "entry" in (names := [cell.strip().lower() for cell in cells]):
                entry, time = names.index("entry"), names.index("at") if "at" in names else len(names)
            padded = cells + [""] * (max(entry or 0, time or 1) + 1 - len(cells))
            if text := padded[entry or 0].strip().removeprefix("'"):
                yield _Row(reader.line_num, text, padded[1 if time is None else time][:100])
    except csv.Error as error:
        raise HandError(passage.file, reader.line_num, f"the CSV is broken: {error}") from None


def _seats_in(hand: str) -> Iterator[tuple[str, str, str]]:
    """The number, the `name @ id` and the stack of each seat."""
    for line in _STACKS_LINE.findall(hand):
        if len(line) <= _LONGEST_ENTRY:
            for seat in _BETWEEN_SEATS.split(line.strip()):
                yield from _SEAT.findall(seat)


def _accounts(rows: list[_Row]) -> dict[str, tuple[str, str]]:
    """For each `name @ id`, the first name that its player had in the log, and all their ids."""
    first_ids: dict[str, str] = {}
    names: dict[str, str] = {}
    accounts, taken = dict[str, str](), set[str]()
    for row in rows:
        if found := _LOGIN.search(row.entry[:_LONGEST_ENTRY]):
            first_ids.setdefault(found[2], first_ids.get(found[1], found[1]))
        for _, label, _ in _seats_in(row.entry):
            given = label.rpartition(" @ ")[2]
            account = first_ids.setdefault(given, given)
            if account not in names:
                names[account] = label.strip() if _name(label) in taken else _name(label)
                taken.add(names[account])
            accounts[label] = account
    ids: dict[str, list[str]] = {}
    for given, account in first_ids.items():
        ids.setdefault(account, [account]).extend([given] * (given != account))
    return {label: (names[account], " ".join(ids[account])) for label, account in accounts.items()}


def _owner_in(hand: str) -> str:
    """The log does not say whose `Your hand` is, but its owner shows it sooner or later."""
    if own := _OWN_CARDS.search(hand):
        for shown in _SHOWN.finditer(hand):
            if shown[2] in own[1].split(", "):
                return shown[1]
    return ""


def _oldest_first(rows: list[_Row]) -> list[_Row]:
    """Someone may have sorted the log already."""
    for row, following in pairwise(rows):
        if row.entry.startswith(_STACKS) and following.entry.startswith(_START):
            break
        if row.entry.startswith(_START) and following.entry.startswith(_STACKS):
            return rows
    return rows[::-1]


class _Hand:
    def __init__(self, builder: RecordBuilder) -> None:
        self._builder = builder
        self._players: dict[str, Player] = {}  # by `name @ id`

    def read(self, hand: Passage) -> None:
        builder = self._builder
        first, *entries = hand.text.split("\n")
        if not (title := _TITLE.match(first)):
            raise NotationError(f"{quote(first)} has no hand's number")
        number, builder.id, game, dealer = title.groups()
        time, stakes, owner, self._accounts = json.loads(hand.head)
        builder.site, (builder.time, _) = "PokerNow", time_in(time)
        builder.time_zone = "UTC" if time.endswith("Z") else None
        # Every game counts its hands from 1, and old logs give no other id.
        builder.id = builder.id or f"{number}-{fingerprint(builder.time or hand.text) % 16**8:08x}"
        if max(map(len, hand.text.split("\n"))) > _LONGEST_ENTRY:
            raise LimitError(f"an entry may have {_LONGEST_ENTRY:,} characters at most")
        ends = [entry for entry in entries if entry.startswith(_END)]
        if not ends:
            raise NotationError(f"{CUT_SHORT}: the log does not have its end")
        if len(ends) > 1:
            raise NotationError(f"it runs into another: {NO_FIRST_LINE}")
        builder.describe(game_type_of(game or "No Limit Hold'em", stakes_in(stakes), CHIPS))
        builder.is_double_board = "(second board):" in hand.text
        for entry in entries:
            self._read_entry(entry)
        for label, player in self._players.items():
            if f'"{label}"' in dealer:
                builder.button = player.seat
        self._deal_to(owner, hand.text)
        builder.refund_uncalled()  # Old logs do not always say so.
        builder.imply_summary(is_raked=False)

    def _read_entry(self, entry: str) -> None:
        builder = self._builder
        if entry.startswith('"'):
            if found := _ACTION.fullmatch(entry):
                self._read_action(self._player(found[1]), found[2], entry)
            elif re.search(r"\d", entry.rpartition('" ')[2]):
                raise _not_understood(entry)
        elif found := _STREET.match(entry):
            board = cards_in(_readable(found[3].replace("[", " ").replace("]", " ")))
            builder.deal_board(found[1].lower(), board, entry, run=int(bool(found[2])))
        elif found := _UNCALLED.fullmatch(entry):
            builder.refund(self._player(found[2]), read_amount(found[1]))
        elif entry.startswith(_STACKS):
            self._read_seats(entry.partition(":")[2].strip())

    def _read_seats(self, text: str) -> None:
        for place, seat in enumerate(_BETWEEN_SEATS.split(text), 1):
            if not (found := _SEAT.fullmatch(seat)):
                raise _not_understood(seat)
            name, account = self._accounts[found[2]]
            if name in self._builder.players:
                name = found[2].strip()
            self._builder.seat(int(found[1] or place), name, read_amount(found[3]))
            self._players[found[2]] = self._builder.players[name]
            self._players[found[2]].site_id = account

    def _player(self, label: str) -> Player:
        """During a hand, a player may change their name, or their id by logging in."""
        if player := self._players.get(label):
            return player
        for part in 2, 0:
            for seated, player in self._players.items():
                if seated.rpartition(" @ ")[part] == label.rpartition(" @ ")[part]:
                    return player
        raise IllegalError(f"{quote(_name(label))} takes part in the hand but has no seat")

    def _read_action(self, player: Player, action: str, entry: str) -> None:
        builder = self._builder
        if action == "folds" or action == "checks":
            builder.act(player, action[:-1], NOTHING, entry)
        elif "(bomb pot bet)" in action and (found := re.search(r"\d[\d.]*", action)):
            builder.post(player, "ante", read_amount(found[0]))
        elif found := _BET.match(action):  # A call too gives the whole bet on this street.
            added = read_amount(found[1]) - builder.bet_of(player)
            if action.startswith("calls"):
                builder.act(player, "call", added, entry)
            else:
                builder.put_in(player, added, entry)
        elif (found := _POST.match(action)) and found[1] in _POSTS:
            what, amount = _POSTS[found[1]], read_amount(found[2])
            if what == "late blind":  # It takes the place of a small blind.
                amount = max(NOTHING, amount - builder.bet_of(player))
            builder.post(player, what, amount)
        elif found := _WIN.match(action):
            builder.award(player, read_amount(found[1] or found[2]))
        elif action.startswith("shows a "):
            builder.see(player, cards_in(_readable(action.removeprefix("shows a ").rstrip("."))))
        elif found := _BOUNTY.match(action):
            amount = read_amount(found[1])
            builder.cash_out(player, -amount)
            builder.cash_out(self._player(found[2]), amount)
        elif not action.startswith("chooses") and not (action.startswith("collected") and "bounty" in action):
            raise _not_understood(entry)

    def _deal_to(self, owner: str, text: str) -> None:
        name, _ = self._accounts[owner] or (_name(owner), "")
        player = self._players.get(owner) or self._builder.players.get(name)
        if player and (own := _OWN_CARDS.search(text)):
            cards = cards_in(_readable(own[1]))
            if set(player.cards) <= set(cards):
                self._builder.deal_hole(player, cards)


def _name(label: str) -> str:
    return label.rpartition(" @ ")[0].strip() or label


def _readable(cards: str) -> str:
    if "?" in cards:
        raise NotationError("the suits were lost when the log was saved: save it as CSV UTF-8")
    return cards


def _not_understood(entry: str) -> NotationError:
    return NotationError(f"{quote(entry)} is not understood, and may be about money")
