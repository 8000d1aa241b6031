//! Points, kept exact although some options cost a half.

use std::{fmt, iter::Sum, str::FromStr};

use serde::{Deserialize, Serialize};

/// In hundredths. Sums saturate, far above what [`crate::List::tidied`] accepts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(i64);

impl Points {
    pub const ZERO: Self = Self(0);

    pub fn rounded_up(self) -> u32 {
        u32::try_from(self.0.max(0).unsigned_abs().div_ceil(100)).unwrap_or(u32::MAX)
    }

    /// `None` for a fraction, or less than nothing.
    pub(crate) fn whole(self) -> Option<u32> {
        u32::try_from(self.0 / 100).ok().filter(|_| self.0 % 100 == 0 && self.0 >= 0)
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub(crate) fn times(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }

    /// By how much this is the greater, if it is.
    pub fn beyond(self, other: Self) -> Option<Self> {
        (self > other).then(|| Self(self.0.saturating_sub(other.0)))
    }

    /// "1 point", "38 points".
    pub fn in_words(self) -> String {
        format!("{self} point{}", if self == 1.into() { "" } else { "s" })
    }
}

impl From<u32> for Points {
    fn from(whole: u32) -> Self {
        Self(i64::from(whole) * 100)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Self::plus)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        f.pad(format!("{sign}{}.{:02}", size / 100, size % 100).trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Takes two decimal places at most, so that "1.200" and "1,200" are refused and not guessed at.
impl FromStr for Points {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let sound = fraction.len() <= 2 && whole.ends_with(|last: char| last.is_ascii_digit());
        let hundredths = format!("{whole}{fraction:0<2}").parse().ok().filter(|_| sound);
        hundredths.map(Self).ok_or("a number such as 120 or 4.5")
    }
}
