"""ClubGG, whose hands have GGPoker's title and an id such as `ring_123`."""

import re

from troef.poker.history.parse.formats.stars_style.dialect import Dialect

_TITLE = re.compile(r"\s*Poker Hand #[a-z]+_")


class ClubGG(Dialect):
    site = "ClubGG"

    @classmethod
    def claims(cls, name: str, text: str) -> bool:
        return name == cls.site or bool(_TITLE.match(text))
