//! A list against a battle's total and limits (B3).

pub mod armoury;
mod item_name;

use warmoot_rules::Limit;

use crate::{Category, List, Points};

/// To be shown beside every check.
pub const NOT_CHECKED: &str =
    "Only the total and each category's share are checked. Unit-by-unit army rules, such as 0-1 choices, are not.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub total: Points,
    pub allowed: u32,
    /// One for each limit.
    pub shares: Vec<Share>,
    /// Sentences that say how far off the list is. Empty if it fits.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub limit: Limit,
    pub spent: Points,
}

impl Share {
    /// Such as "38 points short".
    pub fn miss(&self) -> Option<String> {
        let bound = Points::from(self.limit.points);
        if self.limit.at_least {
            bound.beyond(self.spent).map(|by| format!("{} short", by.in_words()))
        } else {
            self.spent.beyond(bound).map(|by| format!("{} over", by.in_words()))
        }
    }

    /// Such as "at least 438".
    pub fn bound(&self) -> String {
        format!("at {} {}", if self.limit.at_least { "least" } else { "most" }, self.limit.points)
    }

    fn problem(&self) -> Option<String> {
        let Limit { category, percent, .. } = &self.limit;
        let is = if category.ends_with('s') { "are" } else { "is" };
        Some(format!("{category} {is} {}: {}, and {} ({percent}%).", self.miss()?, self.spent, self.need()))
    }

    fn need(&self) -> String {
        format!("the {} is {}", if self.limit.at_least { "least" } else { "most" }, self.limit.points)
    }
}

impl List {
    /// `limits` are those of an army of `allowed` points.
    pub fn check(&self, allowed: u32, limits: &[Limit]) -> Check {
        let total = self.total();
        let share = |limit: &Limit| {
            let spent = Category::named(&limit.category).map(|category| self.spent_on(category));
            Share { limit: limit.clone(), spent: spent.unwrap_or_default() }
        };
        let shares: Vec<_> = limits.iter().map(share).collect();
        let over = total.beyond(allowed.into());
        let over = over.map(|by| format!("The list is {} over: {total}, and the most is {allowed}.", by.in_words()));
        let problems = over.into_iter().chain(shares.iter().filter_map(Share::problem)).collect();
        Check { total, allowed, shares, problems }
    }

    /// The size to check against when no battle gives one.
    pub fn own_size(&self) -> u32 {
        self.written_for.unwrap_or_else(|| self.total().rounded_up())
    }
}
