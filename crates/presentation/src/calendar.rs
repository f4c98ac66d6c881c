//! Evenings, months and dates, by this computer's time zone.

use std::ops::Range;

use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::say;
use crate::translations::Translations;

/// The hour at which a day and a month begin, so that midnight splits no evening.
const DAWN: i8 = 6;
/// Late in the year 9999. Any later time counts as this one, so that every day has a next.
const LATEST: u64 = 253_390_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Span {
    Evening,
    Month,
    AllTime,
}

/// Its times are seconds since 1970.
#[derive(Debug, Clone)]
pub struct Calendar(TimeZone);

impl Calendar {
    /// It may block on the disk.
    pub fn local() -> Calendar {
        Calendar(TimeZone::system())
    }

    /// The evening or the month that `at` falls in. `None` for all time.
    pub fn period(&self, span: Span, at: u64) -> Option<Range<u64>> {
        let day = self.day(at);
        let (first, last) = match span {
            Span::Evening => (day, day),
            Span::Month => (day.first_of_month(), day.last_of_month()),
            Span::AllTime => return None,
        };
        Some(self.dawn(first)?..self.dawn(last.tomorrow().ok()?)?)
    }

    /// When the day that is written like `2026-02-17` begins.
    pub fn start_of(&self, written: &str) -> Option<u64> {
        self.dawn(written.parse().ok()?)
    }

    pub fn period_name(&self, texts: &Translations, span: Span, at: u64) -> Option<String> {
        let day = self.day(at);
        match span {
            Span::Evening => Some(date(texts, day)),
            Span::Month => {
                let month = say!(texts, "date-month-name", month = day.month());
                Some(say!(texts, "date-month", month = month, year = day.year()))
            }
            Span::AllTime => None,
        }
    }

    pub fn date_and_time(&self, texts: &Translations, at: u64) -> String {
        let local = self.0.to_datetime(timestamp(at));
        let date = date(texts, local.date());
        format!("{date} {:02}:{:02}", local.hour(), local.minute())
    }

    fn day(&self, at: u64) -> Date {
        let local = self.0.to_datetime(timestamp(at));
        (local.saturating_sub(SignedDuration::from_hours(DAWN.into()))).date()
    }

    fn dawn(&self, day: Date) -> Option<u64> {
        let at = self.0.to_timestamp(day.at(DAWN, 0, 0, 0)).ok()?;
        Some(at.as_second().max(0) as u64)
    }
}

fn timestamp(at: u64) -> Timestamp {
    Timestamp::from_second(at.min(LATEST) as i64).unwrap_or_default()
}

fn date(texts: &Translations, date: Date) -> String {
    let weekday = Weekday::Monday.until(date.weekday()) + 1;
    say!(
        texts,
        "date-day",
        weekday = say!(texts, "date-weekday", weekday = weekday),
        day = date.day(),
        month = say!(texts, "date-month-short", month = date.month()),
        year = date.year(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    fn berlin() -> Calendar {
        Calendar(TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap())
    }

    fn at(written: &str) -> u64 {
        written.parse::<Timestamp>().unwrap().as_second() as u64
    }

    #[test]
    fn the_small_hours_belong_to_the_evening_and_the_month_before() {
        let (calendar, night) = (berlin(), at("2026-04-01T01:30+02"));
        let evening = at("2026-03-31T06:00+02")..at("2026-04-01T06:00+02");
        assert_eq!(calendar.period(Span::Evening, night), Some(evening.clone()));
        assert_eq!(calendar.start_of("2026-03-31"), Some(evening.start));
        // The clocks went forward in between.
        let month = at("2026-03-01T06:00+01")..evening.end;
        assert_eq!(calendar.period(Span::Month, night), Some(month));
        let next = calendar.period(Span::Month, evening.end).unwrap();
        assert_eq!(next.start, evening.end);
        assert_eq!(calendar.period(Span::AllTime, night), None);
    }

    #[test]
    fn dates_are_written_as_each_language_does() {
        let (calendar, night) = (berlin(), at("2026-04-01T01:30+02"));
        let written = |language| {
            let texts = Translations::new(language);
            let month = calendar.period_name(&texts, Span::Month, night).unwrap();
            [calendar.date_and_time(&texts, night), month]
        };
        assert_eq!(
            written(Language::English),
            ["Wed 1 Apr 2026 01:30", "March 2026"]
        );
        assert_eq!(
            written(Language::Simplified),
            ["2026年4月1日 周三 01:30", "2026年3月"]
        );
    }

    #[test]
    fn any_time_from_a_peer_has_a_period() {
        for at in [0, 253_402_300_799, u64::MAX] {
            assert!(berlin().period(Span::Month, at).is_some());
            assert!(berlin().period(Span::Evening, at).is_some());
        }
    }
}
