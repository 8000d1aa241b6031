//! The campaign so far: its history, and its files.

use warmoot_api::{Cause, ClosedRound, Export, Prospectus, Said};
use warmoot_rules::{Campaign, economy::ledger_csv};

use super::{
    chair::Chair,
    gazette::{gazette, saga},
    knocks, lobby,
    talk::conversation,
};
use crate::{
    error::{Result, refusal, require, unknown},
    formats::{calendar, turn_file},
    reading::{
        annals::{self, annals},
        spies,
    },
};

/// Our request to join, which is our turn file while we wait to be admitted.
pub fn knock_file(chair: &Chair) -> Option<Result<Vec<u8>>> {
    knocks::ours(chair).map(|(join, _)| turn_file::knock_file(&join))
}

pub fn file(chair: &Chair, what: Export) -> Result<Vec<u8>> {
    require(chair.table.founding().is_some(), Cause::NotNow, "there is nothing to save until you are admitted")?;
    match what {
        Export::TurnFile => turn_file::turn_file(chair.table),
        Export::Backup => turn_file::backup(chair.table),
        Export::Chronicle => chronicle(chair).map(String::into_bytes),
        Export::MapSvg => Ok(warmoot_atlas::poster(&shown(chair)?, chair.name()).into_bytes()),
        #[cfg(not(target_family = "wasm"))]
        Export::MapPng => {
            warmoot_atlas::poster_png(&shown(chair)?, chair.name()).map_err(crate::error::because(Cause::Other))
        }
        #[cfg(not(target_family = "wasm"))]
        Export::GazettePng(season) => {
            let (gazette, campaign) = gazette(chair, season)?;
            warmoot_atlas::broadsheet_png(&gazette, campaign).map_err(crate::error::because(Cause::Other))
        }
        // A renderer of our own would add a megabyte to the first visit.
        #[cfg(target_family = "wasm")]
        Export::MapPng | Export::GazettePng(_) => {
            Err(refusal(Cause::Other, "a browser paints the picture itself, from the drawing"))
        }
        Export::GazetteSvg(season) => {
            let (gazette, campaign) = gazette(chair, season)?;
            Ok(warmoot_atlas::broadsheet(&gazette, campaign).into_bytes())
        }
        Export::Book => Ok(warmoot_atlas::book(&saga(chair)?).into_bytes()),
        Export::Ledger => {
            let campaign = shown(chair)?;
            let reason = "this campaign is played without the resource economy";
            require(campaign.estates().is_some(), Cause::NotFound, reason)?;
            let (annals, rounds) = (annals(chair.table), history(chair, 0));
            Ok(ledger_csv(&campaign, annals.standing(&rounds).flat_map(|round| &round.events)).into_bytes())
        }
        Export::Calendar => {
            let schedule = chair.open_round()?.amended().customs.schedule.as_ref();
            let schedule = schedule
                .ok_or_else(|| refusal(Cause::NotFound, "this campaign has no schedule: a motion can give it one"))?;
            Ok(calendar::file(chair.table.campaign(), chair.name(), schedule, chair.now))
        }
        _ => Err(unknown()),
    }
}

/// The campaign as it stands or, in the lobby, as it would start.
fn shown(chair: &Chair) -> Result<Campaign> {
    match chair.open_round() {
        Ok(round) => Ok(round.amended().campaign.clone()),
        Err(not_started) => {
            let Prospectus { opening, fault, .. } = lobby::prospectus(chair).ok_or(not_started)?;
            opening.ok_or_else(|| refusal(Cause::NotNow, fault.unwrap_or_default()))
        }
    }
}

pub fn history(chair: &Chair, from: u32) -> Vec<ClosedRound> {
    let closed = chair.table.rounds().iter().skip(from as usize).filter_map(|round| {
        let events = annals::events(chair.table, round, chair.keys().ok())?;
        Some(ClosedRound { round: round.number() as u32, title: round.state().campaign.title(), events })
    });
    closed.collect()
}

pub fn state_at(chair: &Chair, round: u32) -> Result<Campaign> {
    let round = chair.table.rounds().get(round as usize);
    let round = round.ok_or_else(|| refusal(Cause::NotFound, "that round has not opened yet"))?;
    Ok(round.state().campaign.clone())
}

/// Each round is told under the names of its day.
pub fn chronicle(chair: &Chair) -> Result<String> {
    let campaign = &chair.open_round()?.state().campaign;
    let mut text = annals(chair.table).tell(campaign, &history(chair, 0));
    let honoured = campaign.roll_of_honour();
    text.extend(
        honoured.iter().enumerate().map(|(place, line)| format!("{}{line}\n", if place == 0 { "\n" } else { "" })),
    );
    let rolls = conversation(chair).into_iter().filter(|it| matches!(it.talk.said, Said::Roll { .. }));
    for (number, roll) in rolls.enumerate() {
        let then = chair.table.rounds().get(roll.talk.round as usize).map_or(campaign, |round| &round.state().campaign);
        let heading = if number == 0 { "\nThe dice roller\n" } else { "" };
        text += &format!("{heading}  {}. {}\n", then.title(), roll.tell(then));
    }
    Ok(text + &spies::chronicle(chair.table, chair.keys().ok()))
}
