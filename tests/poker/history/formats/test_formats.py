from poker.history.support import PHH, STARS_STYLE, many_hands, phh, saved, site_hand

from troef.poker import history
from troef.poker.history import formats
from troef.poker.history.formats import format_of
from troef.poker.history.formats.base import Passage
from troef.poker.history.formats.pokerstars import PokerStars
from troef.poker.history.formats.stars_style.reader import StarsStyle


def test_the_format_that_shows_first_reads_the_file():
    site, toml = site_hand("1001"), phh("p3 f, p1 f")
    assert format_of("# notes\n" + site + toml) is STARS_STYLE
    assert format_of(toml + site) is PHH
    assert format_of(f"# {site.splitlines()[0]}\n[1]\nhand = 1\n{toml}") is PHH
    assert format_of("a = 1\n") is None


def test_a_dialect_reads_only_the_hands_that_it_claims():
    class Lantern(PokerStars):
        site = "Lantern"

        @classmethod
        def claims(cls, name, text):
            return name == cls.site

        def read_deed(self, player, deed, line):
            super().read_deed(player, deed.replace("passes", "folds"), line)

    usual = site_hand("1001")
    own = site_hand("1001", "PokerStars", "Lantern", ": folds", ": passes")
    first, second = StarsStyle((Lantern, PokerStars), PokerStars).read(Passage("test", 1, usual + own))
    assert (first.site, second.site, second.turns) == ("PokerStars", "Lantern", first.turns)


def test_every_hand_of_a_large_file_gets_its_head(tmp_path, monkeypatch):
    class Headed(StarsStyle):
        def head(self, text):
            return text.partition("\n")[0]

        def parse(self, hand, builder):
            super().parse(hand, builder)
            builder.site = hand.head

    monkeypatch.setattr(formats, "FORMATS", (Headed((), PokerStars),))
    path = saved(tmp_path, "Lantern\n" + many_hands(range(400)))
    assert [record.site for record in history.read(path)] == ["Lantern"] * 400
