//! What a motion may do, and what it does, where that differs from edition 1.

use serde::Deserialize;
use warmoot_api::Proposal;
use warmoot_rules::{BattleReport, Campaign, Date, Decree, Event, Faction, Hex, Phase, RealmId, Ruler, Ruling};

use crate::game::{
    customs::Custom,
    first::FIRST,
    terms::Terms,
    war::{Master, War},
};

/// What any terms may hold besides edition 1's.
#[derive(Deserialize)]
struct Marks {
    phase: Option<Phase>,
    #[serde(default)]
    edict: bool,
}

#[derive(Deserialize)]
struct NewTerms {
    proposal: NewProposal,
    about: String,
    date: Date,
}

#[derive(Deserialize)]
enum NewProposal {
    Decree(Decree),
    Master(Option<String>),
    Deadline { round: u32, until: u64 },
    GoOn { round: u32 },
    Succession { realm: RealmId, guest: String, army: Faction },
    Realm { guest: Option<String>, ruler: Ruler, capital: Option<Hex> },
}

pub fn terms(bytes: &[u8]) -> Option<Terms> {
    let Marks { phase, edict } = serde_json::from_slice(bytes).ok()?;
    Some(Terms { phase, is_edict: edict, ..(FIRST.terms)(bytes).or_else(|| new_terms(bytes))? })
}

fn new_terms(bytes: &[u8]) -> Option<Terms> {
    let NewTerms { proposal, about, date } = serde_json::from_slice(bytes).ok()?;
    let proposal = match proposal {
        // These have forms of their own, by which apps know what they do to the seats.
        NewProposal::Decree(Decree::Ruling(_) | Decree::Realm { .. }) => return None,
        NewProposal::Decree(decree) => Proposal::Decree(decree),
        NewProposal::Master(member) => Proposal::Master(member),
        NewProposal::Deadline { round, until } => Proposal::Deadline { round, until },
        NewProposal::GoOn { round } => Proposal::GoOn { round },
        NewProposal::Succession { realm, guest, army } => Proposal::Succession { realm, guest, army },
        NewProposal::Realm { guest, ruler, capital } => Proposal::Realm { guest, ruler: Some(ruler), capital },
    };
    Some(Terms::new(proposal, about, date))
}

pub fn is_edict(terms: &Terms) -> bool {
    let says_no_more = terms.about.is_empty() || matches!(terms.custom(), Some(Custom::Schedule(_)));
    terms.is_edict && terms.proposal.is_within_powers() && says_no_more
}

pub fn admit(war: &War, terms: &Terms) -> Result<(), String> {
    let campaign = &war.campaign;
    let require = |condition: bool, reason: &str| if condition { Ok(()) } else { Err(reason.to_owned()) };
    match &terms.proposal {
        _ if campaign.phase() == Phase::Over => (FIRST.admit)(war, terms),
        _ if let Some(decree) = terms.decree() => {
            require(
                decree.parts().iter().all(|part| is_of_its_day(campaign, part, terms.date)),
                "that battle has been settled",
            )?;
            campaign.check_decree(&decree).map_err(|refusal| refusal.to_string())
        }
        Proposal::Master(member) => {
            let key = member.as_deref().map(str::parse).transpose()?;
            let reason = if key.is_some() { "they are the game master already" } else { "there is no game master" };
            require(key != war.master.as_ref().map(|master| master.key), reason)
        }
        Proposal::Deadline { .. } | Proposal::GoOn { .. } => {
            require((terms.date, terms.phase) == (campaign.date, Some(campaign.phase())), "that round has closed")?;
            require(!war.paused, "the campaign is paused")
        }
        Proposal::Succession { realm, army, .. } => {
            admit(war, &seating(terms))?;
            let change = Decree::Army { realm: *realm, army: army.clone() };
            campaign.check_decree(&change).map_err(|refusal| refusal.to_string())
        }
        Proposal::Seat { realm, .. } if is_return(war, terms) => {
            (FIRST.admit)(war, &Terms { proposal: Proposal::Bot { realm: *realm }, ..terms.clone() })
        }
        // No voter has checked that an edict's deadlines are those of its schedule.
        Proposal::Pace(pace) if terms.is_edict && terms.custom().is_some_and(|it| it.pace(war.pace) != *pace) => {
            Err("the deadlines have changed since".into())
        }
        _ => (FIRST.admit)(war, terms),
    }
}

/// Another battle may be fought on the same hex later, but this one may have stayed open since the motion was moved.
fn is_of_its_day(campaign: &Campaign, decree: &Decree, moved: Date) -> bool {
    let Decree::Ruling(Ruling::Battle(BattleReport { hex, .. }) | Ruling::VoidBattle(hex)) = decree else {
        return true;
    };
    moved == campaign.date || campaign.fixture(*hex).is_some_and(|fixture| fixture.drawn <= moved)
}

pub fn amend(war: &War, terms: &Terms) -> (War, Vec<Event>) {
    let (after, events) = carry_out(war, terms);
    match war.master.as_ref().filter(|_| terms.is_edict) {
        Some(master) => (after, events.into_iter().map(|event| event.ruled_by(&master.name)).collect()),
        None => (after, events),
    }
}

fn carry_out(war: &War, terms: &Terms) -> (War, Vec<Event>) {
    let minuted = |after| (after, vec![war.campaign.minute(terms.describe(war))]);
    match &terms.proposal {
        _ if let Some(decree) = terms.decree() => {
            let (campaign, events) = war.campaign.decreed(&decree);
            (war.with(campaign), events)
        }
        Proposal::Master(member) => {
            let master =
                member.as_ref().and_then(|key| Some(Master { key: key.parse().ok()?, name: terms.about.clone() }));
            minuted(War { master, ..war.with(war.campaign.clone()) })
        }
        Proposal::Succession { realm, army, .. } => {
            let seated = carry_out(war, &seating(terms)).0.campaign;
            minuted(war.with(seated.decreed(&Decree::Army { realm: *realm, army: army.clone() }).0))
        }
        _ if is_return(war, terms) => minuted(war.with(war.campaign.clone())),
        _ => (FIRST.amend)(war, terms),
    }
}

/// Those who have joined since stay too.
pub fn rewind(today: &War, then: Campaign) -> War {
    let latecomers = today.campaign.realms.iter().skip(then.realms.len());
    (FIRST.rewind)(today, latecomers.fold(then, |campaign, realm| campaign.with_latecomer(realm)))
}

/// A succession without its army.
fn seating(terms: &Terms) -> Terms {
    let Proposal::Succession { realm, guest, .. } = terms.proposal.clone() else { return terms.clone() };
    Terms { proposal: Proposal::Seat { realm, guest }, ..terms.clone() }
}

/// A ruler is seated in their own realm, which keeps its name.
fn is_return(war: &War, terms: &Terms) -> bool {
    matches!(terms.proposal, Proposal::Seat { realm, .. } if war.campaign.name(realm) == terms.about)
}
