//! The books by season, and as a spreadsheet for those who want one after all.

use std::collections::BTreeMap;

use super::{Cause, Entry, Trade, ware::in_crowns};
use crate::{Campaign, Date, Event, RealmId, What};

/// One realm's season. Goods are counted at their selling price.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeasonTotals {
    pub earned: BTreeMap<Trade, i64>,
    /// Taken from other realms.
    pub captured: i64,
    /// On feed, carts, buildings and the market's margin.
    pub spent: i64,
    /// To spoilage, cold, slaughter, razing and capture, or unspent.
    pub lost: i64,
    pub gold: u32,
}

/// Each entry that moves anything, with the realm that it is for and the sign that it has for that realm.
fn lines<'a>(events: impl IntoIterator<Item = &'a Event>) -> Vec<(&'a Event, &'a Entry, RealmId, i64)> {
    let mut lines = Vec::new();
    for event in events {
        if let What::Estate(entry) = &event.what
            && entry.cause.label().is_some()
        {
            lines.extend(event.realm.map(|realm| (event, entry, realm, 1)));
            lines.extend(event.rival.map(|rival| (event, entry, rival, -1)));
        }
    }
    lines
}

pub fn ledger<'a>(realm: RealmId, events: impl IntoIterator<Item = &'a Event>) -> BTreeMap<Date, SeasonTotals> {
    let mut seasons: BTreeMap<_, SeasonTotals> = BTreeMap::new();
    for (event, entry, _, sign) in lines(events).into_iter().filter(|line| line.2 == realm) {
        let (totals, gain) = (seasons.entry(event.date).or_default(), sign * (entry.worth + entry.money));
        match (entry.cause.trade(), entry.cause) {
            (Some(trade), _) => *totals.earned.entry(trade).or_default() += gain,
            (_, Cause::Granted) => {}
            (_, Cause::Exchanged(gold)) => totals.gold += gold,
            (_, Cause::Captured) if gain > 0 => totals.captured += gain,
            (_, Cause::Sold | Cause::Bought | Cause::Carts(_) | Cause::Fed | Cause::Built { .. }) => {
                totals.spent -= gain
            }
            _ => totals.lost -= gain,
        }
    }
    seasons
}

/// Every realm's books, with a row for each ware and each sum of money that moved.
pub fn ledger_csv<'a>(campaign: &Campaign, events: impl IntoIterator<Item = &'a Event>) -> String {
    // Without the mark, Excel misreads names that are not ASCII.
    let mut csv = String::from("\u{feff}Year,Season,Realm,Hex,Entry,Ware,Amount,Crowns,Gold\r\n");
    for (event, entry, realm, sign) in lines(events) {
        let (Date { year, season }, label) = (event.date, entry.cause.label().unwrap_or_default());
        let (name, hex) = (as_text(&campaign.name(realm)), event.hex.map(String::from).unwrap_or_default());
        let start = format!("{year},{season:?},{name},{hex},{label}");
        for (ware, amount) in &entry.wares {
            csv += &format!("{start},{},{},,\r\n", ware.name(), sign * amount);
        }
        if entry.money != 0 {
            let gold = if let Cause::Exchanged(gold) = entry.cause { gold.to_string() } else { String::new() };
            csv += &format!("{start},,,{},{gold}\r\n", in_crowns(entry.money));
        }
    }
    csv
}

/// A cell that no spreadsheet takes for a formula.
fn as_text(text: &str) -> String {
    let guard = if text.starts_with(char::is_alphanumeric) { "" } else { "'" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
