//! Looking after a campaign: seats, backups and reminders.

use std::{
    io::{IsTerminal, stdin},
    path::{Path, absolute},
};

use serde_json::json;
use warmoot_api::query;

use crate::{
    names::only,
    output::{Outcome, Output},
    place::{Place, Visit},
    status::{self, status},
    time::now,
};

/// Never from an argument, which other programs could see.
pub fn passphrase(prompt: &str) -> Outcome<String> {
    if stdin().is_terminal() {
        return Ok(rpassword::prompt_password(prompt)?);
    }
    Ok(stdin().lines().next().ok_or("give the passphrase on standard input")??)
}

pub fn back_up_seat(visit: &Visit, file: &Path) -> Outcome<Output> {
    let passphrase = passphrase("Choose a passphrase: ")?;
    if stdin().is_terminal() && self::passphrase("And again: ")? != passphrase {
        return Err("the two passphrases differ".into());
    }
    visit.act(query::BackUpSeat { file: absolute(file)?, passphrase })?;
    let line = format!("Saved {}. Keep it away from this device; one backup lasts the campaign.", file.display());
    Ok(Output::line(line, json!({ "file": file.to_string_lossy() })))
}

pub fn restore_seat(place: &Place, file: &Path) -> Outcome<Output> {
    status(&place.enter(query::RestoreSeat { file: absolute(file)?, passphrase: passphrase("Passphrase: ")? })?)
}

pub fn switch(visit: &Visit, name: &str) -> Outcome<Output> {
    let seats = visit.view()?.seats_here;
    let key = only("player on this device", name, seats.iter().map(|it| (&it.name, &it.key)))?;
    status::after(visit, query::SwitchSeat { key })
}

pub fn continue_as(visit: Visit, name: String) -> Outcome<Output> {
    let campaign = visit.act(query::Continue { name })?;
    status(&Visit { campaign, ..visit })
}

pub fn remind(visit: &Visit) -> Outcome<Output> {
    let (play, briefing) = visit.briefed_play()?;
    let reminder = briefing.reminder(&play, &visit.view()?.name, now(), visit.is_offline()?);
    let reminder = reminder.ok_or("nobody is being waited for")?;
    Ok(Output::line(&reminder, json!({ "reminder": reminder })))
}
