"""Finds the headings that part the hands of a `.phhs` file, without parsing its TOML."""

import re

LONGEST_HAND = 1 << 18

# A dotted name, or one with an underscore in front, is a table of the user's inside a hand.
# A line such as `[1]` in an array is followed by a comma or by the array's end.
HEADING = re.compile(
    r"""\n[ \t]*\[[ \t]*(?:[^\W_][\w-]*|"[^"\n]*"|'[^'\n]*')[ \t]*\][ \t]*(?:#.*)?(?=\n)"""
    r"""(?!(?:\s|#.*)*+[],])"""
)
_TRIPLE_QUOTES = ('"""', "'''")
# Comments and short strings are matched so that the quotes in them are not.
_TOKEN = re.compile(
    rf"""(?P<heading>{HEADING.pattern})|(?P<opening>"{{3}}|'{{3}})|#.*|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?"""
)
_STRING_ENDS = {'"': re.compile(r"""(?s)(?:[^"\\]|\\.|"(?!""))*+"{3,5}"""), "'": re.compile("(?s).*?'{3,5}")}
_OPENS_ANOTHER = re.compile(r"""\n[ \t]*\w+[ \t]*=[ \t]*["']{3}\Z""")


def hand_starts(text: str, *, is_whole: bool = True) -> list[int]:
    """Unless the text is whole, a string that is still open at its end may go on."""
    text = "\n" + text
    if not any(quotes in text for quotes in _TRIPLE_QUOTES):
        return [found.start() for found in HEADING.finditer(text)]
    starts, place, unclosed = [], 0, dict.fromkeys(_STRING_ENDS, 0)
    while found := _TOKEN.search(text, place):
        place = found.end()
        if found["heading"]:
            starts.append(found.start())
        elif found["opening"] and place >= unclosed[quote := found["opening"][0]]:
            rest = _STRING_ENDS[quote].match(text, place, place + LONGEST_HAND)
            # A string that is never closed is a fault, which must cost its own hand alone.
            if rest and not _OPENS_ANOTHER.search(rest[0]):
                place = rest.end()
            elif not rest:
                unclosed[quote] = place + LONGEST_HAND
                if not is_whole and len(text) < unclosed[quote]:
                    break
    return starts
