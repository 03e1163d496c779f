"""Dates as people type them, and times as their own clock shows them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from hockey.engine.errors import HockeyError
from hockey.text import plain

# None puts a day beside a month in digits before the year: 01/02/2026 is two different days.
_DAYS = ("%Y %m %d", "%Y %m", "%Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_FORMS = (*_DAYS, "%Y %m %d %H:%M", "%Y %m %d %H:%M:%S", "%b %Y", "%B %Y")
_DAYS_AGO = {"today": 0, "yesterday": 1}


def local(moment: datetime) -> datetime:
    """In the player's own time zone, which a time that names no zone is taken to be in."""
    try:
        return moment.astimezone()
    except (OSError, ValueError, OverflowError):  # Windows knows no zone before 1970.
        zone = datetime.now().astimezone().tzinfo
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def parse_date(text: str) -> datetime:
    """A day, a month or a year begins at the player's own midnight."""
    with suppress(ValueError, OverflowError):
        moment = local(_read(plain(text).strip()))
        moment.astimezone(UTC)  # The calendar's first and last days may have no such time.
        return moment
    raise HockeyError(f"{text!r} is not a date such as 1987-12-25 or 25 Dec 1987")


def _read(text: str) -> datetime:
    if text.lower() in _DAYS_AGO:
        text = str(date.today() - timedelta(_DAYS_AGO[text.lower()]))
    words = re.sub(r"[-/., ]+", " ", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)).strip()
    for form in _FORMS:
        with suppress(ValueError):
            return datetime.strptime(words, form)
    return datetime.fromisoformat(text)
