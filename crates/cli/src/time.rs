//! Times, as this device's clock and zone have them.

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::TimeZone,
};

/// Seconds since 1970.
pub fn now() -> u64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Such as "Sunday 3 January at 21:00 CET".
pub fn local(seconds: u64) -> String {
    let time = i64::try_from(seconds).ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
    time.unwrap_or(Timestamp::MAX).to_zoned(TimeZone::system()).strftime("%A %-d %B at %H:%M %Z").to_string()
}

/// The last second of a day that is written as 2027-01-31.
pub fn end_of_day(text: &str) -> Result<u64, String> {
    let time = text.parse().and_then(|day: Date| TimeZone::system().to_timestamp(day.at(23, 59, 59, 0)));
    time.ok().and_then(|time| time.as_second().try_into().ok()).ok_or_else(|| "write a date as 2027-01-31".into())
}

/// From "2027-01-31 20:00". A day alone is its last second.
pub fn moment(text: &str) -> Result<u64, String> {
    let Some((day, time)) = text.trim().split_once(' ') else { return end_of_day(text.trim()) };
    let time =
        format!("{day} {:0>5}", time.trim()).parse().and_then(|time: DateTime| TimeZone::system().to_timestamp(time));
    time.ok().and_then(|time| time.as_second().try_into().ok()).ok_or_else(|| "write a time as 2027-01-31 20:00".into())
}
