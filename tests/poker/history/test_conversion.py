import tomllib
from datetime import UTC, datetime, timedelta, timezone

import pytest
from poker.history.support import SAVED, STARS, many_hands, saved, site_hand

from troef import TroefError
from troef.poker import Deal, history


def test_a_conversion_may_be_repeated_and_may_grow(tmp_path):
    for count in 2, 2, 3:
        source = saved(tmp_path, many_hands(range(count)))
        assert history.convert([source, SAVED], tmp_path / "all").hands > count
    with pytest.raises(TroefError, match="1 hand that would be lost"):
        history.convert([saved(tmp_path, many_hands(range(2))), SAVED], tmp_path / "all")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.phhs", SAVED.read_text("utf-8")),
        ("a.phhs", site_hand("1001")),
        ("a.phhs", "[1]\nvariant = 'F7S'"),
        ("a.txt", "notes"),
    ],
    ids=["other hands", "a site's", "unreadable", "notes"],
)
def test_only_force_replaces_what_would_be_lost(tmp_path, name, text):
    path = saved(tmp_path, text, name)
    with pytest.raises(TroefError, match="--force"):
        history.convert(STARS, path)
    assert (path.read_text("utf-8"), list(tmp_path.iterdir())) == (text, [path])
    assert history.convert(STARS, path, force=True).hands == len(list(history.read(path)))


@pytest.mark.parametrize(
    ("written", "zone"),
    [(" ET", "ET"), (" CET [2025/03/01 04:00:00 ET]", "CET"), (" MSK", "MSK"), ("", None)],
)
def test_the_time_zone_is_that_of_the_time(tmp_path, written, zone):
    title, rest = site_hand("1001").split("\n", 1)
    text = f"{title.rpartition(' - ')[0]} - 2025/03/01 10:00:00{written}\n{rest}"
    fields = tomllib.loads(history.to_phh(next(history.read(saved(tmp_path, text)))))
    assert (fields["time"].hour, fields.get("time_zone_abbreviation")) == (10, zone)


@pytest.mark.parametrize(
    ("zone", "name"), [(UTC, "UTC"), (timezone(timedelta(hours=1), "W. Europe"), "UTC+01:00"), (None, None)]
)
def test_a_given_time_keeps_its_zone(zone, name):
    text = history.to_phh(Deal([9, 9]), time=datetime(2025, 1, 2, tzinfo=zone))
    assert tomllib.loads(text).get("time_zone_abbreviation") == name
