from poker.history.support import PHH, STARS_STYLE, phh, saved, site_hand

from troef.poker import history
from troef.poker.history.parse.formats import format_of
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.formats.pokerstars import PokerStars
from troef.poker.history.parse.formats.stars_style.reader import StarsStyle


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

        def read_action(self, player, action, line):
            super().read_action(player, action.replace("passes", "folds"), line)

    usual = site_hand("1001")
    own = site_hand("1001", "PokerStars", "Lantern", ": folds", ": passes")
    first, second = StarsStyle((Lantern, PokerStars)).read(Passage("test", 1, usual + own))
    assert (first.site, second.site, second.turns) == ("PokerStars", "Lantern", first.turns)


def test_a_site_that_is_not_known_is_refused_by_name(tmp_path):
    text = site_hand("1001", "PokerStars", "Acme Poker") + site_hand("1001", "PokerStars", "PPPoker")
    errors = []
    (record,) = history.read(saved(tmp_path, text), on_error=errors.append)
    assert record.site == "PPPoker"
    assert [error.reason[:26] for error in errors] == ["'Acme Poker' is not a site"]
