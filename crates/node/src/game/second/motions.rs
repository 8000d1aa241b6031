//! What a motion may do, and what it does, where that differs from edition 1.

use serde::Deserialize;
use warmoot_api::Proposal;
use warmoot_rules::{BattleReport, Date, Decree, Event, Phase, Ruling};

use crate::game::{first::FIRST, terms::Terms, war::War};

#[derive(Deserialize)]
struct DecreeTerms {
    proposal: Decreed,
    date: Date,
}

#[derive(Deserialize)]
enum Decreed {
    Decree(Decree),
}

pub fn terms(bytes: &[u8]) -> Option<Terms> {
    (FIRST.terms)(bytes).or_else(|| {
        let DecreeTerms { proposal: Decreed::Decree(decree), date } = serde_json::from_slice(bytes).ok()?;
        // A ruling has a form of its own, by which apps know what it does to the seats.
        let is_new = !matches!(decree, Decree::Ruling(_));
        is_new.then_some(Terms { proposal: Proposal::Decree(decree), about: String::new(), date })
    })
}

pub fn admit(war: &War, terms: &Terms) -> Result<(), String> {
    let campaign = &war.campaign;
    let was_drawn = |hex| campaign.fixture(hex).is_some_and(|fixture| fixture.drawn <= terms.date);
    match &terms.proposal {
        _ if campaign.phase() == Phase::Over => (FIRST.admit)(war, terms),
        Proposal::Decree(decree) => campaign.check_decree(decree).map_err(|refusal| refusal.to_string()),
        // The battle may have stayed open since the motion was moved.
        Proposal::Rule(Ruling::Battle(BattleReport { hex, .. }) | Ruling::VoidBattle(hex)) if was_drawn(*hex) => {
            (FIRST.admit)(war, &Terms { date: campaign.date, ..terms.clone() })
        }
        Proposal::Seat { realm, .. } if is_return(war, terms) => {
            (FIRST.admit)(war, &Terms { proposal: Proposal::Bot { realm: *realm }, ..terms.clone() })
        }
        _ => (FIRST.admit)(war, terms),
    }
}

pub fn amend(war: &War, terms: &Terms) -> (War, Vec<Event>) {
    match &terms.proposal {
        Proposal::Decree(decree) => {
            let (campaign, events) = war.campaign.decreed(decree);
            (war.with(campaign), events)
        }
        _ if is_return(war, terms) => (war.with(war.campaign.clone()), vec![war.campaign.minute(terms.describe(war))]),
        _ => (FIRST.amend)(war, terms),
    }
}

/// A ruler is seated in their own realm, which keeps its name.
fn is_return(war: &War, terms: &Terms) -> bool {
    matches!(terms.proposal, Proposal::Seat { realm, .. } if war.campaign.name(realm) == terms.about)
}
