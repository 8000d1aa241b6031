//! Deadlines that fall at the same hour for everyone.

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use warmoot_rules::plain;

/// It reads, and is read from, words such as "Sundays at 20:00, London".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Schedule {
    /// Places in [`Self::DAYS`].
    pub days: BTreeSet<u8>,
    pub hour: u8,
    pub minute: u8,
    /// A zone of the tz database, or its city alone.
    pub zone: String,
}

impl Schedule {
    pub const DAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
    /// A round that opens with less than this to go gets until the next deadline.
    pub const NOTICE_HOURS: u16 = 12;

    pub fn new(days: impl IntoIterator<Item = u8>, hour: u8, minute: u8, zone: impl Into<String>) -> Self {
        Self { days: days.into_iter().collect(), hour, minute, zone: zone.into() }
    }

    /// Leaving aside whether there is such a zone.
    pub fn is_sound(&self) -> bool {
        self.days.last().is_some_and(|last| *last < 7) && self.hour < 24 && self.minute < 60 && self.zone.len() <= 60
    }

    /// The most hours that a round can get, with one for a change of the clocks.
    pub fn longest_wait(&self) -> u16 {
        let gap = |day: &u8| (1..=7).find(|ahead| self.days.contains(&((day % 7 + ahead) % 7))).unwrap_or(7);
        u16::from(self.days.iter().map(gap).max().unwrap_or(7)) * 24 + Self::NOTICE_HOURS + 1
    }
}

impl fmt::Display for Schedule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.days.iter().filter_map(|day| Self::DAYS.get(usize::from(*day)));
        let days = match names.map(|name| format!("{name}s")).collect::<Vec<_>>().as_slice() {
            [_, _, _, _, _, _, _] => "Every day".into(),
            [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
            names => names.concat(),
        };
        let city = plain(self.zone.rsplit('/').next().unwrap_or_default()).replace('_', " ");
        write!(f, "{days} at {:02}:{:02}, {city}", self.hour, self.minute)
    }
}

impl FromStr for Schedule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let wrong = |fault: String| format!("{fault}: write a schedule as \"Sundays at 20:00, London\"");
        let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let mut parts = words.splitn(2, |word| word.starts_with(|letter: char| letter.is_ascii_digit()));
        let (before, after) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let time = words.get(before.len()).ok_or_else(|| wrong("there is no time of day".into()))?;
        let (hour, minute) = time_of_day(time).ok_or_else(|| wrong(format!("{time:?} is not a time of day")))?;

        let mut days = BTreeSet::new();
        for word in before.iter().map(|word| word.to_lowercase()) {
            let is_named = |name: &str| word.len() >= 3 && format!("{}s", name.to_lowercase()).starts_with(&word);
            match ((0..).zip(Self::DAYS).find(|(_, name)| is_named(name)), word.as_str()) {
                (Some((day, _)), _) => _ = days.insert(day),
                (_, "day" | "daily") => days.extend(0..7),
                (_, "every" | "and" | "at") => {}
                _ => return Err(wrong(format!("{word:?} is not a day"))),
            }
        }
        match (days.is_empty(), after.is_empty()) {
            (true, _) => Err(wrong("there is no day".into())),
            (_, true) => Err(wrong("there is no city for the time zone".into())),
            _ => Ok(Self { days, hour, minute, zone: after.join(" ") }),
        }
    }
}

/// From "20:00", "20" or "8:30pm".
fn time_of_day(word: &str) -> Option<(u8, u8)> {
    let word = word.to_lowercase();
    let digits = word.trim_end_matches(['a', 'p', 'm']);
    let (hour, minute) = digits.split_once([':', '.']).unwrap_or((digits, "0"));
    let (hour, minute): (u8, u8) = (hour.parse().ok()?, minute.parse().ok()?);
    let hour = match (word.strip_prefix(digits)?, hour) {
        ("", 0..24) => hour,
        ("am", 1..=12) => hour % 12,
        ("pm", 1..=12) => hour % 12 + 12,
        _ => return None,
    };
    (minute < 60).then_some((hour, minute))
}

#[test]
fn a_schedule_is_read_as_people_write_it() {
    for (typed, read, longest) in [
        ("Sundays at 20:00, London", "Sundays at 20:00, London", 181),
        ("sun wed 8:30pm America/New_York", "Wednesdays and Sundays at 20:30, New York", 109),
        ("every day at 12am Los Angeles", "Every day at 00:00, Los Angeles", 37),
        ("Mon, Tues and Fridays 7.05 UTC", "Mondays, Tuesdays and Fridays at 07:05, UTC", 85),
    ] {
        let schedule: Schedule = typed.parse().unwrap();
        assert_eq!((schedule.to_string().as_str(), schedule.longest_wait()), (read, longest));
        assert_eq!(read.parse::<Schedule>().unwrap().to_string(), read);
    }
    for (typed, fault) in [
        ("Sundays London", "no time"),
        ("Sundays 24:00 London", "not a time"),
        ("Sundays 13pm London", "not a time"),
        ("Someday 20:00 London", "not a day"),
        ("20:00 London", "no day"),
        ("Sundays 20:00", "no city"),
    ] {
        assert!(typed.parse::<Schedule>().unwrap_err().contains(fault), "{typed}");
    }
}
