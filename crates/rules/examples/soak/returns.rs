//! The figures of `docs/economy.md`.

use std::collections::BTreeMap;

use warmoot_rules::{
    Phase, Season, Settings, What,
    economy::{Building, CROWN, Cause, Trade},
    mapmaking::generate,
};

use super::{
    figures::Means,
    table::{Game, Players, play, start},
};

/// Prints the figures, and says whether each kind of work is the best somewhere and none everywhere.
pub fn report(campaigns: u64) -> bool {
    let mut returns = Returns::default();
    for seed in 0..campaigns {
        returns.add(&play(start(generate(6, seed), Settings::default().with_economy(true), seed), Players::Bots, seed));
    }
    println!("{campaigns} campaigns of six bots with the resource economy");
    returns.show() > 0.0
}

#[derive(Default)]
pub struct Returns {
    /// What each crew's year was worth.
    years: BTreeMap<Trade, Vec<i64>>,
    /// How often a realm's best crew of the year was in this trade.
    best: BTreeMap<Trade, usize>,
    /// From the economy, and in all.
    gold: [f64; 2],
    winters: Means<&'static str>,
    built: Means<&'static str>,
}

impl Returns {
    /// Prints the figures, and gives the least share of realm-years in which a kind of work was the best, in per cent.
    pub fn show(&mut self) -> f64 {
        super::show("For each realm in a Winter", &self.winters);
        println!("\nShare of Winter gold that the economy gave: {:.1}%", 100.0 * self.gold[0] / self.gold[1]);

        let crews: usize = self.years.values().map(Vec::len).sum();
        let realm_years: usize = self.best.values().sum();
        println!("\n{:<12}{:>9}{:>8}{:>8}{:>8}{:>15}", "Work", "Crews %", "Mean", "10th", "90th", "Best crew %");
        for (trade, years) in &mut self.years {
            years.sort();
            let in_crowns = |money: i64| money as f64 / CROWN as f64;
            println!(
                "{:<12}{:>9.1}{:>8.0}{:>8.0}{:>8.0}{:>15.1}",
                trade.name(),
                100.0 * years.len() as f64 / crews as f64,
                in_crowns(years.iter().sum::<i64>() / years.len() as i64),
                in_crowns(years[years.len() / 10]),
                in_crowns(years[years.len() * 9 / 10]),
                100.0 * self.best.get(trade).copied().unwrap_or_default() as f64 / realm_years as f64,
            );
        }
        super::show("Built in each campaign", &self.built);
        let trades = Trade::ALL.iter().filter(|trade| **trade != Trade::Fishing);
        let least = trades.map(|trade| self.best.get(trade).copied().unwrap_or_default()).min().unwrap_or_default();
        100.0 * least as f64 / realm_years as f64
    }

    pub fn add(&mut self, game: &Game) {
        // The last year has no Winter, so it is left out.
        let springs = game.states.iter().filter(|it| (it.date.season, it.phase()) == (Season::Spring, Phase::Orders));
        for spring in springs.filter(|it| it.date.year < it.settings.years) {
            for realm in spring.realm_ids() {
                let year = |hex, trade| -> i64 {
                    let events = game
                        .events
                        .iter()
                        .filter(|it| (it.date.year, it.realm, it.hex) == (spring.date.year, Some(realm), Some(hex)));
                    let gains = events.filter_map(|event| match &event.what {
                        What::Estate(it) if it.cause.trade() == Some(trade) => Some(it.worth),
                        What::Estate(it)
                            if trade == Trade::Herding && matches!(it.cause, Cause::Fed | Cause::Wintered) =>
                        {
                            Some(it.worth + it.money)
                        }
                        _ => None,
                    });
                    gains.sum()
                };
                let posts = spring.estates().unwrap().posts(realm).into_iter();
                let crews: Vec<_> =
                    posts.filter_map(|(hex, work)| work.trade().map(|it| (year(hex, it), it))).collect();
                crews.iter().for_each(|(worth, trade)| self.years.entry(*trade).or_default().push(*worth));
                crews.iter().max().into_iter().for_each(|(_, trade)| *self.best.entry(*trade).or_default() += 1);
            }
        }
        let mut built = BTreeMap::new();
        for event in &game.events {
            match &event.what {
                What::Accounts(it) => {
                    self.gold[0] += f64::from(it.estates);
                    self.gold[1] += f64::from(it.harvest + it.windfalls + it.banked + it.estates);
                    self.winters.add("gold from the land", it.harvest);
                    self.winters.add("gold from the economy", it.estates);
                }
                What::Estate(entry) => {
                    if let Cause::Built { building, .. } = entry.cause {
                        *built.entry(building.name()).or_insert(0) += 1;
                    }
                }
                _ => {}
            }
        }
        for name in [Building::ON_LAND, Building::BOATS].concat().into_iter().map(Building::name) {
            self.built.add(name, built.get(name).copied().unwrap_or(0));
        }
    }
}
