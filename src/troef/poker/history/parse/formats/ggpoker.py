"""GGPoker. Its cash-outs and other lines are in the common dialect, as converters pass them on."""

from troef.poker.history.parse.formats.stars_style.dialect import Dialect


class GGPoker(Dialect):
    site = "GGPoker"

    @classmethod
    def claims(cls, name: str, text: str) -> bool:
        return name in ("Poker", cls.site)
