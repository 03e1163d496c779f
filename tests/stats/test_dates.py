from datetime import UTC, date, datetime, timedelta

import pytest

from hockey.engine.errors import HockeyError
from hockey.stats import dates
from hockey.stats.dates import local, parse_date


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2026-01-31",
            "2026-1-31",
            " 2026/1/31 ",
            "2026.01.31.",
            "20260131",
            "2026\u20131\u201331",
        ),
        *("31 Jan 2026", "31-jan-2026", "January 31st, 2026", "2026-1-31 0:00", "2026-01-31T00:00"),
    ],
)
def test_a_day_as_people_type_it_begins_at_their_midnight(text):
    assert parse_date(text) == datetime(2026, 1, 31).astimezone()


def test_months_years_times_and_yesterday():
    assert parse_date("2026-2").date() == parse_date("Feb 2026").date() == date(2026, 2, 1)
    assert parse_date("2026").date() == date(2026, 1, 1)
    assert parse_date("2026-01-31T18:00-05:00") == datetime(2026, 1, 31, 23, tzinfo=UTC)
    before = date.today()
    assert parse_date("Yesterday").date() + timedelta(1) in (before, date.today())


@pytest.mark.parametrize("text", ["", "01/02/2026", "26-1-31", "2026-2-30", "2026-13", "soon"])
def test_a_date_that_is_none_or_could_be_two_is_refused(text):
    with pytest.raises(HockeyError, match="not a date such as"):
        parse_date(text)


def test_1961_is_a_date_where_the_system_knows_no_zone_for_it(monkeypatch):
    class OnWindows(datetime):
        def astimezone(self, tz=None):
            if self.year < 1970 and not (tz and self.tzinfo):
                raise OSError(22, "Invalid argument")
            return super().astimezone(tz)

    monkeypatch.setattr(dates, "datetime", OnWindows)
    assert parse_date("1961-01-01").replace(tzinfo=None) == datetime(1961, 1, 1)
    moment = OnWindows(1969, 12, 31, tzinfo=UTC)
    assert local(moment) == moment
