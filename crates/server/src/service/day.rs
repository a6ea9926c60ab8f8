use std::fmt;

use misere_words::{Language, say};
use serde::Deserialize;
use time::{Date, OffsetDateTime};

use crate::store::unix_millis;

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// A day's number, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub struct Day(u16);

/// Somebody's own days, which change at their midnight. The default is UTC.
#[derive(Clone, Copy, Default)]
pub struct Calendar {
    minutes_east: i16,
}

impl Calendar {
    /// Where each day begins first.
    pub const EARLIEST: Calendar = Calendar { minutes_east: 14 * 60 };

    /// Returns `None` for an offset from UTC that no time zone has.
    pub fn new(minutes_east: i16) -> Option<Calendar> {
        let offsets = -12 * 60..=Calendar::EARLIEST.minutes_east;
        offsets.contains(&minutes_east).then_some(Calendar { minutes_east })
    }

    pub fn day_at(self, unix_millis: i64) -> Day {
        let day = unix_millis.saturating_add(i64::from(self.minutes_east) * MINUTE) / DAY;
        Day(day.clamp(0, u16::MAX.into()) as u16)
    }

    pub fn today(self) -> Day {
        self.day_at(unix_millis())
    }
}

impl Day {
    pub const fn new(number: u16) -> Day {
        Day(number)
    }

    /// Reads a date such as `2026-12-31`, or as Finns write it, `31.12.2026`.
    pub fn parse(text: &str) -> Option<Day> {
        let parts = text.split(['-', '.']).map(|part| part.trim().parse().ok());
        let (year, month, day): (u16, _, _) = match parts.collect::<Option<Vec<u16>>>()?[..] {
            [year, month, day] if text.contains('-') => (year, month, day),
            [day, month, year] => (year, month, day),
            _ => return None,
        };
        let month = u8::try_from(month).ok()?.try_into().ok()?;
        let date = Date::from_calendar_date(year.into(), month, day.try_into().ok()?).ok()?;
        (date - Day(0).date()).whole_days().try_into().ok().map(Day)
    }

    pub fn number(self) -> u16 {
        self.0
    }

    /// The day that is this many days later, as far as there are any.
    pub fn plus(self, days: i16) -> Day {
        Day(self.0.saturating_add_signed(days))
    }

    /// "31 December 2026".
    pub fn in_words(self, language: Language) -> String {
        let date = self.date();
        let (year, month) = (date.year().to_string(), u8::from(date.month()));
        say!(language, "daily-date", day = date.day(), month = month, year = year)
    }

    pub fn date(self) -> Date {
        OffsetDateTime::UNIX_EPOCH.date() + time::Duration::days(self.0.into())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
