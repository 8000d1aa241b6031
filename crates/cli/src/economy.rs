//! The resource economy's own commands. Plans go through `order`, like any other decision.

use std::path::Path;

use serde_json::json;
use warmoot_api::{Export, Play, query};
use warmoot_rules::{
    RealmId,
    economy::{self, Account, Estates, Statement, StewardPlan, crowns},
};

use crate::{
    files,
    names::realm_called,
    output::{Outcome, Output},
    place::Visit,
};

/// The named player's estates, or else our own.
fn open<'a>(play: &'a Play, player: Option<&str>) -> Outcome<(Estates<'a>, RealmId)> {
    let estates = play.campaign.estates().ok_or(match play.campaign.edition() {
        1 => "this campaign was founded without the resource economy",
        _ => "this campaign is played without the resource economy; `propose set economy on` begins it next Winter",
    })?;
    let realm = match player {
        Some(name) => realm_called(&play.campaign, name)?,
        None => play.me.ok_or("you have no seat in this campaign, so name a player with --of")?,
    };
    Ok((estates, realm))
}

pub fn estates(visit: &Visit, player: Option<&str>) -> Outcome<Output> {
    let play = visit.play()?;
    let (estates, realm) = open(&play, player)?;
    let mut lines = estates.describe(realm);
    if play.me == Some(realm) {
        lines.extend(menu(&play));
    }
    let sites: std::collections::BTreeMap<_, _> =
        play.campaign.hexes_of(realm).map(|it| (it, estates.site(it))).collect();
    Ok(Output { lines, json: json!({ "estate": estates.estate(realm), "sites": sites }) })
}

/// The words of a plan, in a round that takes one.
pub fn menu(play: &Play) -> Vec<String> {
    if !play.me.is_some_and(|me| play.campaign.may_plan(me)) {
        return Vec::new();
    }
    let heading = "Your steward takes a plan this round. `warmoot estates` shows what each hex would yield".to_owned();
    [heading].into_iter().chain(StewardPlan::SYNTAX.lines().map(|line| format!("  {line}"))).collect()
}

pub fn ledger(visit: &Visit, player: Option<&str>, file: Option<&Path>) -> Outcome<Output> {
    if let Some(file) = file {
        return files::export(visit, Export::Ledger, file);
    }
    let (play, briefing) = visit.briefed_play()?;
    let realm = open(&play, player)?.1;
    let rounds = visit.act(query::History { from: 0 })?;
    let events = || briefing.annals.standing(&rounds).flat_map(|round| &round.events);
    let statements = economy::statements(&play.campaign, realm, events());
    let (mut lines, mut seasons) = (Vec::new(), Vec::new());
    for ((date, it), Statement { stores, herds, .. }) in
        economy::ledger(realm, events()).into_iter().zip(statements.values())
    {
        lines.push(date.to_string());
        lines.extend(account("Crowns and goods", stores));
        lines.extend(account("Herds", herds));
        lines.extend((it.gold > 0).then(|| format!("  Bought {} gold", it.gold)));
        seasons.push(json!({
            "date": date, "earned": it.earned, "captured": it.captured, "spent": it.spent, "lost": it.lost, "gold": it.gold,
            "stores": stores, "herds": herds,
        }));
    }
    if lines.is_empty() {
        lines.push("The books are empty so far.".into());
    }
    Ok(Output { lines, json: json!({ "seasons": seasons }) })
}

fn account(title: &str, account: &Account) -> Vec<String> {
    if account.is_empty() {
        return Vec::new();
    }
    let changes = account.changes.iter().map(|(heading, money)| (heading.name(), *money));
    let sums = [("Opening", account.opening)].into_iter().chain(changes).chain([("Closing", account.closing)]);
    let sums = sums.map(|(label, money)| format!("    {label:<16}{:>16}", crowns(money)));
    [format!("  {title}")].into_iter().chain(sums).collect()
}
