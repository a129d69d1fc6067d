"""Cuts the text of an Omaha range into signs and patterns, and reads the ways in which players bend it."""

import re

from troef._support.checks import quote, two_readings
from troef.errors import IllegalError, NotationError
from troef.poker.ranges.ambiguities import unclear_comma

HAND_MACROS = {
    "$s": "xx",
    "$o": "xy",
    "$ds": "xxyy",
    "$ss": "xxyz",
    "$np": "!RR",
    "$op": "RRON",
    "$tp": "RROO",
    "$nt": "!RRR",
    "$0g": "AKQJ-",
    "$1g": "AKQT-,AKJT-,AQJT-",
    "$2g": "AKQ9-,AKT9-,AJT9-",
}

_MACRO = r"\$(?:ds|ss|np|op|tp|nt|[012]g|s|o)"
_WEIGHT = r"@[^,:!()$\s]*|:(?:[0-9]*\.[0-9]+(?:e-[0-9]+)?|[0-9]e-[0-9]+|[01])(?![^,)\s])"
_WORD = re.compile(rf"{_WEIGHT}|[,:!()]|{_MACRO}|(?:\[[^\[\]]*\]|(?!{_MACRO})[^,:!()@\s])+", re.IGNORECASE)
_PLAIN = str.maketrans({"♣": "c", "♦": "d", "♥": "h", "♠": "s", ";": ",", "\ufeff": "", "\ufe0f": ""})
_PLAIN |= dict.fromkeys(map(ord, "‐‑–—−"), "-")
_RANK = "(?:[2-9TJQKA]|10)"
_CARD = rf"(?:{_RANK}[cdhs]|\?\?)"


def words_of(text: str, size: int) -> list[str]:
    """Signs, weights, macros and patterns, with every `,` and `:` that the text implies."""
    text = re.sub(r"[^\S\r\n]+", " ", text.translate(_PLAIN))
    if slip := re.search(r"(?<![^,:!(\s-])[0-9]{1,2},[0-9]+ ?%|(?::0|@[0-9]+),[0-9]{1,2}(?![^,)\s%])", text):
        raise unclear_comma(slip[0])
    text = re.sub(r" (?=[%\-+\]])|(?<=[@\-\[,:]) ", "", text)
    words: list[str] = []
    for line in text.splitlines():
        if words and words[-1] not in (",", ":", "!", "(") and line.strip()[:1] not in ("", ":", "!", ")"):
            words.append(",")
        for word in _spaced(_WORD.findall(line), size):
            _add(words, word, size)
    return words[:-1] if words[-1:] == [","] else words


def joined(one: str, sign: str, other: str) -> str:
    """Two ranges with a sign between them, in few parentheses, so that a long chain stays shallow."""
    if not (one and other):
        return one or other
    outside = one
    while (inner := re.sub(r"\([^()]*\)", "", outside)) != outside:
        outside = inner
    # A comma binds last, and a weight would take in what follows it.
    is_loose = sign != "," and re.search(r"[,;@\s]|:[0-9.]", outside)
    return f"({one}){sign}({other})" if is_loose else f"{one}{sign}({other})"


def _spaced(words: list[str], size: int) -> list[str]:
    """Spaces separate the cards of one hand, as in `As Ah ?? ??`, or else whole hands, as in `AAxx KKxx`."""
    found: list[str] = []
    for word in words:
        if not (found and _is_operand(word) and (_is_operand(found[-1]) or found[-1][0] == "@")):
            found.append(word)
        elif _matches(rf"{_CARD}|{_RANK}|\*|x", word) and _cards_in(found[-1]) < size:
            found[-1] += word
        elif found[-1][0] == "@" or _cards_in(found[-1]) == _cards_in(word) == size:
            found += [",", word]
        else:
            both = f"{found[-1]} {word}"
            raise NotationError(
                f"{quote(both)} can be one hand or two: separate hands with a comma, or join the cards"
            )
    return found


def _add(words: list[str], word: str, size: int) -> None:
    last = words[-1] if words else ","
    if word == "," and last in (",", "("):
        return
    if word == ")" and words[-1:] == [","]:
        words.pop()
    if word.lower() in HAND_MACROS and last not in (",", ":", "!", "("):
        words += [":", word]
    elif last == ":" and word.endswith("%") and len(words) > 1 and _matches(f"{_CARD}{{{size}}}", words[-2]):
        words[-1] += word  # After a whole hand it is a weight, as in a list of hands.
    elif "?" in word:
        words.append(_with_unknown_cards(word, size))
    elif suited := _matches(rf"((?:{_RANK}|[*x]){{4,}})([ds]s)", word):
        words += ["(", suited[1], ":", "$" + suited[2], ")"]
    else:
        _check_for_habits(word, size)
        words.append(word)


def _check_for_habits(word: str, size: int) -> None:
    """Refuses what players often write, and by the letter of the notation means something else."""
    if found := _matches(rf"({_RANK}{{2,3}})([ds]s)", word):
        raise two_readings(word, f"{found[1]}${found[2]}", f"{word[:-1]}*{word[-1]}")
    if found := _matches(rf"({_RANK})({_RANK})([so])", word):
        as_in_holdem = f"{found[1]}x{found[2]}" + ("x" if found[3] in "sS" else "y")
        raise two_readings(word, as_in_holdem, f"{word}*")
    if _matches(f"{_CARD}{{{size - 1}}}", word):
        raise IllegalError(f"{quote(word)} is one card short: add the card, or write {word}* for any")


def _with_unknown_cards(word: str, size: int) -> str:
    if word.count("?") % 2 or _cards_in(word) != size:
        raise IllegalError(
            f"{quote(word)} is not {size} cards: write ?? for each unknown one, as in As{'??' * (size - 1)}"
        )
    return word.replace("??", "*")


def _is_operand(word: str) -> bool:
    return word[0] not in ",:!()@" and word.lower() not in HAND_MACROS


def _cards_in(word: str) -> int:
    return len(re.findall(rf"{_CARD}|{_RANK}|[*x]", word, re.IGNORECASE))


def _matches(pattern: str, word: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, word, re.IGNORECASE)
