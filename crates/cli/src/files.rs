//! Commands that read or write a file.

use std::{
    fs::File,
    io::Read,
    path::{Path, absolute},
};

use serde_json::json;
use warmoot_api::{Export, Imported, query};
use warmoot_rules::{
    file::{self, MAX_TEXT_MEGABYTES},
    scenario,
};

use crate::{
    output::{Outcome, Output, aside, progress},
    place::{Place, Visit},
    status::status,
};

pub fn read_text(file: &Path) -> Outcome<String> {
    let (mut bytes, most) = (Vec::new(), MAX_TEXT_MEGABYTES << 20);
    let read = File::open(file).and_then(|opened| opened.take(most as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    if bytes.len() > most {
        return Err(format!("{} is over the limit of {MAX_TEXT_MEGABYTES} MB", file.display()).into());
    }
    let text = file::text(&bytes).map_err(|kind| format!("{} {}", file.display(), kind.instead_of("plain text")))?;
    Ok(text.into_owned())
}

pub fn export(visit: &Visit, what: Export, file: &Path) -> Outcome<Output> {
    check_name(what, file)?;
    visit.act(query::Export { what, file: absolute(file)? })?;
    Ok(Output::line(format!("Saved {}", file.display()), json!({ "file": file.to_string_lossy() })))
}

/// Refuses a name that promises a format which the file will not have.
fn check_name(what: Export, file: &Path) -> Result<(), String> {
    const FORMATS: [&str; 15] =
        ["doc", "docx", "gif", "htm", "html", "jpeg", "jpg", "ods", "odt", "pdf", "png", "svg", "xls", "xlsx", "zip"];
    let Some(given) = file.extension().map(|it| it.to_string_lossy().to_lowercase()) else { return Ok(()) };
    let endings = match (what, given.as_str()) {
        (Export::GazettePng(_) | Export::GazetteSvg(_) | Export::Book, _) => return Ok(()),
        (Export::MapSvg, "svg") | (Export::MapPng, "png") => return Ok(()),
        (Export::MapSvg | Export::MapPng, _) => ".svg or .png",
        (_, given) if !FORMATS.contains(&given) => return Ok(()),
        (Export::Backup, _) => ".json",
        (Export::Ledger, _) => ".csv",
        (Export::Calendar, _) => ".ics",
        _ => ".warmoot",
    };
    Err(format!("this cannot be saved as .{given}: end the name in {endings}"))
}

pub fn map(visit: &Visit, file: &Path) -> Outcome<Output> {
    let is_png = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    export(visit, if is_png { Export::MapPng } else { Export::MapSvg }, file)
}

fn checking(file: &Path) {
    if let Some(megabytes) = file.metadata().ok().map(|about| about.len() >> 20).filter(|it| *it > 0) {
        progress(&format!("Checking every signature and seal in {megabytes} MB of records"));
    }
}

pub fn import(place: &Place, file: &Path) -> Outcome<Output> {
    checking(file);
    let Imported { campaign, new_records, refused, news, post_back, .. } =
        place.desk()?.ask(query::Import { file: absolute(file)? })?;
    let place = Place { home: place.home.clone(), reach: place.reach, campaign: Some(campaign) };
    let visit = place.visit()?;
    let mut output = status(&visit)?;
    output.lines.splice(..0, news.iter().cloned().chain([String::new()]));
    // With the network off, the status has said it.
    if output.json["postbag"].is_null() {
        let postbag = visit.act(query::Postbag).ok().filter(|_| output.json["stage"] == "play");
        let in_lobby = post_back.then(|| "The others need a turn file from you now.".into());
        output.lines.extend(postbag.as_ref().map(|postbag| postbag.advice.clone()).or(in_lobby));
        output.json["postbag"] = json!(postbag);
    }
    (output.json["news"], output.json["post_back"]) = (json!(news), json!(post_back));
    output.lines.extend(refused.iter().map(|reason| format!("Refused: {reason}")));
    (output.json["new_records"], output.json["refused"]) = (json!(new_records), json!(refused));
    Ok(output)
}

pub fn verify(file: &Path) -> Outcome<Output> {
    checking(file);
    let audit = warmoot_node::verify(file)?;
    let mut lines =
        vec![format!("{}: {} records and {} closed rounds replayed.", audit.name, audit.records, audit.rounds.len())];
    lines.extend(audit.state_hash.iter().map(|hash| format!("State {hash}")));
    lines.extend(audit.refused.iter().map(|reason| format!("Refused: {reason}")));
    if audit.refused.is_empty() {
        lines.push("Every signature, seal and die is sound.".into());
    }
    let json = json!({
        "name": audit.name, "state_hash": audit.state_hash, "rounds_closed": audit.rounds.len(),
        "records": audit.records, "refused": audit.refused,
    });
    Ok(Output { lines, json })
}

pub fn adjudicate(file: &Path) -> Outcome<Output> {
    let outcome = scenario::adjudicate(&read_text(file)?).map_err(|error| format!("{}: {error}", file.display()))?;
    let rulers = outcome.campaign.realms.iter().map(|realm| &realm.ruler);
    for ruler in rulers.filter(|ruler| ruler.faction.is_home_made()) {
        aside(&format!("{}'s army, {}, is home-made, and has no rule on the map.", ruler.name, ruler.faction.name()));
    }
    let mismatches = outcome.mismatches.iter().map(|mismatch| format!("Not as expected: {mismatch}"));
    Ok(Output {
        lines: outcome.events.iter().cloned().chain(mismatches).collect(),
        json: serde_json::to_value(&outcome)?,
    })
}
