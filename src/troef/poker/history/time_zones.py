"""The time zones that sites and PHH files name."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

# PokerStars keeps these names in summer too.
_REGIONS = {
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
    "AT": "America/Halifax",
    "NT": "America/St_Johns",
    "AKT": "America/Anchorage",
    "HT": "Pacific/Honolulu",
    "BRT": "America/Sao_Paulo",
    "ART": "America/Argentina/Buenos_Aires",
    "WET": "Europe/Lisbon",
    "CET": "Europe/Paris",
    "EET": "Europe/Athens",
    "MSK": "Europe/Moscow",
    "IST": "Asia/Kolkata",
    "CCT": "Asia/Shanghai",
    "JST": "Asia/Tokyo",
    "AWST": "Australia/Perth",
    "ACT": "Australia/Adelaide",
    "AET": "Australia/Sydney",
    "NZT": "Pacific/Auckland",
}
_HOURS_AHEAD = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_HOURS_AHEAD |= {"UTC": 0, "GMT": 0, "BST": 1, "WEST": 1, "CEST": 2, "EEST": 3, "MSD": 4}
_OFFSET = re.compile(r"(?:UTC|GMT)([+-])(\d\d?):?(\d\d)?", re.ASCII)


@lru_cache(maxsize=256)
def zone_named(name: str | None) -> tzinfo | None:
    """The zone of `ET`, `UTC+3` or `Asia/Tokyo`; None if the name is not known."""
    if not name:
        return None
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        if name in _HOURS_AHEAD:
            return timezone(timedelta(hours=_HOURS_AHEAD[name]))
        if found := _OFFSET.fullmatch(name):
            offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
            return timezone(-offset if found[1] == "-" else offset)
        return ZoneInfo(_REGIONS.get(name, name))
    return None


def in_zone(time: datetime, zone: str | None) -> datetime:
    """The time with its zone. Without a known zone it is UTC, as PHH specifies."""
    return time if time.tzinfo else time.replace(tzinfo=zone_named(zone) or UTC)
