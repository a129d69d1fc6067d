"""What the tests of the histories and their commands share."""

import re
from decimal import Decimal
from pathlib import Path

from hypothesis import strategies as st

from troef.poker.history.parse.formats import format_of
from troef.poker.history.parse.formats.base import Passage

PHH, STARS_STYLE = format_of("variant = 'NT'"), format_of("PokerStars Hand #1:")
SAMPLES = Path(__file__).with_name("samples")
STARS, GG, SAVED = SAMPLES / "pokerstars.txt", SAMPLES / "ggpoker.txt", SAMPLES / "saved.phhs"

SITE_HANDS = {
    re.search(r"#(\w+):", hand)[1]: hand.strip() + "\n"
    for path in (STARS, GG)
    for hand in path.read_text(encoding="utf-8").split("\n\n\n")
}
SITE_FILES = {path.stem: path.read_text(encoding="utf-8") for path in sorted((SAMPLES / "sites").iterdir())}
SUMMARIES = {
    path.stem: path.read_text(encoding="utf-8") for path in sorted((SAMPLES / "summaries").iterdir())
}


def site_hand(hand_id, *edits):
    """A sample hand's text, with each old text among the edits replaced by the one after it."""
    return _edited(SITE_HANDS[hand_id], edits)


def _edited(text, edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def many_hands(numbers, hand_id="1001"):
    return "".join(site_hand(hand_id, f"#{hand_id}", f"#{number}") + "\n\n" for number in numbers)


def phh(actions, **fields):
    """A three-handed PHH hand. The actions are parted by commas, and a field of None is left out."""
    usual = {
        "variant": "'NT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [100, 100, 100],
        "actions": actions.split(", "),
    }
    return "".join(f"{key} = {value}\n" for key, value in (usual | fields).items() if value is not None)


def parsed(text, format=STARS_STYLE):
    """The records and errors in a text."""
    return list(format.read(Passage("test", 1, text)))


def saved(folder, text, name="hands.txt"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def amounts(text):
    return tuple(map(Decimal, text.split()))


@st.composite
def damaged(draw, texts, words):
    """One of the texts, with a few of its words and lines changed, moved, repeated or cut."""
    lines = draw(st.sampled_from(texts)).split("\n")
    for _ in range(draw(st.integers(1, 3))):
        place = draw(st.integers(0, len(lines) - 1))
        kind = draw(st.sampled_from(["word", "word", "word", "drop", "copy", "cut"]))
        if kind == "word":
            parts = re.split(r"([ ,'\"\[\]()])", lines[place])
            parts[2 * draw(st.integers(0, len(parts) // 2))] = draw(
                st.sampled_from(words) | st.text(max_size=3)
            )
            lines[place] = "".join(parts)
        elif kind == "copy":
            lines.insert(draw(st.integers(0, len(lines))), lines[place])
        else:
            lines[place] = lines[place][: draw(st.integers(0, 40))] if kind == "cut" else ""
    return "\n".join(lines) + "\n"


def sample(name, *edits):
    """The text of a file in `sites/`, edited as by `site_hand`."""
    return _edited(SITE_FILES[name], edits)


def summary(name, *edits):
    """The same for `summaries/`."""
    return _edited(SUMMARIES[name], edits)


def detected(text):
    """The records and errors in a text of any format."""
    return parsed(text, format_of(text) or STARS_STYLE)
