//! The figures of `docs/balance.md`.

use std::collections::BTreeMap;

use warmoot_rules::{Campaign, Date, Hex, Season, What};

use super::table::Game;

/// A mean for each key.
pub struct Means<K>(pub BTreeMap<K, (f64, u32)>);

impl<K> Default for Means<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord> Means<K> {
    pub fn add(&mut self, key: K, value: impl Into<f64>) {
        let (sum, count) = self.0.entry(key).or_default();
        (*sum, *count) = (*sum + value.into(), *count + 1);
    }

    pub fn of(&self, key: &K) -> f64 {
        self.0.get(key).map_or(f64::NAN, |(sum, count)| sum / f64::from(*count))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, f64)> {
        self.0.iter().map(|(key, (sum, count))| (key, sum / f64::from(*count)))
    }
}

/// Wins are in percent; a shared victory is split.
#[derive(Default)]
pub struct Figures {
    pub wins_by_seat: Means<u8>,
    pub wins_by_bearing: Means<&'static str>,
    pub wins_by_faction: Means<String>,
    pub battles: Means<Date>,
    pub income: Means<Date>,
    pub gold_lost: Means<Date>,
    pub each_campaign: Means<&'static str>,
}

impl Figures {
    pub fn add(&mut self, game: &Game) {
        let end = game.states.last().unwrap();
        for (realm, state) in end.realm_ids().zip(&end.realms) {
            let share = if end.winners().contains(&realm) { 100.0 / end.winners().len() as f64 } else { 0.0 };
            self.wins_by_seat.add(realm.0 + 1, share);
            self.wins_by_bearing.add(bearing(end, state.capital), share);
            self.wins_by_faction.add(state.ruler.faction.name().into(), share);
        }
        let total = |date: Option<Date>, amount: fn(&What) -> u32| -> u32 {
            game.events.iter().filter(|it| date.is_none_or(|date| it.date == date)).map(|it| amount(&it.what)).sum()
        };
        let realms = end.realms.len() as f64;
        for date in
            std::iter::successors(Some(game.states[0].date), |date| Some(date.next())).take_while(|it| *it <= end.date)
        {
            if date.season == Season::Winter {
                let income = total(Some(date), |what| if let What::Income { gold, .. } = what { *gold } else { 0 });
                self.income.add(date, f64::from(income) / realms);
            }
            if matches!(date.season, Season::Winter | Season::Muster) {
                let lost = total(Some(date), |what| if let What::GoldLost(gold) = what { *gold } else { 0 });
                self.gold_lost.add(date, f64::from(lost) / realms);
            } else {
                self.battles.add(date, total(Some(date), |what| matches!(what, What::BattleDrawn(_)).into()));
            }
        }
        let mut count = |label, amount| self.each_campaign.add(label, total(None, amount));
        count("spells cast", |what| matches!(what, What::SpellCast { .. }).into());
        count("spells that backfire", |what| matches!(what, What::Backfired(_)).into());
        count("field works dug", |what| matches!(what, What::Fortified).into());
        count("hexes razed by banners", |what| matches!(what, What::Razed { .. }).into());
        count("hexes recovered", |what| matches!(what, What::Recovery { restored: true, .. }).into());
        count("Artefacts delivered", |what| matches!(what, What::ArtefactDue { delivered: true, .. }).into());
        count("realms driven into exile", |what| matches!(what, What::Fallen).into());
        count("wins by Capitals", |what| matches!(what, What::CampaignWon { by_capitals: true, .. }).into());
        self.each_campaign.add("rounds", game.states.len() as u32 - 1);
    }
}

/// Which way a Capital lies from the middle of them all.
fn bearing(campaign: &Campaign, capital: Hex) -> &'static str {
    let place =
        |hex: Hex| (f64::from(hex.column) * 0.75f64.sqrt(), f64::from(hex.row) + f64::from(hex.column % 2) / 2.0);
    let (x, y) = place(capital);
    let others = campaign.realms.iter().map(|realm| place(realm.capital));
    let (east, north) = others.fold((0.0, 0.0), |(east, north), other| (east + x - other.0, north + other.1 - y));
    let sixths = (f64::atan2(east, north).to_degrees() / 60.0).round().rem_euclid(6.0);
    ["north", "north-east", "south-east", "south", "south-west", "north-west"][sixths as usize]
}
