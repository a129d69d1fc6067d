"""PokerStars' text in other languages, which is put into English line by line. A language is a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

_LONGEST_LINE = 1000
_SLOT = re.compile(r"\{(\w+)\}")
# Any other slot takes any text. An amount's sign may stand before or after it, with a space.
_SLOTS = {
    "number": r"\d+",
    "amount": r"[^\w\s(]{0,3} ?\d[\d.,]*(?: ?[^\w\s().,|])?",
    "total": r"[^\w\s(]{0,3} ?\d[\d.,]*(?: ?[^\w\s().,|])?",
    "rest": r".*",
}


@dataclass(frozen=True)
class Language:
    sign: str
    """A word that every hand's first line has."""
    titles: dict[str, str]
    """How a hand begins, and the English for it."""
    lines: dict[str, str]
    """The same for other lines. The first that fits counts, and a line that none fits is left alone."""
    words: dict[str, str]
    """What is replaced in the `{rest}` of a line, which holds no names."""

    def hand_starts(self, text: str) -> Iterator[int]:
        for pattern, _ in self._patterns[: len(self.titles)] if self.sign in text else ():
            yield from (found.start() for found in pattern.finditer(text))

    def in_english(self, text: str) -> str:
        return "\n".join(map(self._line_in_english, text.split("\n")))

    def _line_in_english(self, line: str) -> str:
        for pattern, english in self._patterns if len(line) <= _LONGEST_LINE else ():
            if found := pattern.match(line.rstrip()):
                slots = found.groupdict()
                for word, translation in self.words.items() if slots.get("rest") else ():
                    slots["rest"] = slots["rest"].replace(word, translation)
                return english.format_map(slots)
        return line

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], str]]:
        return [(_pattern(line), english) for line, english in (self.titles | self.lines).items()]


def _pattern(line: str) -> re.Pattern[str]:
    parts = [
        f"(?P<{part}>{_SLOTS.get(part, '.+?')})" if is_slot % 2 else re.escape(part)
        for is_slot, part in enumerate(_SLOT.split(line))
    ]
    return re.compile(rf"^[ \t]*+{''.join(parts)}$", re.MULTILINE)


PORTUGUESE = Language(
    sign="Mão ",
    titles={
        "Mão PokerStars #{number}:{rest}": "PokerStars Hand #{number}:{rest}",
        "Mão #{number} da PokerStars:{rest}": "PokerStars Hand #{number}:{rest}",
        "Mão PokerStars Zoom #{number}:{rest}": "PokerStars Zoom Hand #{number}:{rest}",
        "Mão Zoom PokerStars #{number}:{rest}": "PokerStars Zoom Hand #{number}:{rest}",
    },
    lines={
        '{name} disse, "{text}"': '{name} said, "{text}"',
        "Mesa '{name}'{rest}": "Table '{name}'{rest}",
        "Lugar {number}: {name} ({amount} em fichas, Bounty de {total}){rest}": (
            "Seat {number}: {name} ({amount} in chips, {total} bounty)"
        ),
        "Lugar {number}: {name} ({amount} em fichas{rest}": "Seat {number}: {name} ({amount} in chips{rest}",
        "Lugar {number}: {name} mostrou [{rest}": "Seat {number}: {name} showed [{rest}",
        "Lugar {number}: {name} escondeu as cartas [{rest}": "Seat {number}: {name} mucked [{rest}",
        "Lugar {number}: {text}": "Seat {number}: {text}",
        "*** CARTAS {text} ***": "*** HOLE CARDS ***",
        "*** SUMÁRIO ***": "*** SUMMARY ***",
        "{name}: coloca ante {rest}": "{name}: posts the ante {rest}",
        "{name}: paga o small blind {rest}": "{name}: posts small blind {rest}",
        "{name}: paga o big blind {rest}": "{name}: posts big blind {rest}",
        "{name}: é small blind {rest}": "{name}: posts small blind {rest}",
        "{name}: é big blind {rest}": "{name}: posts big blind {rest}",
        "{name}: desiste{rest}": "{name}: folds{rest}",
        "{name}: passa": "{name}: checks",
        "{name}: iguala {rest}": "{name}: calls {rest}",
        "{name}: aposta {rest}": "{name}: bets {rest}",
        "{name}: aumenta {rest}": "{name}: raises {rest}",
        "{name}: sobe {rest}": "{name}: raises {rest}",
        "{name}: mostra [{rest}": "{name}: shows [{rest}",
        "{name}: esconde{rest}": "{name}: mucks hand",
        "{name} recebe [{rest}": "Dealt to {name} [{rest}",
        "Aposta não-igualada ({amount}) voltou para {name}": "Uncalled bet ({amount}) returned to {name}",
        "{name} recebeu {amount} do {rest}": "{name} collected {amount} from pot",
        "Total pote {amount}{pots}| comissão {rest}": "Total pot {amount} | Rake {rest}",
    },
    words={
        "Torneio": "Tournament",
        "Nível": "Level",
        "Lugar #": "Seat #",
        "é o botão": "is the button",
        " para ": " to ",
        " e está all-in": " and is all-in",
    },
)
LANGUAGES = (PORTUGUESE,)
