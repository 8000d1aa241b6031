//! `log`: the chronicle, or a part of it.

use std::collections::BTreeSet;

use serde_json::json;
use warmoot_api::query;
use warmoot_rules::{Event, What};

use crate::{
    args::LogArgs,
    names::realm_called,
    output::{Outcome, Output},
    place::Visit,
};

pub fn log(visit: &Visit, args: &LogArgs) -> Outcome<Output> {
    let (play, briefing) = visit.briefed_play()?;
    let realm = args.of.as_deref().map(|name| realm_called(&play.campaign, name)).transpose()?;
    let is_wanted = |event: &Event| {
        args.when.covers(event.date)
            && realm.is_none_or(|realm| event.concerns(realm))
            && args.at.is_none_or(|hex| event.touches(hex))
            && (args.topic.is_empty() || args.topic.contains(&event.topic()))
            && (!args.news || event.is_news_for(realm))
    };
    let mut rounds = visit.act(query::History { from: 0 })?;
    rounds.iter_mut().for_each(|round| round.events.retain(is_wanted));

    let (mut events, mut books) = (Vec::new(), BTreeSet::new());
    for round in &rounds {
        let then = briefing.annals.as_of(&play.campaign, round.round);
        for event in &round.events {
            books.extend((matches!(event.what, What::Estate(_)) && !args.economy).then(|| event.line(&then)));
            let name = |realm: Option<_>| realm.map(|realm| then.name(realm));
            events.push(json!({
                "round": round.round, "year": event.date.year, "season": event.date.season,
                "undone": briefing.annals.undone.contains(&round.round), "topic": event.topic().name().to_lowercase(),
                "rule": event.rule, "player": name(event.realm), "rival": name(event.rival), "hex": event.hex,
                "dice": event.dice, "text": event.tell(&then),
            }));
        }
    }
    let is_whole = args.when.is_any() && realm.is_none() && args.at.is_none() && args.topic.is_empty() && !args.news;
    let text = if is_whole { visit.act(query::Chronicle)? } else { briefing.annals.tell(&play.campaign, &rounds) };
    let lines: Vec<_> = text.lines().map(String::from).collect();
    let shown = if lines.is_empty() && !is_whole {
        vec!["Nothing in the chronicle fits.".into()]
    } else {
        folded(&lines, &books)
    };
    Ok(Output { lines: shown, json: json!({ "lines": lines, "rounds": rounds, "events": events }) })
}

/// With one line for each run of those that are in the books.
fn folded(lines: &[String], books: &BTreeSet<String>) -> Vec<String> {
    let runs = lines.chunk_by(|one, next| books.contains(one) && books.contains(next));
    let line = |run: &[String]| match run {
        [only] => only.clone(),
        _ => format!("  ({} lines of the estates' books: `--economy` shows them)", run.len()),
    };
    runs.map(line).collect()
}
