//! Chances in 1,000, rounded to the nearest.

use crate::Test;

pub(crate) fn per_mille(ways: u32, out_of: u32) -> u32 {
    (ways * 1000 + out_of / 2) / out_of
}

/// Of passing every test. There are three at most, so the products stay small.
pub(crate) fn of_tests(tests: &[Test]) -> u32 {
    let chance = |test: &Test| {
        let fails = test.need.clamp(1, 7) - 1;
        36 - fails * if test.reroll { fails } else { 6 }
    };
    let (ways, out_of) = tests.iter().fold((1, 1), |(ways, out_of), test| (ways * chance(test), out_of * 36));
    per_mille(ways, out_of)
}

pub(crate) fn of_d6(need: u32) -> u32 {
    per_mille(7 - need.clamp(1, 7), 6)
}

/// Each total of 2D6, with the number of ways to roll it.
fn two_dice() -> impl Iterator<Item = (u32, u32)> {
    (2..=12).map(|total: u32| (total, 6 - total.abs_diff(7)))
}

/// As [`two_dice`], for 4D6.
pub(crate) fn four_dice() -> impl Iterator<Item = (u32, u32)> {
    (4..).zip([1, 4, 10, 20, 35, 56, 80, 104, 125, 140, 146, 140, 125, 104, 80, 56, 35, 20, 10, 4, 1])
}

pub(crate) fn of_2d6(need: u32) -> u32 {
    per_mille(two_dice().filter(|(total, _)| *total >= need).map(|(_, ways)| ways).sum(), 36)
}

/// From chances in 1,000, such as "67%". Only a certainty reads 0% or 100%.
pub fn percent(odds: u32) -> String {
    let rounded = odds.saturating_add(5) / 10;
    format!("{}%", if matches!(odds, 1..=999) { rounded.clamp(1, 99) } else { rounded })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_as_one() {
        assert_eq!([0, 1, 667, 999, 1000].map(percent), ["0%", "1%", "67%", "99%", "100%"]);
    }

    #[test]
    fn four_dice_are_two_pairs() {
        for (total, ways) in four_dice() {
            let pairs = two_dice().flat_map(|(a, m)| two_dice().map(move |(b, n)| (a + b, m * n)));
            assert_eq!(pairs.filter(|(sum, _)| *sum == total).map(|(_, ways)| ways).sum::<u32>(), ways);
        }
        assert_eq!(four_dice().map(|(_, ways)| ways).sum::<u32>(), 36 * 36);
    }
}
