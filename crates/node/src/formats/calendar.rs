//! The instants that a schedule names, and a calendar file of them.

use ics::{
    Alarm, Event, ICalendar, escape_text,
    properties::{Description, DtStart, Summary, Trigger},
};
use jiff::{Timestamp, tz::TimeZoneDatabase};
use warmoot_api::{Cause, Schedule};
use warmoot_rules::plain;
use warmoot_table::Id;

use crate::error::{Result, refusal, require};

/// How far ahead a calendar file goes.
const WEEKS: usize = 26;

/// With its zone's full name.
pub fn checked(mut schedule: Schedule) -> Result<Schedule> {
    require(schedule.is_sound(), Cause::BadInput, "a schedule needs at least one day, and a time of day")?;
    let wanted = schedule.zone.trim().replace(' ', "_");
    let zones = TimeZoneDatabase::bundled();
    let names = zones.available().map(|name| name.to_string());
    let is_wanted = |name: &String| {
        name.eq_ignore_ascii_case(&wanted)
            || name.rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(&wanted))
    };
    let reason = format!("no time zone is called {wanted:?}: name the chief city of yours, such as London or New York");
    schedule.zone = names.filter(is_wanted).min_by_key(String::len).ok_or_else(|| refusal(Cause::BadInput, reason))?;
    Ok(schedule)
}

/// Those at `earliest` or later, in seconds since 1970. None if this release knows no such zone.
pub fn hours(schedule: &Schedule, earliest: u64) -> impl Iterator<Item = u64> {
    let zone = TimeZoneDatabase::bundled().get(&schedule.zone).ok().filter(|_| schedule.is_sound());
    let start = zone.zip(timestamp(earliest)).map(|(zone, time)| (zone.to_datetime(time).date(), zone));
    let days = std::iter::successors(start, |(day, zone)| Some((day.tomorrow().ok()?, zone.clone())));
    days.filter(|(day, _)| schedule.days.contains(&day.weekday().to_monday_zero_offset().cast_unsigned()))
        .filter_map(|(day, zone)| {
            zone.to_timestamp(day.at(schedule.hour.cast_signed(), schedule.minute.cast_signed(), 0, 0)).ok()
        })
        .filter_map(|time| u64::try_from(time.as_second()).ok())
        .filter(move |time| *time >= earliest)
}

/// Such as "Sunday 3 January at 20:00", in the schedule's own zone.
pub fn in_words(schedule: &Schedule, time: u64) -> Option<String> {
    let zone = TimeZoneDatabase::bundled().get(&schedule.zone).ok()?;
    Some(timestamp(time)?.to_zoned(zone).strftime("%A %-d %B at %H:%M %Z").to_string())
}

/// Each is an event of its own, in UTC, so that any calendar shows it in its owner's zone.
pub fn file(campaign: Id, name: &str, schedule: &Schedule, now: u64) -> Vec<u8> {
    let stamp = |time| timestamp(time).unwrap_or_default().strftime("%Y%m%dT%H%M%SZ").to_string();
    let title = escape_text(format!("{}: seal your orders", plain(name))).into_owned();
    let mut calendar = ICalendar::new("2.0", "-//Warmoot//Schedule//EN");
    for time in hours(schedule, now).take(WEEKS * schedule.days.len()) {
        let mut event = Event::new(format!("{time}.{campaign:.16}@warmoot"), stamp(now));
        event.push(DtStart::new(stamp(time)));
        event.push(Summary::new(title.clone()));
        event.add_alarm(Alarm::display(Trigger::new("-PT3H"), Description::new(title.clone())));
        calendar.add_event(event);
    }
    calendar.to_string().into_bytes()
}

fn timestamp(seconds: u64) -> Option<Timestamp> {
    Timestamp::from_second(seconds.try_into().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(schedule: &str, from: &str, count: usize) -> Vec<String> {
        let (schedule, from) = (checked(schedule.parse().unwrap()).unwrap(), from.parse::<Timestamp>().unwrap());
        hours(&schedule, from.as_second() as u64).take(count).map(|time| timestamp(time).unwrap().to_string()).collect()
    }

    #[test]
    fn the_hour_follows_its_zone_through_a_change_of_the_clocks() {
        assert_eq!(
            next("Sundays 20:00 London", "2027-03-21T20:00Z", 2),
            ["2027-03-21T20:00:00Z", "2027-03-28T19:00:00Z"]
        );
        assert_eq!(next("Sundays 20:00 London", "2027-03-21T20:00:01Z", 1), ["2027-03-28T19:00:00Z"]);
        // The first is skipped by the clocks, and the second comes twice.
        assert_eq!(next("Sun 1:30 london", "2027-03-27T00:00Z", 1), ["2027-03-28T01:30:00Z"]);
        assert_eq!(next("Sun 1:30 london", "2027-10-30T00:00Z", 2), ["2027-10-31T00:30:00Z", "2027-11-07T01:30:00Z"]);
        assert_eq!(next("Mon 9am Auckland", "2027-01-03T12:00Z", 1), ["2027-01-03T20:00:00Z"]);
        assert_eq!(next("Fri 6pm new york", "2027-01-02T00:00Z", 1), ["2027-01-08T23:00:00Z"]);
    }

    #[test]
    fn an_unknown_zone_is_refused_and_names_no_hour() {
        let schedule = Schedule::new([6], 20, 0, "Altdorf");
        assert!(checked(schedule.clone()).unwrap_err().to_string().contains("no time zone is called \"Altdorf\""));
        assert_eq!(hours(&schedule, 0).next(), None);
        assert_eq!(hours(&Schedule::new([6], 200, 0, "UTC"), 0).next(), None);
        assert_eq!(hours(&Schedule::new([6], 20, 0, "UTC"), u64::MAX).next(), None);
    }
}
